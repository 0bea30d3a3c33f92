"""A person's question: whom to ask, and for what."""

from collections.abc import Callable

from probe_desktop.game.cards import BLANK
from probe_desktop.game.moves import Ask
from probe_desktop.game.view import PublicView
from probe_desktop.table.runtime import Runtime


class Asking:
    """`order` is the players from the top of the screen down. `handover` is in seconds.

    `awaited` gives the view while a question can be asked from this screen.
    """

    def __init__(
        self,
        order: list[int],
        runtime: Runtime,
        handover: float,
        awaited: Callable[[], PublicView | None],
        ask: Callable[[Ask], None],
    ) -> None:
        self._order, self._runtime, self._handover = order, runtime, handover
        self._awaited, self._ask = awaited, ask
        self._targets: dict[int, int] = {}  # each asker's last choice
        self._last_press = float("-inf")
        self._typing_for_turn = 0
        self.selected: str | None = None  # awaits Enter

    @property
    def target(self) -> int | None:
        """None unless a question is awaited."""
        return self._target_in(public) if (public := self._awaited()) else None

    def aim(self, player: int) -> None:
        if (public := self._awaited()) and player in self._opponents(public):
            self._targets[public.turn] = player
            self.selected = None

    def aim_next(self, step: int) -> None:
        if public := self._awaited():
            opponents = self._opponents(public)
            self.aim(opponents[(opponents.index(self._target_in(public)) + step) % len(opponents)])

    def press(self, card: str, *, typed: bool) -> None:
        """Ask for the card, or select it where a slip would be costly."""
        public = self._awaited()
        if self._spills(public) or public is None:
            return
        target = self._target_in(public)
        if card in public.misses[target] or (typed and card == BLANK):
            self.selected = card
        else:
            self._ask(Ask(public.turn, target, card))

    def select(self, card: str) -> None:
        if self._awaited():
            self.selected = card

    def confirm(self) -> bool:
        if (public := self._awaited()) is None or self.selected is None:
            return False
        self._ask(Ask(public.turn, self._target_in(public), self.selected))
        return True

    def _spills(self, public: PublicView | None) -> bool:
        """A run of letters belongs to the turn it began in. A new turn listens only after a quiet moment."""
        now = self._runtime.now()
        quiet, self._last_press = now - self._last_press >= self._handover, now
        if public and quiet:
            self._typing_for_turn = public.turn_number
        return public is None or self._typing_for_turn != public.turn_number

    def _target_in(self, public: PublicView) -> int:
        opponents, last = self._opponents(public), self._targets.get(public.turn)
        return last if last is not None and last in opponents else opponents[0]

    def _opponents(self, public: PublicView) -> list[int]:
        askable = public.askable(public.turn)
        return [player for player in self._order if player in askable]
