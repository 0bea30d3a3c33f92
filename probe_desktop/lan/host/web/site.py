"""What each HTTP request gets: a file of the page, a connection's messages, a WebSocket or a refusal."""

import secrets
import socket
from collections.abc import Callable
from dataclasses import replace
from http import HTTPStatus
from urllib.parse import urlsplit

from PySide6.QtCore import QObject
from PySide6.QtNetwork import QTcpSocket

from probe_desktop.lan.addresses import LOOPBACK, own_addresses
from probe_desktop.lan.host.connection import GuestConnection
from probe_desktop.lan.host.web.files import file_for
from probe_desktop.lan.host.web.http_connection import HttpConnection, Request, Response
from probe_desktop.lan.host.web.polling import ENDED, PolledConnection

_FOREIGN = Response.refusal(HTTPStatus.FORBIDDEN, "Open the address that the host’s screen shows.")
_NOT_FOUND = Response.refusal(HTTPStatus.NOT_FOUND)
# A browser that kept this socket would go on asking a closed table, and never find the next on its port.
_CLOSED = replace(ENDED, headers={"Connection": "close"})
_LONGEST_COUNT = 12  # digits
_LONGEST_SENDER = 32
_SENDERS_KEPT = 1024


def _is_count(text: str) -> bool:
    return text.isdecimal() and len(text) <= _LONGEST_COUNT


class Site(QObject):
    def __init__(
        self,
        bind: str | None,
        port: int,
        upgrade: Callable[[QTcpSocket], None],
        admit: Callable[[GuestConnection], None],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._bind, self._port, self._upgrade, self._admit = bind, port, upgrade, admit
        self._connections: dict[str, PolledConnection] = {}  # by a key that only their page knows
        self._taken: dict[str, int] = {}  # each sender's last number, which outlives its connections
        self._open = True

    def close(self) -> None:
        """Pages may still fetch their last messages."""
        self._open = False

    def answer(self, caller: HttpConnection, request: Request) -> None:
        origin, host = request.headers.get("origin"), request.headers.get("host", "")
        if origin and not self._is_own(origin, caller):
            caller.respond(_FOREIGN)
        elif request.headers.get("upgrade", "").lower() == "websocket" and self._open:
            self._upgrade(caller.take_socket())  # with no origin it is no browser, and may use any name
        elif not self._is_own(f"http://{host}", caller):
            caller.respond(_FOREIGN)
        elif request.method in ("GET", "HEAD"):
            caller.respond(file_for(request) or _NOT_FOUND)
        elif request.method == "POST":
            self._carry(caller, request)
        else:
            caller.respond(
                Response(status=HTTPStatus.METHOD_NOT_ALLOWED, headers={"Allow": "GET, HEAD, POST"})
            )

    def _is_own(self, url: str, caller: HttpConnection) -> bool:
        """Another site's page must not reach the table, even by pointing a name of its own at it."""
        try:
            parts = urlsplit(url)
            host, port = parts.hostname, parts.port or 80
        except ValueError:
            return False
        name = socket.gethostname().lower()
        names = caller.reached_at, LOOPBACK, "localhost", name, f"{name}.local"
        return port == self._port and (host in names or host in own_addresses(self._bind))

    def _carry(self, caller: HttpConnection, request: Request) -> None:
        match request.path.split("/")[1:]:
            case ["connect"]:
                caller.respond(Response(self._connect(caller).encode()) if self._open else _CLOSED)
            case ["poll" | "send" | "close", key, *_] if key not in self._connections:
                caller.respond(ENDED)
            case ["poll", key, heard] if _is_count(heard):
                self._connections[key].poll(caller, int(heard))
            case ["send", key]:
                self._connections[key].read(request.body.decode(errors="surrogateescape"))
                caller.respond(Response())
            case ["send", key, sender, number] if len(sender) <= _LONGEST_SENDER and _is_count(number):
                caller.respond(self._take_once(self._connections[key], sender, int(number), request))
            case ["close", key]:
                self._connections.pop(key).cut()
                caller.respond(Response())
            case _:
                caller.respond(_NOT_FOUND)

    def _take_once(
        self, connection: PolledConnection, sender: str, number: int, request: Request
    ) -> Response:
        """A page that had no answer sends the same number again, perhaps on a new connection."""
        if number > self._taken.get(sender, 0):
            if not connection.open:
                return ENDED
            self._taken.pop(sender, None)  # so that the longest silent comes first
            self._taken[sender] = number
            if len(self._taken) > _SENDERS_KEPT:
                del self._taken[next(iter(self._taken))]
            connection.read(request.body.decode(errors="surrogateescape"))
        return Response()

    def _connect(self, caller: HttpConnection) -> str:
        key = secrets.token_urlsafe(16)
        self._connections[key] = connection = PolledConnection(caller.address, self)
        connection.ended.connect(self._forget)
        self._admit(connection)
        return key

    def _forget(self) -> None:
        ended = self.sender()
        self._connections = {key: other for key, other in self._connections.items() if other is not ended}
