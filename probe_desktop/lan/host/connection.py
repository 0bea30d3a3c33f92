"""The host's end of one connection: it decodes, and drops a peer that is silent or does not read."""

import time
from collections import deque

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWebSockets import QWebSocket

from probe_desktop.lan.protocol import limits
from probe_desktop.lan.protocol.codec import Malformed, WrongVersion, decode_for_host, encode
from probe_desktop.lan.protocol.messages import Beat, Bye
from probe_desktop.phrases import SOURCE_LANGUAGE
from probe_desktop.table.seat import Message, Refused

_FLOOD = 5 * limits.MESSAGES_A_SECOND
_CLOSING_MS = 1000


class GuestConnection(QObject):
    """A subclass carries the text: over a WebSocket, or in the answers to a page's polls."""

    received = Signal(object)
    ended = Signal()

    def __init__(self, address: str, parent: QObject) -> None:
        super().__init__(parent)
        self.address = address
        self.open = True
        self.introduced = False
        self.language = SOURCE_LANGUAGE
        self._opened_at = self._answered_at = time.monotonic()
        self._recent: deque[float] = deque()
        self._heart = QTimer(self)
        self._heart.timeout.connect(self._beat)
        self._heart.start(round(limits.HEARTBEAT * 1000))

    @property
    def behind(self) -> bool:
        """Whether some message would be lost if the host ended now."""
        return False

    def send(self, message: Message) -> None:
        if self.open and self._write(encode(message, self.language)) > limits.UNREAD_BYTES:
            self.cut()

    def dismiss(self, code: str, reason: str) -> None:
        if self.open:
            self.send(Bye(code, reason))
            self.open = False
            self._finish()
            QTimer.singleShot(_CLOSING_MS, self, self.cut)

    def cut(self) -> None:
        self.open = False
        self._heart.stop()
        self._abort()

    def within_rate(self) -> bool:
        """Count one message. If it is one too many, the peer is told so."""
        now = time.monotonic()
        self._recent.append(now)
        while self._recent[0] < now - 1:
            self._recent.popleft()
        if len(self._recent) <= limits.MESSAGES_A_SECOND:
            return True
        reason = f"More than {limits.MESSAGES_A_SECOND} messages a second."
        if len(self._recent) > _FLOOD:
            self.dismiss("too_fast", reason)
        self.send(Refused("too_fast", reason))
        return False

    def read(self, text: str) -> None:
        if not self.open:
            return
        try:
            message = decode_for_host(text)
        except WrongVersion as error:
            self.dismiss("version", str(error))
        except Malformed as error:
            self._refuse_malformed(str(error))
        else:
            self.received.emit(message)

    def _refuse_malformed(self, reason: str) -> None:
        if self.within_rate():
            self.send(Refused("malformed", reason))

    def _answered(self) -> None:
        self._answered_at = time.monotonic()

    def _beat(self) -> None:
        now = time.monotonic()
        if not self.introduced and now - self._opened_at > limits.HELLO_TIME:
            self.dismiss("no_hello", "No hello came in time.")
        elif now - self._answered_at > limits.SILENCE:
            self.cut()
        elif self.open:
            self._ping()

    # For a subclass to fill in

    def _write(self, text: str) -> int:
        """Returns how much the peer has yet to read."""
        raise NotImplementedError

    def _ping(self) -> None:
        """Ask for a sign of life, if the peer gives none by itself."""

    def _finish(self) -> None:
        """Nothing more will be written."""
        raise NotImplementedError

    def _abort(self) -> None:
        """`ended` must follow, but not at once: a failed write can end a connection in mid-move."""
        raise NotImplementedError


class SocketConnection(GuestConnection):
    def __init__(self, socket: QWebSocket, parent: QObject) -> None:
        super().__init__(socket.peerAddress().toString(), parent)
        self._socket = socket
        socket.setParent(self)
        socket.setMaxAllowedIncomingFrameSize(limits.BYTES_TO_HOST)
        socket.setMaxAllowedIncomingMessageSize(limits.BYTES_TO_HOST)
        socket.textMessageReceived.connect(self.read)
        socket.binaryMessageReceived.connect(self._read_binary)
        socket.pong.connect(self._answered)  # only a peer that reads can answer a ping
        socket.disconnected.connect(self.ended, Qt.ConnectionType.QueuedConnection)

    def _read_binary(self) -> None:
        self._refuse_malformed("Send JSON as text, not binary.")

    def _write(self, text: str) -> int:
        if self._socket.isValid():
            self._socket.sendTextMessage(text)
            self._socket.flush()
        return self._socket.bytesToWrite()

    def _ping(self) -> None:
        if self._socket.isValid():
            self._socket.ping()
            self.send(Beat())

    def _finish(self) -> None:
        if self._socket.isValid():
            self._socket.close()

    def _abort(self) -> None:
        self._socket.abort()
