"""A person's question: whom to ask, and for what."""

from collections.abc import Callable

from probe_desktop.game.cards import BLANK
from probe_desktop.game.moves import Ask
from probe_desktop.game.view import PublicView
from probe_desktop.table.runtime import Runtime
from probe_desktop.ui.play.state import PlayState


class Asking:
    """`order` is the players from the top of the screen down. `handover` is in seconds."""

    def __init__(
        self,
        order: list[int],
        mine: tuple[int, ...],
        runtime: Runtime,
        handover: float,
        state: Callable[[], PlayState | None],
        ask: Callable[[Ask], None],
    ) -> None:
        self._order, self._runtime, self._handover = order, runtime, handover
        self._mine, self._state, self._ask = mine, state, ask
        self._targets: dict[int, int] = {}  # each asker's last choice
        self._last_press = float("-inf")
        self._typing_for_turn = 0
        self.selected: str | None = None  # awaits Enter

    @property
    def target(self) -> int | None:
        """None unless a question is awaited."""
        return self._target_in(public) if (public := self._awaited()) else None

    def aim(self, player: int) -> None:
        """It holds for this screen's next question, even if that cannot be asked yet."""
        if (public := self._in_play()) and player in self._opponents(public):
            self._targets[self._next_asker(public)] = player
            self.selected = None

    def aim_next(self, step: int) -> None:
        if (public := self._in_play()) and (opponents := self._opponents(public)):
            self.aim(opponents[(opponents.index(self._target_in(public)) + step) % len(opponents)])

    def press(self, card: str, *, typed: bool) -> None:
        """Ask for the card, or select it where a slip would be costly."""
        public = self._awaited()
        if self._spills(public) or public is None:
            return
        target = self._target_in(public)
        if card in public.misses[target] or (typed and card == BLANK) or len(card) > 1:
            self.selected = card[0]  # a letter such as ß is two cards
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

    def _awaited(self) -> PublicView | None:
        state = self._state()
        return state.asking if state else None

    def _in_play(self) -> PublicView | None:
        state = self._state()
        return state.update.public if state and self._mine and not state.secret_move else None

    def _next_asker(self, public: PublicView) -> int:
        return min(self._mine, key=lambda player: (player - public.turn) % len(self._order))

    def _target_in(self, public: PublicView) -> int:
        opponents, last = self._opponents(public), self._targets.get(self._next_asker(public))
        return last if last is not None and last in opponents else opponents[0]

    def _opponents(self, public: PublicView) -> list[int]:
        askable = public.askable(self._next_asker(public))
        return [player for player in self._order if player in askable]
