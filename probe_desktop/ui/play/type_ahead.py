"""Letters that come faster than their answers. A run of them belongs to one turn and one opponent."""

from collections.abc import Callable
from typing import NamedTuple

from probe_desktop.game.view import PublicView
from probe_desktop.table.pace import Pace
from probe_desktop.table.seat import Update


class _Question(NamedTuple):
    view: int
    turn: int
    target: int


class TypeAhead:
    """Any view that it is given is one that awaits a question."""

    def __init__(self, now: Callable[[], float], pace: Pace) -> None:
        self._now, self._pace = now, pace
        self._last_press = float("-inf")
        self._quiet_needed = pace.handover
        self._listening_to_turn: int | None = 0
        self._asked: _Question | None = None  # the last of the run
        self.waiting = ""

    def follow(self, public: PublicView, target: int) -> None:
        """A typed letter is being asked, and more may come."""
        self._asked = _Question(public.number, public.turn_number, target)

    def takes(self, cards: str) -> bool:
        """Whether these carry on the run, and so wait for the answers before them."""
        if self._asked and (self.waiting or self._now() - self._last_press < self._pace.typing):
            self.waiting += cards
            self._last_press = self._now()
            return True
        self.cancel()  # this letter may be lost, so those after it would spell something else
        return False

    def next_for(self, public: PublicView, target: int) -> str:
        if self._asked is None or public.number == self._asked.view:
            return ""
        if target != self._asked.target:
            self.cut_short()
        card, self.waiting = self.waiting[:1], self.waiting[1:]
        return card

    def notice(self, update: Update) -> None:
        """A “no” ends the run, and so does anything that stops play."""
        if self._asked and (update.public.turn_number != self._asked.turn or update.paused or update.floor):
            self.cut_short()

    def cut_short(self) -> None:
        """The rest of the word may still be on its way, and must not be asked."""
        if self._asked:
            self._listening_to_turn, self._quiet_needed = None, max(self._pace.handover, self._pace.typing)
        self.cancel()

    def cancel(self) -> None:
        self._asked, self.waiting = None, ""

    def hears(self, public: PublicView | None) -> bool:
        """Whether a press counts: never with no view, and in a new turn only after a quiet moment."""
        heard = public is not None and not self.deaf_for(public)
        if public and heard:
            self._listening_to_turn, self._quiet_needed = public.turn_number, self._pace.handover
        self._last_press = self._now()
        return heard

    def deaf_for(self, public: PublicView) -> float:
        """Seconds, if nothing more is pressed."""
        if self._listening_to_turn == public.turn_number:
            return 0
        return max(0, self._last_press + self._quiet_needed - self._now())
