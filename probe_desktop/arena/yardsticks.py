"""Fixed players to measure the levels against. Any change to their play voids the published figures."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from probe_desktop.computer.clues import Clues, clues_about, racks_in_play
from probe_desktop.computer.giving_up import least_helpful_card
from probe_desktop.computer.hiding import with_random_blanks
from probe_desktop.computer.layouts import Floats, Sifter, sifter_for
from probe_desktop.computer.thinker import Thinker
from probe_desktop.game.cards import RACK_SIZE, SLOT_VALUES, Place, slot_value
from probe_desktop.game.events import Asked
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.view import SeatView
from probe_desktop.words.vocabulary import RECOGNISABLE, Vocabulary, card_bits

_BY_FREQUENCY = "ESIARNTOL.CDUGPMHBYFVKWZXQJ"
_AVERAGE_SLOT = sum(SLOT_VALUES) / RACK_SIZE


class _Yardstick(Thinker):
    def _lay(self, view: SeatView, random: Random) -> str:
        word = self._word_to_lay(view, random, RECOGNISABLE, range(1, RACK_SIZE + 1))
        return with_random_blanks(word, view.public.rules, random)

    def _give_up(self, view: SeatView) -> Place:
        return min(view.hand.choices, key=lambda place: slot_value(place.slot))

    def _ask_by_frequency(self, view: SeatView) -> Ask:
        me, cards = view.hand.player, self._vocabulary.alphabet.cards
        target = self._dice("target", view.public.number).choice(view.public.askable(me))
        refused = {e.card for e in view.history if isinstance(e, Asked) and e.target == target and not e.yes}
        return Ask(me, target, next(c for c in _BY_FREQUENCY + cards if c in cards and c not in refused))


class Frequency(_Yardstick):
    """Asks a random opponent for the commonest card that they have not refused, and never interrupts."""

    def _probe(self, view: SeatView, open_racks: Sequence[tuple[int, int]], asking: bool) -> Ask | None:
        return self._ask_by_frequency(view) if asking else None


class Solver(_Yardstick):
    """Holds every layout that fits equally likely, asks the likeliest "yes", and names a rack once sure."""

    def _probe(
        self, view: SeatView, open_racks: Sequence[tuple[int, int]], asking: bool
    ) -> Ask | Interrupt | None:
        me, cards = view.hand.player, self._vocabulary.alphabet.cards
        for owner, rack in open_racks:
            if only_layout := self._count(view, owner, rack).only_layout:
                return Interrupt(me, owner, only_layout, rack)
        if not asking:
            return None
        owners = view.public.askable(me)
        chances_of_no = np.array([self._chances_of_no(view, owner) for owner in owners])
        worths = self._worths(1 - chances_of_no, view)
        if chances_of_no.min() == 1:  # the words left are not in its list
            return self._ask_by_frequency(view)
        row, card = divmod(int(worths.argmax()), len(cards))
        return Ask(me, owners[row], cards[card])

    def _chances_of_no(self, view: SeatView, owner: int) -> Floats:
        by_rack = [1 - self._count(view, owner, rack).chances for rack in racks_in_play(view, owner)]
        return np.array(np.prod(by_rack, axis=0))

    def _worths(self, chances: Floats, view: SeatView) -> Floats:
        """Of asking each opponent for each card."""
        return chances

    def _count(self, view: SeatView, owner: int, rack: int) -> "_Tally":
        clues = replace(clues_about(view, owner, rack), chosen=frozenset())
        return tally(sifter_for(self._vocabulary, view.public.rules), clues)


class Sharp(Solver):
    """A solver that minds the penalty for a blank, and gives up the card that helps the others least."""

    def _worths(self, chances: Floats, view: SeatView) -> Floats:
        """The points that a question should bring, at an average slot's value."""
        points = chances * _AVERAGE_SLOT
        points[:, -1] -= (1 - chances[:, -1]) * view.public.rules.for_player(view.hand.player).blank_penalty
        return np.where(chances > 0, points, -np.inf)

    def _give_up(self, view: SeatView) -> Place:
        return least_helpful_card(view, self._vocabulary)


class _Tally(NamedTuple):
    chances: Floats  # by card: the share of layouts that hide it
    only_layout: str | None


@lru_cache(maxsize=20_000)
def tally(sifter: Sifter, clues: Clues) -> _Tally:
    layouts = sifter.sift(clues, every_one=True)
    hides = card_bits(layouts.cards[clues.hidden])
    counts = [np.count_nonzero(hides & (1 << code)) for code in range(len(sifter.vocabulary.alphabet.cards))]
    only_layout = sifter.vocabulary.decode(layouts.cards[:, 0]) if len(layouts) == 1 else None
    return _Tally(np.array(counts) / max(1, len(layouts)), only_layout)


YARDSTICKS: dict[str, Callable[[Vocabulary, Random], Thinker]] = {
    "frequency": Frequency,
    "solver": Solver,
    "sharp": Sharp,
}
