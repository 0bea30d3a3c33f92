"""A person's question: whom to ask, and for what."""

from collections.abc import Callable

from probe_desktop.game.cards import BLANK
from probe_desktop.game.moves import Ask
from probe_desktop.game.view import Phase
from probe_desktop.table.runtime import Runtime
from probe_desktop.table.seat import Update


class Asking:
    """`order` is the players from the top of the screen down. `handover` is in seconds."""

    def __init__(
        self, order: list[int], runtime: Runtime, handover: float, ask: Callable[[Ask], None]
    ) -> None:
        self._order, self._runtime, self._handover, self._ask = order, runtime, handover, ask
        self._update: Update | None = None  # while a question is awaited from this screen
        self._targets: dict[int, int] = {}  # each asker's last choice
        self._last_press = float("-inf")
        self._typing_for_turn = 0
        self.selected: str | None = None  # awaits Enter

    @property
    def target(self) -> int | None:
        """None unless a question is awaited."""
        if self._update is None:
            return None
        asker, opponents = self._update.public.turn, self._opponents()
        return self._targets[asker] if self._targets.get(asker) in opponents else opponents[0]

    def show(self, update: Update | None) -> None:
        """None while an animation plays."""
        awaited = (
            update is not None
            and update.public.phase is Phase.ASK
            and any(hand.player == update.public.turn for hand in update.hands)
            and not (update.floor or update.paused)
        )
        self._update = update if awaited else None
        self.selected = None

    def aim(self, player: int) -> None:
        if self._update and player in self._opponents():
            self._targets[self._update.public.turn] = player
            self.selected = None

    def aim_next(self, step: int) -> None:
        if (target := self.target) is not None:
            opponents = self._opponents()
            self.aim(opponents[(opponents.index(target) + step) % len(opponents)])

    def press(self, card: str, *, typed: bool) -> None:
        """Ask for the card, or select it where a slip would be costly."""
        if self._spills() or self._update is None or (target := self.target) is None:
            return
        if card in self._update.public.misses[target] or (typed and card == BLANK):
            self.selected = card
        else:
            self._ask(Ask(self._update.public.turn, target, card))

    def select(self, card: str) -> None:
        if self._update:
            self.selected = card

    def confirm(self) -> bool:
        if self._update is None or self.selected is None or (target := self.target) is None:
            return False
        self._ask(Ask(self._update.public.turn, target, self.selected))
        return True

    def _spills(self) -> bool:
        """A run of letters belongs to the turn it began in. A new turn listens only after a quiet moment."""
        now = self._runtime.now()
        quiet, self._last_press = now - self._last_press >= self._handover, now
        if self._update and quiet:
            self._typing_for_turn = self._update.public.turn_number
        return self._update is None or self._typing_for_turn != self._update.public.turn_number

    def _opponents(self) -> list[int]:
        assert self._update is not None
        askable = self._update.public.askable(self._update.public.turn)
        return [player for player in self._order if player in askable]
