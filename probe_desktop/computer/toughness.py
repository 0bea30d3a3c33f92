"""How well every small rack stands up to a good opponent, found by playing them all out at once."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from probe_desktop.computer.clues import Clues
from probe_desktop.computer.hiding import SURE, appeal
from probe_desktop.computer.interpreter_lock import give_way
from probe_desktop.computer.layouts import Floats, Layouts, RackShape, shapes_that_fit, sifter_for
from probe_desktop.game.cards import HIDDEN, RACK_SIZE, SLOT_VALUES
from probe_desktop.game.rules import Rules
from probe_desktop.words.language import Language
from probe_desktop.words.vocabulary import RECOGNISABLE, card_bits, load_vocabulary

_FEWEST_CARDS = 4
_SIZES = 4
_WORTH_OF_A_TWIN = 1.5  # in misses, fitted to wins: the owner chooses which of the two to give up


def small_sizes(rules: Rules) -> range:
    """Of the racks worth rating. A larger one pays more, and gives itself away sooner."""
    fewest = max(_FEWEST_CARDS, rules.min_letters)
    return range(fewest, min(fewest + _SIZES, RACK_SIZE + 1))


@lru_cache(maxsize=16)
def toughness(language: Language, rules: Rules, size: int) -> dict[RackShape, Floats]:
    """In misses, for each recognisable word of the shape's shelf; NaN where the rules bar it."""
    vocabulary = load_vocabulary(language)
    clues, blank = Clues(HIDDEN * size), len(vocabulary.alphabet.letters)
    layouts = sifter_for(vocabulary, rules, RECOGNISABLE).sift(clues, every_one=True)
    twins = (np.diff(np.sort(layouts.cards, axis=0), axis=0) == 0).sum(axis=0)
    strengths = _misses_drawn(layouts, rules, blank + 1) + _WORTH_OF_A_TWIN * twins
    letters = layouts.cards != blank
    befores, lengths = letters.argmax(axis=0), letters.sum(axis=0)
    by_shape = {}
    for shape in shapes_that_fit(clues, rules):
        shelf = vocabulary.shelves[shape.letters]
        these = (befores == shape.before) & (lengths == shape.letters)
        by_shape[shape] = np.full(shelf.count_up_to(RECOGNISABLE), np.nan)
        by_shape[shape][layouts.words[these] - shelf.first_number] = strengths[these]
    return by_shape


def _misses_drawn(layouts: Layouts, rules: Rules, kinds: int) -> Floats:
    """As by `try_to_crack`. Layouts that have had the same answers get the same question."""
    size, misses = len(layouts.cards), np.zeros(len(layouts))
    cards, weights = layouts.cards[np.argsort(SLOT_VALUES[:size], kind="stable")], layouts.weights
    numbers, groups = np.arange(len(layouts)), np.zeros(len(layouts), dtype=np.intp)
    hiding = np.ones(len(layouts), dtype=bool)
    while hiding.any():
        totals = np.bincount(groups, weights)
        hiding &= weights < SURE * totals[groups]
        asked = appeal(_chances(cards, weights, groups, kinds) / totals, rules).argmax(axis=0)[groups]
        matches = cards == asked
        yes, given = matches.any(axis=0), matches.argmax(axis=0)
        cards[given[yes], yes] = kinds  # face up
        misses[numbers[hiding & ~yes]] += 1
        going = (np.bincount(groups, hiding) > 0)[groups].nonzero()[0]
        _, groups = np.unique((groups * (size + 1) + np.where(yes, given, size))[going], return_inverse=True)
        cards, weights, numbers, hiding = cards[:, going], weights[going], numbers[going], hiding[going]
    return misses


def _chances(cards: NDArray[np.uint8], weights: Floats, groups: NDArray[np.intp], kinds: int) -> Floats:
    """By card and group, the weight of the layouts that hide the card."""
    count, seen = int(groups.max()) + 1, np.zeros(len(groups), dtype=np.uint32)
    sums = np.zeros((kinds + 1) * count)
    for row in cards:
        give_way()
        bit = card_bits(row[None])
        sums += np.bincount(row * np.intp(count) + groups, weights * (seen & bit == 0), len(sums))
        seen |= bit
    return sums.reshape(-1, count)[:kinds]
