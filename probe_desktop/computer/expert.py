"""The strongest player."""

from collections.abc import Sequence
from random import Random

from probe_desktop.computer.appraisal import Appraisal, worth_after_yes, worth_now
from probe_desktop.computer.belief import believe
from probe_desktop.computer.clues import clues_about
from probe_desktop.computer.hiding import try_to_crack, with_random_blanks
from probe_desktop.computer.layouts import sifter_for
from probe_desktop.computer.prospects import Prospects
from probe_desktop.computer.thinker import Thinker
from probe_desktop.game.cards import Place
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.view import SeatView
from probe_desktop.words.vocabulary import RECOGNISABLE

_WORDS_TRIED = 8
_LENGTHS = range(4, 8)
_MOST_BLANKS = 2


class Expert(Thinker):
    def _lay(self, view: SeatView, random: Random) -> str:
        rules = view.public.rules
        words = [
            self._word_to_lay(view, random, RECOGNISABLE, [random.choice(_LENGTHS)])
            for _ in range(_WORDS_TRIED)
        ]
        racks = [with_random_blanks(word, rules, random, _MOST_BLANKS) for word in words]
        sifter = sifter_for(self._vocabulary, rules)
        return max(racks, key=lambda cards: try_to_crack(cards, sifter).strength)

    def _give_up(self, view: SeatView) -> Place:
        """The card that helps the others least, in points and in what it tells them."""
        public, me = view.public, view.hand.player
        assert public.demand is not None
        sifter, multiplier = sifter_for(self._vocabulary, public.rules), public.demand.multiplier
        prospects = Prospects.of(public.turn, public)
        harm = {}
        for rack in sorted({place.rack for place in view.hand.choices}):
            belief = believe(sifter, clues_about(view, me, rack))
            worths = worth_after_yes(belief, prospects, multiplier) - worth_now(belief, prospects)
            codes = self._vocabulary.encode(view.hand.racks[rack])
            for column, position in enumerate(belief.clues.hidden):
                harm[Place(rack, position + 1)] = worths[codes[position], column]
        return min(view.hand.choices, key=harm.__getitem__)

    def _probe(
        self, view: SeatView, open_racks: Sequence[tuple[int, int]], asking: bool
    ) -> Ask | Interrupt | None:
        sifter = sifter_for(self._vocabulary, view.public.rules)
        best = Appraisal(view, open_racks, sifter, to_win=True).best()
        return best.move if best else None
