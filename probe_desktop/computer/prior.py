"""How likely a player is to lay each rack, going by their habits."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

import numpy as np

from probe_desktop.computer.cunning import Odds, experts_racks, tricky_racks
from probe_desktop.computer.habits import Habits
from probe_desktop.computer.layouts import WEIGHT_BY_GRADE, Floats, RackShape, Sifter, every_shape
from probe_desktop.computer.toughness import small_sizes
from probe_desktop.game.cards import BLANK
from probe_desktop.game.rules import Rules
from probe_desktop.words.vocabulary import Vocabulary, load_vocabulary

_Key = TypeVar("_Key", bound=Hashable)

_TRICKY = 0.15  # of a stranger's racks
_REPEATS = 0.05  # likewise
_FADING = 0.85  # of a favourite word's pull, with each later rack
_NEVER_FADES = 0.02
_SAME_BLANKS = 0.6  # of repeats
_OPEN_MIND = 4  # what is expected of a stranger counts as this many racks seen
_TRUST_IN_EXPERT = 0.98
_THRIFT = 0.5  # a good player does not always give up the cheaper card
_EXPERTS_THRIFT = 0.2  # it often gives up the dearer card, to mislead
_ROUNDS_TO_SETTLE = 10


class _Rack(NamedTuple):
    shape: RackShape
    place: int  # on the shelf


@lru_cache(maxsize=16)
def sifter_facing(vocabulary: Vocabulary, rules: Rules, habits: Habits) -> Sifter:
    thrift = _EXPERTS_THRIFT if habits.expert else _THRIFT
    return Sifter(vocabulary, rules, prior=Prior(vocabulary, rules, habits).chances, thrift=thrift)


class Prior:
    """A rack is an ordinary word, one picked to be tricky, or one that its owner has laid before."""

    def __init__(self, vocabulary: Vocabulary, rules: Rules, habits: Habits) -> None:
        self._vocabulary, self._rules, self._expert = vocabulary, rules, habits.expert
        self._past = [] if habits.expert else _find(habits.racks, vocabulary, rules)
        self._ordinary = _Taste(vocabulary, rules, self._past)
        self._tricky = self._share_of_tricky()
        self._repeats = _chances_of_repeating(self._past)

    def chances(self, shape: RackShape) -> Floats:
        """For every word on the shape's shelf."""
        chances = self._ordinary.chances(shape) * (1 - self._tricky)
        if shape.size in small_sizes(self._rules):
            chances += self._tricky * self._shelved(
                tricky_racks(self._vocabulary.language, self._rules), shape
            )
        chances *= 1 - sum(self._repeats)
        for (earlier, place), again in zip(self._past, self._repeats, strict=True):
            if earlier.letters == shape.letters:
                blanks = _SAME_BLANKS * (earlier == shape) + (1 - _SAME_BLANKS) * self._ordinary.blanks[shape]
                chances[place] += again * blanks
        if self._expert and shape.size in small_sizes(self._rules):
            own = self._shelved(experts_racks(self._vocabulary.language, self._rules), shape)
            chances += _TRUST_IN_EXPERT * (own - chances)
        return chances

    def _shelved(self, odds: Odds, shape: RackShape) -> Floats:
        """`odds` leave out a table's own words, which come first on a shelf, and the rare ones at its end."""
        usual = load_vocabulary(self._vocabulary.language).shelves[shape.letters]
        chances, known = np.zeros(len(self._vocabulary.shelves[shape.letters].grades)), odds.get(shape, ())
        chances[len(chances) - len(usual.grades) :][: len(known)] = known
        return chances

    def _share_of_tricky(self) -> float:
        """Each past rack counts as tricky by as much as that explains it better than an ordinary choice."""
        small = [rack for rack in self._past if rack.shape.size in small_sizes(self._rules)]
        odds = tricky_racks(self._vocabulary.language, self._rules) if small else {}
        tricky = np.array([self._shelved(odds, shape)[place] for shape, place in small])
        ordinary = np.array([self._ordinary.chances(shape)[place] for shape, place in small])
        share = _TRICKY
        for _ in range(_ROUNDS_TO_SETTLE):
            explained = share * tricky / (share * tricky + (1 - share) * ordinary)
            share = float(explained.sum() + _TRICKY * _OPEN_MIND) / (len(self._past) + _OPEN_MIND)
        return share


class _Taste:
    """Someone's ordinary words: how common, how long, and with which blanks."""

    def __init__(self, vocabulary: Vocabulary, rules: Rules, past: Sequence[_Rack]) -> None:
        self._shelves, shapes = vocabulary.shelves, list(every_shape(rules))
        lengths = sorted({shape.letters for shape in shapes})
        counts = np.array(
            [np.bincount(self._shelves[n].grades, minlength=len(WEIGHT_BY_GRADE)) for n in lengths]
        )

        grades = [int(self._shelves[shape.letters].grades[place]) for shape, place in past]
        by_grade = _leaning(dict(enumerate((counts.sum(axis=0) * WEIGHT_BY_GRADE).tolist())), grades)
        self._by_grade = WEIGHT_BY_GRADE * list(by_grade.values())

        expected = dict(zip(lengths, (counts @ self._by_grade).tolist(), strict=True))
        by_length = _leaning(expected, [shape.letters for shape, _ in past])
        self._by_length = {n: leaning / sum(expected.values()) for n, leaning in by_length.items()}

        margins = Counter[tuple[int, int]]()
        for shape in shapes:
            margins[shape.margins] += (
                shape.likelihood(rules) * expected[shape.letters] * by_length[shape.letters]
            )
        by_margins = _leaning(margins, [shape.margins for shape, _ in past])
        weights = {shape: shape.likelihood(rules) * by_margins[shape.margins] for shape in shapes}
        sums = {n: sum(weight for shape, weight in weights.items() if shape.letters == n) for n in lengths}
        # The chance of each shape, given the word.
        self.blanks = {shape: weight / sums[shape.letters] for shape, weight in weights.items()}

    def chances(self, shape: RackShape) -> Floats:
        by_grade: Floats = self._by_grade * self._by_length[shape.letters] * self.blanks[shape]
        return by_grade.take(self._shelves[shape.letters].grades)


def _find(racks: Sequence[str], vocabulary: Vocabulary, rules: Rules) -> list[_Rack]:
    """Those that are in the vocabulary, and that these rules allow."""
    shapes = set(every_shape(rules))
    found = ((RackShape.of(cards), vocabulary.place_of(cards.strip(BLANK))) for cards in racks)
    return [_Rack(shape, place) for shape, place in found if shape in shapes and place is not None]


def _chances_of_repeating(past: Sequence[_Rack]) -> list[float]:
    """Of each rack's word. One that was laid twice is a favourite, the more so if that was lately."""
    counts = Counter((shape.letters, place) for shape, place in past)
    pulls = [_FADING**age + _NEVER_FADES for age in range(len(past))]
    favourites = [
        pull / (sum(pulls) + 1) * (counts[shape.letters, place] > 1)
        for pull, (shape, place) in zip(pulls, past, strict=True)
    ]
    any_word = (len(past) - len(counts) + _REPEATS * _OPEN_MIND) / (len(past) + _OPEN_MIND)
    left = any_word * (1 - sum(favourites))
    return [favourite + left / len(past) for favourite in favourites]


def _leaning(expected: Mapping[_Key, float], seen: Sequence[_Key]) -> dict[_Key, float]:
    """How many times likelier each is for this player than for a stranger."""
    total, counts = sum(expected.values()), Counter(seen)
    return {
        key: (counts[key] * total / weight + _OPEN_MIND) / (len(seen) + _OPEN_MIND) if weight else 1
        for key, weight in expected.items()
    }
