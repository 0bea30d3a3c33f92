"""A computer player at a remote seat."""

from collections.abc import Callable
from functools import partial
from random import Random

from probe_desktop.game.events import Event, TurnedUp
from probe_desktop.game.moves import Ask, Expose, Interrupt, Lay
from probe_desktop.game.view import SeatView
from probe_desktop.lan.remote_seat import RemoteSeat
from probe_desktop.table.robots import Robots
from probe_desktop.table.runtime import Cancel, Runtime
from probe_desktop.table.seat import BackOut, Buzz, Notice, Play, Refused, Update


class RobotGuest:
    def __init__(self, seat: RemoteSeat, level: str, runtime: Runtime, random: Random) -> None:
        self._seat, self._runtime = seat, runtime
        self._robots = Robots(dict.fromkeys(seat.players, level), seat.header.referee(), runtime, random)
        self._history: list[Event] = []
        self._update: Update | None = None
        self._card_seen_at = 0.0
        self._cancel: Cancel | None = None
        seat.listen(self._hear)

    def _hear(self, notice: Notice) -> None:
        if isinstance(notice, Update):
            self._history = [*([] if notice.catching_up else self._history), *notice.events]
            if any(isinstance(event, TurnedUp) for event in notice.events):
                self._card_seen_at = self._runtime.now()
            self._update = notice
            self._think(notice)
        elif isinstance(notice, Refused) and notice.code in ("not_a_word", "too_fast") and self._update:
            self._later(1, partial(self._think, self._update))

    def _think(self, update: Update) -> None:
        self._later(0, None)
        [hand] = update.hands
        open_racks = update.open_racks(hand.player)
        self._robots.think([(SeatView(update.public, hand, tuple(self._history)), open_racks)], self._act)

    def _act(self) -> None:
        assert self._update is not None
        update, began, send = self._update, self._seat.began, self._seat.send
        wish = self._robots.wishes[0] if self._robots.wishes else None
        number, floor = update.public.number, update.floor
        if isinstance(wish, Lay):
            send(Play(wish, number))
        elif update.paused:
            return
        elif floor and not floor.held:
            if floor.yours:
                send(Play(wish, number) if isinstance(wish, Interrupt) else BackOut())
        elif isinstance(wish, Interrupt):
            wait = max(began.question_pause, self._card_seen_at + began.interrupt_pause - self._runtime.now())
            self._later(wait, partial(send, Buzz(wish.player)))
        elif isinstance(wish, Ask | Expose):
            self._later(began.question_pause, partial(send, Play(wish, number)))

    def _later(self, seconds: float, action: Callable[[], None] | None) -> None:
        """Replaces whatever was planned."""
        if self._cancel:
            self._cancel()
        self._cancel = self._runtime.after(seconds, action) if action else None
