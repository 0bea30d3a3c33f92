"""What every computer player does alike: it finds which kind of move is wanted."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random

from probe_desktop.computer.ability import EVERYDAY_LENGTHS
from probe_desktop.computer.choosing import choose_card
from probe_desktop.computer.hiding import with_random_blanks
from probe_desktop.game.cards import BLANK, Place
from probe_desktop.game.moves import Ask, Expose, Interrupt, Lay, Move
from probe_desktop.game.view import Phase, SeatView
from probe_desktop.words.vocabulary import EVERYDAY, Vocabulary

_TRIES = 10


class Thinker(ABC):
    """It keeps nothing between moves, so it can join at any point, and one view always gets one answer."""

    def __init__(
        self, vocabulary: Vocabulary, random: Random, lay_from: Sequence[str] = (), *, everyday: bool = False
    ) -> None:
        self._vocabulary = vocabulary
        self._lay_from = lay_from
        self._everyday = everyday
        self._seed = random.getrandbits(64)

    def decide(self, view: SeatView, open_racks: Sequence[tuple[int, int]]) -> Move | None:
        public, me = view.public, view.hand.player
        if public.racks_to_lay(me):
            lay = self._lay_everyday if self._everyday else self._lay
            return Lay(me, lay(view, self._dice("lay", len(view.hand.racks))))
        if choices := view.hand.choices:
            place = self._give_up(view) if len(choices) > 1 else choices[0]
            return Expose(me, place.slot, place.rack)
        asking = public.phase is Phase.ASK and public.turn == me
        if asking or (open_racks and public.phase in (Phase.DRAW, Phase.ASK)):
            return self._probe(view, open_racks, asking)
        return None

    def _dice(self, purpose: str, occasion: int) -> Random:
        return Random(f"{self._seed} {purpose} {occasion}")

    def _word_to_lay(self, view: SeatView, random: Random, grade: int, lengths: Sequence[int]) -> str:
        if not self._lay_from:
            return self._vocabulary.pick(view.public.rules, random, grade, lengths)
        laid = {cards.strip(BLANK) for cards in view.hand.racks}
        return random.choice([word for word in self._lay_from if word not in laid] or self._lay_from)

    def _everyday_word(self, view: SeatView, random: Random, grade: int, lengths: Sequence[int]) -> str:
        """A base word if it can be: QUICKLY is only QUICK again."""
        for _ in range(_TRIES):
            word = self._word_to_lay(view, random, grade, lengths)
            if self._lay_from or not self._is_made_from_another(word):
                break
        return word

    def _is_made_from_another(self, word: str) -> bool:
        return any(
            word.endswith(ending) and word.removesuffix(ending) + plain in self._vocabulary
            for ending, plain in self._vocabulary.language.adverbs.items()
        )

    def _lay_everyday(self, view: SeatView, random: Random) -> str:
        """A word that is a pleasure to uncover, with its blanks."""
        word = self._everyday_word(view, random, EVERYDAY, EVERYDAY_LENGTHS)
        return with_random_blanks(word, view.public.rules, random, most=2)

    def _give_up(self, view: SeatView) -> Place:
        return choose_card(view.hand.choices, self._dice("give up", view.public.number))

    @abstractmethod
    def _lay(self, view: SeatView, random: Random) -> str:
        """A word with its blanks, where the table has not asked for everyday ones."""

    @abstractmethod
    def _probe(
        self, view: SeatView, open_racks: Sequence[tuple[int, int]], asking: bool
    ) -> Ask | Interrupt | None:
        """An interrupt, or else a question if it is `asking`."""
