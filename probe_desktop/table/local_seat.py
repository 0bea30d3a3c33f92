"""A seat at a table in this process."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Protocol

from probe_desktop.storage.header import Header
from probe_desktop.table.seat import Notice, Request


class Refusal(Exception):
    """A request has no effect. The arguments are the code and the reason that the seat is told."""


class SeatKind(Enum):
    """Who is behind a seat."""

    HOST = auto()  # the screen of whoever runs the table
    GUEST = auto()
    PROGRAM = auto()  # a guest that is not asked to vote
    COMPUTER = auto()  # with no screen to wait for, and no turn timer


class _Table(Protocol):
    @property
    def header(self) -> Header: ...

    def welcome(self, seat: "LocalSeat") -> None: ...

    def receive(self, seat: "LocalSeat", request: Request) -> None: ...

    def dismiss(self, seat: "LocalSeat") -> None: ...


class LocalSeat:
    """Beside being a `Seat`, it holds what the table knows about whoever sits there."""

    def __init__(self, table: _Table, players: tuple[int, ...], kind: SeatKind) -> None:
        self._table = table
        self.players = players
        self.kind = kind
        self.computer = kind is SeatKind.COMPUTER
        self.listener: Callable[[Notice], None] | None = None
        self.shown = -1
        self.pausing = False
        self.after_the_stage = False  # it is told nothing that a shared screen has yet to show
        chosen = table.header.table.owner_chooses
        lone_adult = len(players) == 1 and not table.header.rules.is_junior(players[0])
        self.chooses_by_hand = self.computer or (lone_adult if chosen is None else chosen)

    @property
    def header(self) -> Header:
        return self._table.header

    def listen(self, listener: Callable[[Notice], None]) -> None:
        self.listener = listener
        self._table.welcome(self)

    def send(self, request: Request) -> None:
        if self.listener:
            self._table.receive(self, request)

    def leave(self) -> None:
        if self.listener:
            self.listener = None
            self._table.dismiss(self)
