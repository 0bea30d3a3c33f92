"""The protocol's limits, as docs/development/protocol.md states them. Times are in seconds."""

PROTOCOL = 1
DEFAULT_PORT = 19640

BYTES_TO_HOST = 16 * 1024
BYTES_TO_GUEST = 5 * 1024 * 1024
UNREAD_BYTES = 2 * BYTES_TO_GUEST
MESSAGES_A_SECOND = 20
CONNECTIONS = 128
SPECTATORS = 40  # which leaves connections for the players
CHAT_LENGTH = 500
CHAT_LINES_SHOWN = 200  # on any screen
CHAT_LINES_KEPT = 50  # for phones that slept
REACTION_PAUSE = 1.0  # between one guest's
CODE_LENGTH = 24
FEATURES = 64
HTTP_CONNECTIONS = 200
HEAD_BYTES = 8 * 1024

HELLO_TIME = 5.0
HEARTBEAT = 2.0
SILENCE = 7.0  # checked at each heartbeat, so noticed within 9
REQUEST_TIME = 10.0  # to take one HTTP answer, and send the whole of the next request
POLL_TIME = 1.0  # short, so that a page soon notices when its network has changed
CONNECT_TIME = 4.0
ANIMATION_TIME = 6.0  # the longest that a table waits for one guest's screen
