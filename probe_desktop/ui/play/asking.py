"""A person's question: whom to ask, and for what."""

from collections.abc import Callable

from probe_desktop.game.cards import BLANK
from probe_desktop.game.moves import Ask
from probe_desktop.game.view import PublicView
from probe_desktop.ui.play.state import PlayState
from probe_desktop.ui.play.type_ahead import TypeAhead


class Asking:
    """`order` is the players from the top of the screen down. `careful` players confirm each question."""

    def __init__(
        self,
        order: list[int],
        mine: tuple[int, ...],
        ahead: TypeAhead,
        careful: Callable[[int], bool],
        state: Callable[[], PlayState | None],
        ask: Callable[[Ask], None],
    ) -> None:
        self._order, self._ahead, self._careful = order, ahead, careful
        self._mine, self._state, self._ask = mine, state, ask
        self._targets: dict[int, int] = {}  # each asker's last choice
        self.selected: str | None = None  # awaits Enter

    @property
    def target(self) -> int | None:
        """None unless a question is awaited."""
        return self._target_in(public) if (public := self._awaited()) else None

    def next_asker(self, public: PublicView) -> int:
        return min(self._mine, key=lambda player: (player - public.turn) % len(self._order))

    def aim(self, player: int) -> None:
        """It holds for this screen's next question, even if that cannot be asked yet."""
        if (public := self._in_play()) and player in self._opponents(public):
            self._targets[self.next_asker(public)] = player
            self.selected = None
            self._ahead.cancel()

    def aim_next(self, step: int) -> None:
        if (public := self._in_play()) and (opponents := self._opponents(public)):
            self.aim(opponents[(opponents.index(self._target_in(public)) + step) % len(opponents)])

    def press(self, card: str, *, typed: bool) -> bool:
        """Ask for the card, or select it where a slip would be costly. True if it waits its turn instead."""
        public = self._awaited()
        if typed and self._ahead.takes(card):
            return True
        if self._ahead.hears(public) and public:
            self._ask_or_select(public, card, typed=typed)
        return False

    def carry_on(self) -> None:
        """Ask the next letter that was typed ahead."""
        if (public := self._awaited()) and (card := self._ahead.next_for(public, self._target_in(public))):
            self._ask_or_select(public, card, typed=True)

    def select(self, card: str) -> None:
        if self._awaited():
            self.selected = card

    def confirm(self) -> bool:
        if (public := self._awaited()) is None or self.selected is None:
            return False
        self._ask(Ask(public.turn, self._target_in(public), self.selected))
        return True

    def _ask_or_select(self, public: PublicView, card: str, *, typed: bool) -> None:
        target = self._target_in(public)
        doubtful = card in public.misses[target] or (typed and card == BLANK) or len(card) > 1
        if doubtful or self._careful(public.turn):
            self._ahead.cut_short()
            self.selected = card[0]  # a letter such as ß is two cards
        else:
            if typed:
                self._ahead.follow(public, target)
            self._ask(Ask(public.turn, target, card))

    def _awaited(self) -> PublicView | None:
        state = self._state()
        return state.asking if state else None

    def _in_play(self) -> PublicView | None:
        state = self._state()
        return state.update.public if state and self._mine and not state.secret_move else None

    def _target_in(self, public: PublicView) -> int:
        opponents, last = self._opponents(public), self._targets.get(self.next_asker(public))
        return last if last is not None and last in opponents else opponents[0]

    def _opponents(self, public: PublicView) -> list[int]:
        askable = public.askable(self.next_asker(public))
        return [player for player in self._order if player in askable]
