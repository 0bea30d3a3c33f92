"""A guest's end of a connection. It tries every address of a table at once, and keeps the first to answer."""

from collections.abc import Iterable

from PySide6.QtCore import QCoreApplication, QObject, Qt, QTimer, QUrl, Signal
from PySide6.QtNetwork import QNetworkProxy
from PySide6.QtWebSockets import QWebSocket

from probe_desktop.lan.addresses import Address
from probe_desktop.lan.protocol import limits
from probe_desktop.lan.protocol.codec import Malformed, UnknownType, decode_for_guest, encode
from probe_desktop.lan.protocol.messages import Bye, Greeting
from probe_desktop.table.seat import Message

_PARTING_MS = 500


class HostConnection(QObject):
    """`table`, if given, is the only table that will do. After `lost` or `garbled`, it is closed."""

    received = Signal(object)
    lost = Signal()
    garbled = Signal(Exception)

    def __init__(self, addresses: Iterable[Address], table: str | None, parent: QObject) -> None:
        super().__init__(parent)
        self.address: Address | None = None
        self._table = table
        self._sockets: dict[QWebSocket, Address] = {}
        self._patience = QTimer(self)
        self._patience.setSingleShot(True)
        self._patience.setTimerType(Qt.TimerType.PreciseTimer)
        self._patience.timeout.connect(self._give_up)
        self._patience.start(round(limits.CONNECT_TIME * 1000))
        for address in addresses:
            socket = QWebSocket()
            socket.setParent(self)
            self._sockets[socket] = address
            socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
            socket.setMaxAllowedIncomingFrameSize(limits.BYTES_TO_GUEST)
            socket.setMaxAllowedIncomingMessageSize(limits.BYTES_TO_GUEST)
            socket.textMessageReceived.connect(self._read)
            socket.disconnected.connect(self._socket_ended, Qt.ConnectionType.QueuedConnection)
            socket.errorOccurred.connect(self._socket_ended, Qt.ConnectionType.QueuedConnection)
            socket.open(QUrl(f"ws://{address}/"))

    def send(self, message: Message) -> None:
        for socket in self._sockets if self.address else ():
            socket.sendTextMessage(encode(message))
            socket.flush()

    def close(self) -> None:
        self._patience.stop()
        self._keep_only(None)
        self.deleteLater()

    def part_with(self, last: Message) -> None:
        """It outlives its owner for a moment: hanging up at once could lose the message."""
        self.send(last)
        self.blockSignals(True)
        self.setParent(QCoreApplication.instance())
        QTimer.singleShot(_PARTING_MS, self, self.close)

    def _keep_only(self, kept: QWebSocket | None) -> None:
        others = [socket for socket in self._sockets if socket is not kept]
        for socket in others:
            del self._sockets[socket]
            socket.abort()

    def _read(self, text: str) -> None:
        socket = self.sender()
        if not isinstance(socket, QWebSocket) or socket not in self._sockets:
            return
        try:
            message = decode_for_guest(text)
        except UnknownType:
            return
        except Malformed as error:
            self.close()
            self.garbled.emit(error)
            return
        if self.address is None:
            greeted = isinstance(message, Greeting) and self._table in (None, message.table)
            if not (greeted or isinstance(message, Bye)):
                socket.abort()
                return
            self.address = self._sockets[socket]
            self._keep_only(socket)
        self._patience.start(round(limits.SILENCE * 1000))
        self.received.emit(message)

    def _socket_ended(self) -> None:
        socket = self.sender()
        if isinstance(socket, QWebSocket) and socket in self._sockets:
            del self._sockets[socket]
            if not self._sockets:
                self._give_up()

    def _give_up(self) -> None:
        self.close()
        self.lost.emit()
