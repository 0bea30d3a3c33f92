"""Listens on the table's one port, and turns away those that may not come in."""

import hmac
import time
from collections import Counter
from collections.abc import Sequence
from typing import TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal
from PySide6.QtNetwork import QHostAddress, QNetworkProxy, QTcpServer
from PySide6.QtWebSockets import QWebSocketServer

from probe_desktop.errors import ProbeError
from probe_desktop.lan.host.connection import GuestConnection, SocketConnection
from probe_desktop.lan.host.web.http_connection import HttpConnection
from probe_desktop.lan.host.web.site import Site
from probe_desktop.lan.protocol import limits
from probe_desktop.phrases import Phrase

_LONGEST_WAIT = 60.0
_A_CROWDS_TRIES, _A_CROWDS_WAIT = 180, 2.0
_FORGOTTEN_AFTER = 600.0
_FAREWELL_MS = 2000  # for guests to fetch their last messages

Peer = TypeVar("Peer", HttpConnection, GuestConnection)


class TableServer(QObject):
    """A guest comes by WebSocket, or through the page that the same port serves."""

    entered = Signal(GuestConnection)

    def __init__(self, bind: str | None, port: int, parent: QObject) -> None:
        super().__init__(parent)
        self.connections: list[GuestConnection] = []
        self._callers: list[HttpConnection] = []
        self._wrong_codes: dict[str, tuple[int, float]] = {}  # by address: how many, and the last one's time
        self._listener = QTcpServer(self)
        self._listener.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._listener.setListenBacklogSize(limits.HTTP_CONNECTIONS)
        self._listener.newConnection.connect(self._pick_up)
        address = QHostAddress(bind) if bind else QHostAddress(QHostAddress.SpecialAddress.Any)
        if not (self._listener.listen(address, port) or self._listener.listen(address, 0)):
            place, cause = bind or Phrase("this machine"), self._listener.errorString()  # which Qt translates
            raise ProbeError(Phrase("Cannot listen on {place}: {cause}.", place=place, cause=cause))
        self.port = self._listener.serverPort()
        self._upgrader = QWebSocketServer("Probe", QWebSocketServer.SslMode.NonSecureMode, self)
        self._upgrader.setHandshakeTimeout(round(limits.HELLO_TIME * 1000))
        self._upgrader.setMaxPendingConnections(2 * limits.CONNECTIONS)
        self._upgrader.newConnection.connect(self._admit_upgraded)
        self._site = Site(bind, self.port, self._upgrader.handleConnection, self._admit, self)

    def close(self, code: str, reason: str) -> None:
        self._listener.close()
        self._site.close()
        for connection in self.connections:
            connection.dismiss(code, reason)
        # Not left to Python's collector, which may run on any thread: ending a socket there crashes Qt.
        self.setParent(QCoreApplication.instance())
        QTimer.singleShot(_FAREWELL_MS, self, self._end)

    def accepts_code(
        self, connection: GuestConnection, given: str, code: str, *, crowd: bool = False
    ) -> bool:
        """Each wrong code doubles the time for which its address is not listened to.

        A `crowd` may share one address, so it has many tries free, and then short waits.
        """
        now = time.monotonic()
        self._wrong_codes = {
            a: wrong for a, wrong in self._wrong_codes.items() if now - wrong[1] < _FORGOTTEN_AFTER
        }
        count, last = self._wrong_codes.get(connection.address, (0, 0.0))
        free, longest = (_A_CROWDS_TRIES, _A_CROWDS_WAIT) if crowd else (0, _LONGEST_WAIT)
        if not given:
            connection.dismiss("code_needed", "This table needs a code.")
        elif count > free and (wait := last + min(2.0 ** min(count - 1, 6), longest) - now) > 0:
            connection.dismiss("slow_down", f"Too many wrong codes. Try again in {wait + 0.5:.0f} s.")
        elif hmac.compare_digest(_as_spoken(given), _as_spoken(code)):
            return True
        else:
            self._wrong_codes[connection.address] = count + 1, now
            connection.dismiss("code", "That is not this table's code.")
        return False

    def _end(self) -> None:
        for caller in list(self._callers):
            caller.hang_up()
        self.deleteLater()

    def _pick_up(self) -> None:
        while self._listener.hasPendingConnections():
            if len(self._callers) >= limits.HTTP_CONNECTIONS:
                idle = [caller for caller in self._callers if not caller.awaits_answer]
                _most_dispensable(idle or self._callers).hang_up()
            caller = HttpConnection(self._listener.nextPendingConnection(), self._site.answer, self)
            caller.gone.connect(self._callers.remove)
            self._callers.append(caller)

    def _admit_upgraded(self) -> None:
        while self._upgrader.hasPendingConnections():
            self._admit(SocketConnection(self._upgrader.nextPendingConnection(), self))

    def _admit(self, connection: GuestConnection) -> None:
        """At the limit, one who has not said hello makes way: the newcomer may be a returning player."""
        connection.ended.connect(self._forget)
        self.connections.append(connection)
        if len(self.connections) > limits.CONNECTIONS:
            stranger = _most_dispensable([other for other in self.connections if not other.introduced])
            self.connections.remove(stranger)
            stranger.dismiss("full", f"This table has {limits.CONNECTIONS} connections already.")
            stranger.cut()
        if connection.open:
            self.entered.emit(connection)

    def _forget(self) -> None:
        connection = self.sender()
        self.connections = [other for other in self.connections if other is not connection]
        connection.deleteLater()


def _most_dispensable(peers: Sequence[Peer]) -> Peer:
    """The oldest from the address that has the most."""
    counts = Counter(peer.address for peer in peers)
    return max(peers, key=lambda peer: counts[peer.address])


def _as_spoken(code: str) -> bytes:
    return "".join(code.split()).casefold().encode()
