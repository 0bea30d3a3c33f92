"""The strongest player."""

from collections.abc import Sequence
from random import Random

from probe_desktop.computer.appraisal import Appraisal
from probe_desktop.computer.cunning import draw_experts_rack
from probe_desktop.computer.giving_up import least_helpful_card
from probe_desktop.computer.habits import STRANGER, Habits
from probe_desktop.computer.hiding import MOST_BLANKS, try_to_crack, with_random_blanks
from probe_desktop.computer.layouts import sifter_for
from probe_desktop.computer.prior import sifter_facing
from probe_desktop.computer.thinker import Thinker
from probe_desktop.computer.toughness import small_sizes
from probe_desktop.game.cards import BLANK, Place
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.view import SeatView
from probe_desktop.words.table_vocabulary import with_words
from probe_desktop.words.vocabulary import RECOGNISABLE, Vocabulary

_RACKS_TRIED = 8
_RESTED = 20  # of its own latest words


class Expert(Thinker):
    """`habits` are by seat. Without them, everyone is a stranger."""

    def __init__(
        self,
        vocabulary: Vocabulary,
        random: Random,
        lay_from: Sequence[str] = (),
        *,
        everyday: bool = False,
        habits: Sequence[Habits] = (),
    ) -> None:
        super().__init__(vocabulary, random, lay_from, everyday=everyday)
        self._habits = dict(enumerate(habits))
        self._words_seen = frozenset(cards.strip(BLANK) for known in habits for cards in known.racks)

    def _lay(self, view: SeatView, random: Random) -> str:
        lately = self._habits.get(view.hand.player, STRANGER).racks[:_RESTED]
        stale = {cards.strip(BLANK) for cards in (*lately, *view.hand.racks)}
        language, rules = self._vocabulary.language, view.public.rules
        drawn = None if self._lay_from else draw_experts_rack(language, rules, random, stale)
        return drawn or self._toughest_of_a_few(view, random)

    def _toughest_of_a_few(self, view: SeatView, random: Random) -> str:
        rules = view.public.rules
        words = [
            self._word_to_lay(view, random, RECOGNISABLE, small_sizes(rules)) for _ in range(_RACKS_TRIED)
        ]
        racks = [with_random_blanks(word, rules, random, MOST_BLANKS) for word in words]
        sifter = sifter_for(self._vocabulary, rules)
        return max(racks, key=lambda cards: try_to_crack(cards, sifter).strength)

    def _give_up(self, view: SeatView) -> Place:
        return least_helpful_card(view, self._vocabulary)

    def _probe(
        self, view: SeatView, open_racks: Sequence[tuple[int, int]], asking: bool
    ) -> Ask | Interrupt | None:
        public, vocabulary = view.public, with_words(self._vocabulary, self._words_seen)
        sifters = [
            sifter_facing(vocabulary, public.rules, self._habits.get(p, STRANGER)) for p in public.players
        ]
        best = Appraisal(view, open_racks, sifters).best()
        return best.move if best else None
