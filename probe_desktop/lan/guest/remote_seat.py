"""A seat at a table in another program."""

from collections.abc import Callable

from msgspec.structs import replace

from probe_desktop.game.view import Phase
from probe_desktop.lan.protocol.messages import Began
from probe_desktop.lan.protocol.validation import UpdateChecker
from probe_desktop.storage.header import Header
from probe_desktop.table.seat import CaughtUp, Choosing, Notice, Refused, Request, Update


class RemoteSeat:
    """A `Seat` for one game, which lasts through any number of connections."""

    def __init__(self, began: Began, send: Callable[[Request], None]) -> None:
        self.began = began
        self._checker = UpdateChecker(began)
        self.listener: Callable[[Notice], None] | None = None
        self.preference: Choosing | None = None
        self.latest: Update | None = None
        self._send = send

    @property
    def header(self) -> Header:
        return self.began.header

    @property
    def players(self) -> tuple[int, ...]:
        return self.began.players

    @property
    def over(self) -> bool:
        return self.latest is not None and self.latest.public.phase is Phase.OVER

    def deliver(self, notice: Update | Refused) -> None:
        if isinstance(notice, Update):
            self._checker.check(notice)
            self.latest = notice
        if self.listener:
            self.listener(notice)
        if self.listener and isinstance(notice, Update):  # a host does not say when its screens have
            self.listener(CaughtUp(notice.public.number))

    def freeze(self) -> None:
        """With the host out of reach, the game is as good as paused."""
        if self.latest and not self.latest.paused:
            self.deliver(replace(self.latest, events=(), catching_up=False, floor=None, paused=True))

    def listen(self, listener: Callable[[Notice], None]) -> None:
        self.listener = listener

    def send(self, request: Request) -> None:
        if isinstance(request, Choosing):
            self.preference = request
        self._send(request)

    def leave(self) -> None:
        self.listener = None
