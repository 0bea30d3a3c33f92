"""A layout is a word with its blanks. This finds the ones that fit the clues about a rack."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from probe_desktop.computer.choosing import willingness
from probe_desktop.computer.clues import Clues
from probe_desktop.computer.interpreter_lock import give_way
from probe_desktop.game.cards import BLANK, HIDDEN, RACK_SIZE
from probe_desktop.game.laying import placements
from probe_desktop.game.rules import Rules
from probe_desktop.words.vocabulary import Vocabulary, card_bits

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

_ANY_GRADE = 255
_WILLINGNESS = np.array([willingness(slot) for slot in range(1, RACK_SIZE + 1)])  # by position
WEIGHT_BY_GRADE = np.interp(
    np.arange(_ANY_GRADE + 1), [20, 35, 50, 55, 70, 80], [1, 0.75, 0.5, 0.12, 0.04, 0.025]
)
_NEVER_USE_BLANKS = 0.2  # of players
_MANY = 12_000  # layouts: above this, an even sample tells as much
_STANDS_OUT = 1 / 3000  # a layout as likely as this is never left out of a sample


class RackShape(NamedTuple):
    before: int  # blanks
    letters: int
    after: int

    @classmethod
    def of(cls, cards: str) -> "RackShape":
        before, letters = len(cards) - len(cards.lstrip(BLANK)), len(cards.strip(BLANK))
        return cls(before, letters, len(cards) - before - letters)

    @property
    def margins(self) -> tuple[int, int]:
        return self.before, self.after

    @property
    def blanks(self) -> int:
        return self.before + self.after

    @property
    def size(self) -> int:
        return self.letters + self.blanks

    def likelihood(self, rules: Rules) -> float:
        """Of these blanks, given the word. Those who use blanks may use any number, split in any way."""
        blanks, room = self.blanks, min(rules.max_blanks, RACK_SIZE - self.letters)
        return _NEVER_USE_BLANKS * (blanks == 0) + (1 - _NEVER_USE_BLANKS) / (room + 1) / (blanks + 1)


def shapes_that_fit(clues: Clues, rules: Rules) -> Iterator[RackShape]:
    size, fewest = len(clues.face), rules.fewest_letters if clues.junior else rules.min_letters
    may_be_blank = {BLANK} if BLANK in clues.absent else {BLANK, HIDDEN}
    for blanks in range(min(rules.max_blanks, size - fewest) + 1):
        for before in range(blanks + 1):
            end = before + size - blanks
            margins = clues.face[:before] + clues.face[end:]
            if may_be_blank.issuperset(margins) and BLANK not in clues.face[before:end]:
                yield RackShape(before, size - blanks, blanks - before)


def every_shape(rules: Rules) -> Iterator[RackShape]:
    """That anyone at the table may lay."""
    for size in range(rules.fewest_letters, RACK_SIZE + 1):
        yield from shapes_that_fit(Clues(HIDDEN * size, junior=True), rules)


@dataclass(frozen=True)
class Layouts:
    """`cards[i, n]` is the card at position i of layout n, as an index into the alphabet."""

    cards: NDArray[np.uint8]
    words: NDArray[np.int32]  # their numbers in the vocabulary
    weights: Floats  # how likely each is to be laid, on no fixed scale
    strides: Floats  # in a sample, each stands for this many, and weighs as much as they all do

    def __len__(self) -> int:
        return len(self.words)

    def likelihoods(self, clues: Clues, readiness: Floats) -> Floats:
        """The weights, seeing that whoever gave up a dear slot probably had no cheap copy of its card."""
        chosen, hidden = [slot - 1 for slot in sorted(clues.chosen)], clues.hidden
        copies = self.cards[chosen][:, None] == self.cards[hidden]
        given, kept = readiness[chosen][:, None], np.einsum("chn,h->cn", copies, readiness[hidden])
        likelihoods: Floats = self.weights * (given / (given + kept)).prod(axis=0)
        return likelihoods

    def take(self, indices: NDArray[np.intp]) -> "Layouts":
        cards = self.cards.take(indices, axis=1)
        return Layouts(cards, self.words[indices], self.weights[indices], self.strides[indices])


class Sifter:
    """Sifts the words up to one grade. It may be shared between threads.

    A `prior` weighs every word on a shape's shelf. Without one, only commonness and blanks count.
    An owner with no `thrift` gives up a dear slot as readily as a cheap one.
    """

    def __init__(
        self,
        vocabulary: Vocabulary,
        rules: Rules,
        grade: int = _ANY_GRADE,
        prior: Callable[[RackShape], Floats] | None = None,
        thrift: float = 1,
    ) -> None:
        self._prior = prior
        self.readiness: Floats = _WILLINGNESS**thrift  # to give up each position, of two that match
        self.vocabulary = vocabulary
        self.rules = rules
        self._counts = {length: shelf.count_up_to(grade) for length, shelf in vocabulary.shelves.items()}
        self._recent: deque[tuple[Clues, Layouts]] = deque(maxlen=8)

    def sift(self, clues: Clues, *, every_one: bool = False) -> Layouts:
        """The layouts that fit: an even sample if there are very many, unless `every_one` is wanted."""
        layouts = next((found for earlier, found in self._recent.copy() if clues.follow_from(earlier)), None)
        few = True
        if layouts is None:
            shortlist = list(self._shortlist(clues))
            count = sum(len(indices) for _, indices in shortlist)
            few = count <= _MANY
            layouts = self._lay_out(shortlist, len(clues.face), 1 if few or every_one else count // _MANY + 1)
        layouts = self._narrow(layouts, clues)
        if few:
            self._recent.appendleft((clues, layouts))
        return layouts

    def survey(self, racks: Sequence[Clues], most: int) -> tuple[int, tuple[str, ...]]:
        """Exactly how many words fit any of these racks, and the likeliest of them."""
        chances = np.zeros(len(self.vocabulary))
        for clues in racks:
            weights = np.zeros_like(chances)
            for entry in self._shortlist(clues):  # one shape at a time, to save memory
                layouts = self._narrow(self._lay_out([entry], len(clues.face), 1), clues)
                weights[layouts.words] += layouts.likelihoods(clues, self.readiness)
            chances += weights / (weights.sum() or 1)
        fitting = chances.nonzero()[0]
        likeliest = fitting[np.argsort(-chances[fitting], kind="stable")[:most]]
        return len(fitting), tuple(self.vocabulary.spell(number) for number in likeliest.tolist())

    def named_by(self, guess: str, layouts: Layouts) -> Flags:
        """The layouts about which an interrupt with `guess` would be right."""
        size, word = len(layouts.cards), guess.replace(BLANK, "")
        if self.rules.interrupt_names_blanks:
            racks = [guess] if len(guess) == size else []
        else:
            racks = placements(word, size)
        named = np.zeros(len(layouts), dtype=bool)
        for rack in racks:
            named |= (layouts.cards == self.vocabulary.encode(rack)[:, None]).all(axis=0)
        return named

    def _shortlist(self, clues: Clues) -> Iterator[tuple[RackShape, NDArray[np.intp]]]:
        """For each shape, the words on its shelf that pass the quick tests. `_narrow` has the last word."""
        letters = self.vocabulary.alphabet.letters
        shown = [
            (position, letters.index(card)) for position, card in enumerate(clues.face) if card in letters
        ]
        banned = self._bits(clues.absent.difference(clues.face))
        allowed: dict[int, Flags] = {}
        for shape in shapes_that_fit(clues, self.rules):
            shelf, count = self.vocabulary.shelves[shape.letters], self._counts[shape.letters]
            if shape.letters not in allowed:
                allowed[shape.letters] = shelf.contents[:count] & banned == 0
                if self.rules.letter_limits:
                    allowed[shape.letters] &= shelf.within_limits[:count]
            fits = allowed[shape.letters]
            for position, code in shown:
                fits = fits & (shelf.letters[position - shape.before, :count] == code)
            yield shape, fits.nonzero()[0]

    def _lay_out(
        self, shortlist: Sequence[tuple[RackShape, NDArray[np.intp]]], size: int, stride: int
    ) -> Layouts:
        kept = list(self._sample(shortlist, stride))
        count = sum(len(indices) for _, indices, _, _ in kept)
        cards = np.full((size, count), len(self.vocabulary.alphabet.letters), dtype=np.uint8)
        words, weights, strides = np.empty(count, dtype=np.int32), np.empty(count), np.empty(count)
        end = 0
        for shape, indices, own_weights, own_strides in kept:
            shelf, columns = self.vocabulary.shelves[shape.letters], slice(end, end := end + len(indices))
            cards[shape.before : size - shape.after, columns] = shelf.letters.take(indices, axis=1)
            words[columns] = shelf.first_number + indices
            weights[columns], strides[columns] = own_weights * own_strides, own_strides
        return Layouts(cards, words, weights, strides)

    def _sample(
        self, shortlist: Sequence[tuple[RackShape, NDArray[np.intp]]], stride: int
    ) -> Iterator[tuple[RackShape, NDArray[np.intp], Floats, Floats | int]]:
        """For each shape: the words kept, their weights, and how many each stands for."""
        if self._prior is None:
            for turn, (shape, indices) in enumerate(shortlist):
                kept = indices[turn % stride :: stride]
                by_grade = WEIGHT_BY_GRADE.take(self.vocabulary.shelves[shape.letters].grades[kept])
                yield shape, kept, by_grade * shape.likelihood(self.rules), stride
            return
        weighed = [(shape, indices, self._prior(shape).take(indices)) for shape, indices in shortlist]
        heavy = _STANDS_OUT * sum(weights.sum() for _, _, weights in weighed)
        for turn, (shape, indices, weights) in enumerate(weighed):
            give_way()
            keep = (stands_out := weights >= heavy).copy()
            keep[turn % stride :: stride] = True
            yield shape, indices[keep], weights[keep], np.where(stands_out[keep], 1.0, stride)

    def _narrow(self, layouts: Layouts, clues: Clues) -> Layouts:
        give_way()
        shown = [position for position, card in enumerate(clues.face) if card != HIDDEN]
        face_up = self.vocabulary.encode(clues.face.replace(HIDDEN, ""))
        fits = (layouts.cards[shown] == face_up[:, None]).all(axis=0)
        if clues.absent:
            fits &= card_bits(layouts.cards[clues.hidden]) & self._bits(clues.absent) == 0
        for guess in clues.wrong_guesses:
            fits &= ~self.named_by(guess, layouts)
        return layouts if fits.all() else layouts.take(fits.nonzero()[0])

    def _bits(self, cards: frozenset[str]) -> int:
        return sum(1 << self.vocabulary.alphabet.cards.index(card) for card in cards)


@lru_cache(maxsize=8)
def sifter_for(vocabulary: Vocabulary, rules: Rules, grade: int = _ANY_GRADE) -> Sifter:
    """Everyone sees the same racks, so players who know the same words share the work."""
    return Sifter(vocabulary, rules, grade)
