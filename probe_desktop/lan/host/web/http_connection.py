"""One TCP connection that speaks HTTP: it reads requests within the limits, and writes their answers."""

import gzip
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from http import HTTPStatus

import h11
from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtNetwork import QAbstractSocket, QTcpSocket

from probe_desktop.lan.protocol import limits

_LINGER_MS = 500  # closing on unread bytes resets the connection, which could lose the refusal
_BODY_TOO_LARGE = HTTPStatus.REQUEST_ENTITY_TOO_LARGE
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_WORTH_COMPRESSING = 1400  # bytes: more than a packet holds
_ALWAYS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@dataclass(frozen=True)
class Request:
    method: str
    path: str
    headers: Mapping[str, str]  # by lower-case name
    body: bytearray = field(default_factory=bytearray)


@dataclass(frozen=True)
class Response:
    body: bytes = b""
    kind: str = "text/plain; charset=utf-8"
    status: HTTPStatus = HTTPStatus.OK
    headers: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def refusal(cls, status: HTTPStatus, reason: str = "") -> "Response":
        return cls(f"{reason or status.phrase}\n".encode(), status=status)


class HttpConnection(QObject):
    """`answer` is given each request, and must `respond`, at once or later, or else `take_socket`."""

    gone = Signal(object)

    def __init__(
        self, socket: QTcpSocket, answer: Callable[["HttpConnection", Request], None], parent: QObject
    ) -> None:
        super().__init__(parent)
        self.address = socket.peerAddress().toString()
        self.reached_at = socket.localAddress().toString().removeprefix("::ffff:")
        self.awaits_answer = False
        self._socket, self._answer = socket, answer
        self._http = h11.Connection(h11.SERVER, limits.HEAD_BYTES)
        self._request: Request | None = None
        self._gone = False
        self._patience = QTimer(self)
        self._patience.timeout.connect(self.hang_up)
        self._patience.start(round(limits.REQUEST_TIME * 1000))
        socket.setParent(self)
        socket.setReadBufferSize(limits.HEAD_BYTES + limits.BYTES_TO_HOST)
        # Without this, a second update waits 40 ms for the first's acknowledgement.
        socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        socket.readyRead.connect(self._read)
        socket.bytesWritten.connect(self._read, Qt.ConnectionType.QueuedConnection)
        socket.disconnected.connect(self.hang_up)

    def respond(self, response: Response) -> None:
        self.awaits_answer = False
        if self._gone:
            return
        status, request, self._request = response.status, self._request, None
        headers = {**_ALWAYS, "Content-Type": response.kind, **response.headers}
        content, accepted = response.body, request.headers.get("accept-encoding", "") if request else ""
        if len(content) > _WORTH_COMPRESSING and "gzip" in accepted and "Content-Encoding" not in headers:
            content, headers["Content-Encoding"] = gzip.compress(content, compresslevel=1), "gzip"
        headers["Content-Length"] = str(len(content))
        if self._http.their_state is not h11.DONE:
            headers["Connection"] = "close"
        head = h11.Response(status_code=status, reason=status.phrase, headers=list(headers.items()))
        body = [] if request and request.method == "HEAD" else [h11.Data(content)]
        self._socket.write(b"".join(self._http.send(e) or b"" for e in (head, *body, h11.EndOfMessage())))
        if self._http.our_state is h11.DONE:
            self._http.start_next_cycle()
            self._patience.start()
        elif self._http.their_state is h11.MUST_CLOSE:
            self._socket.disconnectFromHost()
        else:
            self._patience.start(_LINGER_MS)
        self._socket.flush()

    def take_socket(self) -> QTcpSocket:
        """With the request still to be read from it."""
        socket = self._socket
        socket.readyRead.disconnect(self._read)
        socket.disconnected.disconnect(self.hang_up)
        socket.rollbackTransaction()
        socket.setReadBufferSize(0)
        socket.setParent(self.parent())
        self._leave()
        return socket

    def hang_up(self) -> None:
        if not self._gone:
            self._leave()
            self._socket.abort()

    def _leave(self) -> None:
        self._gone = True
        self._patience.stop()
        self.gone.emit(self)
        self.deleteLater()

    def _read(self) -> None:
        """One request at a time, and none until the last answer has been taken."""
        if self._gone or self.awaits_answer or self._socket.bytesToWrite():
            return
        if self._http.our_state not in (h11.IDLE, h11.SEND_RESPONSE):
            return
        if not self._socket.isTransactionStarted():
            self._socket.startTransaction()  # so that an upgrade can be put back for the WebSocket server
        backlog = len(self._http.trailing_data[0])
        if backlog <= limits.HEAD_BYTES and (data := bytes(self._socket.readAll().data())):
            self._http.receive_data(data)
        if self._http.trailing_data[0].startswith(b"\x16") and self._request is None:
            self.hang_up()  # TLS: a browser that tries HTTPS first now falls back
            return
        try:
            self._parse()
        except h11.RemoteProtocolError as error:
            self.respond(Response.refusal(HTTPStatus(error.error_status_hint)))

    def _parse(self) -> None:
        while not isinstance(event := self._http.next_event(), h11.EndOfMessage):
            if isinstance(event, h11.Request):
                self._request = _request_from(event)
            elif isinstance(event, h11.Data) and self._request:
                self._request.body.extend(event.data)
                _require_within(len(self._request.body), limits.BYTES_TO_HOST, _BODY_TOO_LARGE)
            else:
                return
        assert self._request
        self.awaits_answer = True
        self._patience.start()
        self._answer(self, self._request)
        if not self._gone:
            self._socket.commitTransaction()


def _request_from(head: h11.Request) -> Request:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in head.headers}
    size = len(head.target) + sum(len(name) + len(value) for name, value in head.headers)
    _require_within(size, limits.HEAD_BYTES, HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
    _require_within(int(headers.get("content-length", 0)), limits.BYTES_TO_HOST, _BODY_TOO_LARGE)
    return Request(head.method.decode(), head.target.decode("latin-1").partition("?")[0], headers)


def _require_within(size: int, limit: int, otherwise: HTTPStatus) -> None:
    if size > limit:
        raise h11.RemoteProtocolError("Too large.", otherwise)
