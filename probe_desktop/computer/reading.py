"""Narrows the vocabulary to the layouts that fit one rack, and weighs them."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from probe_desktop.computer.clues import Clues
from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.game.laying import names_rack
from probe_desktop.game.rules import Rules
from probe_desktop.words.vocabulary import Vocabulary

_WEIGHT_BY_GRADE = np.interp(np.arange(256), [20, 35, 50, 70, 80], [1, 0.6, 0.2, 0.02, 0.005])
_WEIGHT_PER_BLANK = 0.6


@dataclass(frozen=True)
class Reading:
    """`chances` gives, for each card of the alphabet, how likely the rack is to hide one."""

    chances: NDArray[np.float64]
    best_guess: str | None = None
    certainty: float = 0.0


def read_rack(clues: Clues, rules: Rules, vocabulary: Vocabulary) -> Reading:
    cards = vocabulary.alphabet.cards
    bits = np.left_shift(1, np.arange(len(cards), dtype=np.int64))
    absent = sum(1 << cards.index(card) for card in clues.absent)
    chances = np.zeros(len(cards))
    total, best_weight, best_guess = 0.0, 0.0, None
    for before, length, after in _shapes(clues, rules):
        shelf = vocabulary.shelves[length]
        pattern = clues.face[before : before + length]
        fits = np.ones(len(shelf.grades), dtype=bool)
        for position, card in enumerate(pattern):
            if card != HIDDEN:
                fits &= shelf.letters[position] == cards.index(card)
        for guess in clues.wrong_guesses:
            word = guess.replace(BLANK, "")
            if len(word) == length and names_rack(guess, BLANK * before + word + BLANK * after, rules):
                fits &= np.not_equal(shelf.letters.T, [cards.index(letter) for letter in word]).any(axis=1)
        words = np.flatnonzero(fits)
        hides = np.full(len(words), bits[-1] if pattern.count(HIDDEN) < clues.face.count(HIDDEN) else 0)
        for position, card in enumerate(pattern):
            if card == HIDDEN:
                hides |= bits[shelf.letters[position, words]]
        possible = (hides & absent) == 0
        words, hides = words[possible], hides[possible]
        if not len(words):
            continue
        weights = _WEIGHT_BY_GRADE[shelf.grades[words]] * _WEIGHT_PER_BLANK ** (before + after)
        chances += [weights[(hides & bit) != 0].sum() for bit in bits]
        total += weights.sum()
        if weights[0] > best_weight:
            best_weight = weights[0]
            best_guess = BLANK * before + vocabulary.spell(length, words[0]) + BLANK * after
    if best_guess is None:
        return Reading(_chances_by_frequency(clues, vocabulary))
    return Reading(chances / total, best_guess, best_weight / total)


def _shapes(clues: Clues, rules: Rules) -> Iterator[tuple[int, int, int]]:
    """Each (blanks before, letters, blanks after) that the face-up cards allow."""
    size = len(clues.face)
    for blanks in range(min(rules.max_blanks, size - rules.min_letters) + 1):
        for before in range(blanks + 1):
            end = before + size - blanks
            margins = clues.face[:before] + clues.face[end:]
            if set(margins) <= {BLANK, HIDDEN} and BLANK not in clues.face[before:end]:
                yield before, size - blanks, blanks - before


def _chances_by_frequency(clues: Clues, vocabulary: Vocabulary) -> NDArray[np.float64]:
    """For a word outside the vocabulary: each hidden slot is taken for a letter drawn at random."""
    counts = np.bincount(vocabulary.shelves[7].letters.ravel(), minlength=len(vocabulary.alphabet.cards))
    chances: NDArray[np.float64] = 1 - (1 - counts / counts.sum()) ** clues.face.count(HIDDEN)
    outermost = clues.face.strip(BLANK)
    chances[-1] = 0.3 if HIDDEN in (outermost[0], outermost[-1]) else 0
    return chances
