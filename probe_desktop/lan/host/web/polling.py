"""A page's connection. It polls, because WebSockets can hang in Safari on plain HTTP."""

import random
from http import HTTPStatus

from PySide6.QtCore import QObject, QTimer

from probe_desktop.lan.host.connection import GuestConnection
from probe_desktop.lan.host.web.http_connection import HttpConnection, Response
from probe_desktop.lan.protocol import limits

ENDED = Response.refusal(HTTPStatus.GONE, "That connection has ended.")


class PolledConnection(GuestConnection):
    """Messages are kept until a poll says that they came, so a poll that fails can simply be repeated."""

    def __init__(self, address: str, parent: QObject) -> None:
        super().__init__(address, parent)
        self._heard = 0
        self._unheard: list[bytes] = []
        self._unheard_bytes = 0
        self._poller: HttpConnection | None = None
        self._delay = QTimer(self)
        self._delay.setSingleShot(True)
        self._delay.timeout.connect(self._answer_poll)

    @property
    def behind(self) -> bool:
        return bool(self._unheard)

    def poll(self, caller: HttpConnection, heard: int) -> None:
        """`heard` counts all the messages that the page has had."""
        if not 0 <= heard - self._heard <= len(self._unheard):
            caller.respond(ENDED)
            return
        self._answered()
        self._answer_poll()
        del self._unheard[: heard - self._heard]
        self._heard, self._unheard_bytes = heard, sum(map(len, self._unheard))
        self._poller = caller
        # Of unequal lengths, or a class's polls would all come back in one frame, every second.
        self._delay.start(0 if self._unheard else round(limits.POLL_TIME * random.uniform(700, 1000)))

    def _write(self, text: str) -> int:
        self._unheard.append(text.encode())
        self._unheard_bytes += len(self._unheard[-1])
        self._delay.start(0)  # all that one move causes goes in one answer
        return self._unheard_bytes

    def _answer_poll(self) -> None:
        poller, self._poller = self._poller, None
        if poller:
            poller.respond(Response(b"[%b]" % b",".join(self._unheard), "application/json"))

    def _finish(self) -> None:
        self._answer_poll()

    def _abort(self) -> None:
        self._answer_poll()
        QTimer.singleShot(0, self, self.ended.emit)
