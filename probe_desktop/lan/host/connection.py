"""The host's end of one connection: it decodes, and drops a peer that is silent or does not read."""

import time
from collections import deque

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWebSockets import QWebSocket

from probe_desktop.lan.protocol import limits
from probe_desktop.lan.protocol.codec import Malformed, WrongVersion, decode_for_host, encode
from probe_desktop.lan.protocol.messages import Beat, Bye
from probe_desktop.table.seat import Message, Refused

_FLOOD = 5 * limits.MESSAGES_A_SECOND
_CLOSING_MS = 1000


class GuestConnection(QObject):
    received = Signal(object)
    ended = Signal()

    def __init__(self, socket: QWebSocket, parent: QObject) -> None:
        super().__init__(parent)
        self.address = socket.peerAddress().toString()
        self.open = True
        self.introduced = False
        self._socket = socket
        self._opened_at = self._answered_at = time.monotonic()
        self._recent: deque[float] = deque()
        socket.setParent(self)
        socket.setMaxAllowedIncomingFrameSize(limits.BYTES_TO_HOST)
        socket.setMaxAllowedIncomingMessageSize(limits.BYTES_TO_HOST)
        socket.textMessageReceived.connect(self._read)
        socket.binaryMessageReceived.connect(self._read_binary)
        socket.pong.connect(self._answered)
        # Queued, since a failed write can end the connection in the middle of a move.
        socket.disconnected.connect(self.ended, Qt.ConnectionType.QueuedConnection)
        self._heart = QTimer(self)
        self._heart.setInterval(round(limits.HEARTBEAT * 1000))
        self._heart.timeout.connect(self._beat)
        self._heart.start()

    def send(self, message: Message) -> None:
        if self.open and self._socket.isValid():
            self._socket.sendTextMessage(encode(message))
            self._socket.flush()
            if self._socket.bytesToWrite() > limits.UNREAD_BYTES:
                self._cut()

    def dismiss(self, code: str, reason: str) -> None:
        if self.open:
            self.send(Bye(code, reason))
            self.open = False
            self._socket.close()
            QTimer.singleShot(_CLOSING_MS, self, self._cut)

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

    def _read(self, text: str) -> None:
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

    def _read_binary(self) -> None:
        self._refuse_malformed("Send JSON as text, not binary.")

    def _refuse_malformed(self, reason: str) -> None:
        if self.within_rate():
            self.send(Refused("malformed", reason))

    def _answered(self) -> None:
        self._answered_at = time.monotonic()

    def _beat(self) -> None:
        now = time.monotonic()
        if not self.introduced and now - self._opened_at > limits.HELLO_TIME:
            self.dismiss("no_hello", "No hello came in time.")
        elif now - self._answered_at > limits.SILENCE:  # only a peer that reads can answer a ping
            self._cut()
        elif self.open and self._socket.isValid():
            self._socket.ping()
            self.send(Beat())

    def _cut(self) -> None:
        self.open = False
        self._heart.stop()
        self._socket.abort()
