"""The lesson's opponent and its stacked deck."""

from collections.abc import Sequence

from probe_desktop.game.events import Asked
from probe_desktop.game.moves import Ask, Expose, Lay, Move
from probe_desktop.game.view import Phase, SeatView

_FIRST_DRAWS = ("times_2", "normal", "plus_10")
_LIKELY, _UNLIKELY = "EAIOU", "QXZJWKYVFB"


class Tutor:
    """It finds one card and then misses, so that its turns are short. Like any player, it cannot peek."""

    def __init__(self, cards: str) -> None:
        self._cards = cards
        self._draws = iter(_FIRST_DRAWS)

    def draw(self, deck: Sequence[str]) -> str:
        wanted = next(self._draws, "normal")
        return wanted if wanted in deck else deck[0]

    def decide(self, view: SeatView, open_racks: Sequence[tuple[int, int]]) -> Move | None:
        public, me = view.public, view.hand.player
        if public.racks_to_lay(me):
            return Lay(me, self._cards)
        if view.hand.choices:
            return Expose(me, view.hand.choices[0].slot)
        if public.phase is not Phase.ASK or public.turn != me:
            return None
        [pupil] = public.askable(me)
        found_one = any(
            isinstance(event, Asked) and event.player == me and event.yes for event in view.history
        )
        letters = _UNLIKELY if found_one or public.survivor is not None else _LIKELY
        return Ask(
            me, pupil, next((letter for letter in letters if letter not in public.misses[pupil]), letters[0])
        )
