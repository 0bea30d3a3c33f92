"""Listens for connections, and turns away those that may not come in."""

import hmac
import socket
import time
from urllib.parse import urlsplit

from PySide6.QtCore import QObject, Signal
from PySide6.QtNetwork import QHostAddress, QNetworkProxy
from PySide6.QtWebSockets import QWebSocketCorsAuthenticator, QWebSocketServer

from probe_desktop.errors import ProbeError
from probe_desktop.lan.addresses import LOOPBACK, own_addresses
from probe_desktop.lan.host.connection import GuestConnection
from probe_desktop.lan.protocol import limits
from probe_desktop.phrases import Phrase

_LONGEST_WAIT = 60.0
_FORGOTTEN_AFTER = 600.0


class TableServer(QObject):
    entered = Signal(GuestConnection)

    def __init__(self, bind: str | None, port: int, parent: QObject) -> None:
        super().__init__(parent)
        self._bind = bind
        self.connections: list[GuestConnection] = []
        self._wrong_codes: dict[str, tuple[int, float]] = {}  # by address: how many, and the last one's time
        self._server = QWebSocketServer("Probe", QWebSocketServer.SslMode.NonSecureMode, self)
        self._server.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        self._server.setHandshakeTimeout(round(limits.HELLO_TIME * 1000))
        self._server.setMaxPendingConnections(2 * limits.CONNECTIONS)
        self._server.originAuthenticationRequired.connect(self._check_origin)
        self._server.newConnection.connect(self._admit)
        address = QHostAddress(bind) if bind else QHostAddress(QHostAddress.SpecialAddress.Any)
        if not (self._server.listen(address, port) or self._server.listen(address, 0)):
            place, cause = bind or Phrase("this machine"), self._server.errorString()  # which Qt translates
            raise ProbeError(Phrase("Cannot listen on {place}: {cause}.", place=place, cause=cause))
        self.port = self._server.serverPort()
        # Connections inherit this. Without it, a second update waits 40 ms for the first's acknowledgement.
        listener = socket.socket(fileno=self._server.socketDescriptor())
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        listener.detach()

    def close(self, code: str, reason: str) -> None:
        self._server.close()
        for connection in self.connections:
            connection.dismiss(code, reason)

    def accepts_code(self, connection: GuestConnection, given: str, code: str) -> bool:
        """Each wrong code doubles the time for which its address is not listened to."""
        now = time.monotonic()
        self._wrong_codes = {
            a: wrong for a, wrong in self._wrong_codes.items() if now - wrong[1] < _FORGOTTEN_AFTER
        }
        count, last = self._wrong_codes.get(connection.address, (0, 0.0))
        if not given:
            connection.dismiss("code_needed", "This table needs a code.")
        elif count and (wait := last + min(2.0 ** min(count - 1, 6), _LONGEST_WAIT) - now) > 0:
            connection.dismiss("slow_down", f"Too many wrong codes. Try again in {wait + 0.5:.0f} s.")
        elif hmac.compare_digest(_as_spoken(given), _as_spoken(code)):
            return True
        else:
            self._wrong_codes[connection.address] = count + 1, now
            connection.dismiss("code", "That is not this table's code.")
        return False

    def _check_origin(self, request: QWebSocketCorsAuthenticator) -> None:
        """A browser names the page that opens a socket. Only one at this table's own address may."""
        name = socket.gethostname().lower()
        own = {*own_addresses(self._bind), LOOPBACK, "localhost", name, f"{name}.local"}
        try:
            page = urlsplit(request.origin())
            request.setAllowed(not request.origin() or (page.hostname in own and page.port == self.port))
        except ValueError:
            request.setAllowed(False)

    def _admit(self) -> None:
        while self._server.hasPendingConnections():
            connection = GuestConnection(self._server.nextPendingConnection(), self)
            connection.ended.connect(self._forget)
            if len(self.connections) >= limits.CONNECTIONS:
                connection.dismiss("full", f"This table has {limits.CONNECTIONS} connections already.")
            else:
                self.connections.append(connection)
                self.entered.emit(connection)

    def _forget(self) -> None:
        connection = self.sender()
        self.connections = [other for other in self.connections if other is not connection]
        connection.deleteLater()


def _as_spoken(code: str) -> bytes:
    return "".join(code.split()).casefold().encode()
