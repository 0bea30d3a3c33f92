"""How likely each small rack is to be laid by someone who wants it to last."""

from collections.abc import Collection
from functools import lru_cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from probe_desktop.computer.hiding import MOST_BLANKS
from probe_desktop.computer.layouts import Floats, RackShape
from probe_desktop.computer.toughness import small_sizes, toughness
from probe_desktop.game.laying import with_blanks
from probe_desktop.game.rules import Rules
from probe_desktop.words.good_words import good_words
from probe_desktop.words.language import Language
from probe_desktop.words.table_vocabulary import by_length
from probe_desktop.words.vocabulary import load_vocabulary

Odds = dict[RackShape, Floats]  # by place on the shelf, as far as the recognisable words go

_EXPERTS_LENGTHS = (0.44, 0.42, 0.08, 0.06)  # shares, from the shortest up
_EXPERTS_TRIES = 60  # more would be tougher still, but the same words would keep coming
_PEOPLES_TRIES = 8
_TINY = 1e-30


@lru_cache(maxsize=4)
def tricky_racks(language: Language, rules: Rules) -> Odds:
    """Adding up to 1: the toughest of a few short words that come to mind."""
    return _best_of(_PEOPLES_TRIES, _strengths(language, rules))


@lru_cache(maxsize=4)
def experts_racks(language: Language, rules: Rules) -> Odds:
    """Good words only, adding up to 1. Each length has its share, or four-letter rhymes would be all."""
    lengths, shelves = small_sizes(rules), load_vocabulary(language).shelves
    good = by_length((word for word in good_words(language) if len(word) in lengths), language)
    strengths, odds = _strengths(language, rules), Odds()
    for length, share in zip(lengths, _EXPERTS_LENGTHS, strict=False):
        is_good = np.isin(_numbered(shelves[length].letters), _numbered(good[length]))
        candidates = {
            shape: np.where(is_good[: len(strength)], strength, np.nan)
            for shape, strength in strengths.items()
            if shape.letters == length
        }
        odds |= {shape: share * chances for shape, chances in _best_of(_EXPERTS_TRIES, candidates).items()}
    total = sum(chances.sum() for chances in odds.values())
    return {shape: chances / total for shape, chances in odds.items()} if total else {}


def draw_experts_rack(language: Language, rules: Rules, random: Random, stale: Collection[str]) -> str | None:
    """Of any word but the `stale` ones. None if the rules allow no such good word of the shortest lengths."""
    vocabulary = load_vocabulary(language)
    odds = {shape: chances.copy() for shape, chances in sorted(experts_racks(language, rules).items())}
    for word in stale:
        place = vocabulary.place_of(word)
        for shape, chances in odds.items():
            if place is not None and shape.letters == len(word):
                chances[place : place + 1] = 0
    if not any(by_shape := [chances.sum() for chances in odds.values()]):
        return None
    [shape] = random.choices(list(odds), by_shape)
    [place] = random.choices(range(len(odds[shape])), odds[shape].tolist())
    word = vocabulary.spell(vocabulary.shelves[shape.letters].first_number + place)
    return with_blanks(word, shape.before, shape.after)


def _strengths(language: Language, rules: Rules) -> dict[RackShape, Floats]:
    return {
        shape: strengths
        for size in small_sizes(rules)
        for shape, strengths in toughness(language, rules, size).items()
        if shape.blanks <= MOST_BLANKS
    }


def _best_of(tries: int, strengths: dict[RackShape, Floats]) -> Odds:
    """The chance of each being the strongest of so many draws of a length, blanks and then a word."""
    drawn = {shape: ~np.isnan(s) / (shape.blanks + 1) / max(1, len(s)) for shape, s in strengths.items()}
    levels, level_of = np.unique(np.concatenate(list(strengths.values())), return_inverse=True)
    at_level = np.bincount(level_of, np.concatenate(list(drawn.values()))) + _TINY
    best_at_level = np.diff((at_level.cumsum() / at_level.sum()) ** tries, prepend=0)
    lift = best_at_level / at_level
    return {shape: drawn[shape] * lift[levels.searchsorted(s)] for shape, s in strengths.items()}


def _numbered(letters: NDArray[np.uint8]) -> NDArray[np.int64]:
    """A number for each word. At five bits a letter, twelve of them fit."""
    return 32 ** np.arange(len(letters), dtype=np.int64) @ letters
