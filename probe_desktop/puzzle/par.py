"""The computer's play of a puzzle, from the solver's view alone. It loads NumPy: call it on a worker."""

from functools import lru_cache
from math import factorial

import numpy as np

from probe_desktop.computer.belief import Belief, Outcome, believe
from probe_desktop.computer.layouts import WEIGHT_BY_GRADE, Floats, RackShape, Sifter, sifter_for
from probe_desktop.game.cards import BLANK
from probe_desktop.game.rules import INTERRUPT_BONUS, INTERRUPT_MIN_HIDDEN, LAST_CARD_BONUS, Rules
from probe_desktop.puzzle.attempt import MISSES, SOLVER, Attempt, Puzzle, PuzzleView
from probe_desktop.words.table_vocabulary import table_vocabulary
from probe_desktop.words.vocabulary import Vocabulary

# Estimates, tuned with benchmarks/puzzles.py.
_MISSES_PER_BIT = 1.5  # of doubt, with one card hidden; with more, each miss is that much less likely
_NARROWING = 10.0  # how many times fewer layouts are left after a "yes"
_LATER = 0.99  # a point in hand is worth a little more than one to come
_MISS = 1.0  # points: of two ways to the same score, the one with fewer misses is the better

_NEVER = 1e-9  # a belief takes the logarithm of every chance


def play_for_par(puzzle: Puzzle) -> PuzzleView:
    attempt = Attempt(puzzle)
    while not attempt.view.over:
        attempt.play(best_move(attempt.view))
    return attempt.view


def best_move(view: PuzzleView) -> str:
    """The move that leaves the most points to expect: those that it scores, and those still to be had."""
    rules, vocabulary = view.header.rules, table_vocabulary(view.header.referee())
    sifter = (_sifter_expecting_blanks if view.blank_promised else sifter_for)(vocabulary, rules)
    belief, lives = believe(sifter, view.clues), MISSES - view.misses
    cards = vocabulary.alphabet.cards
    asking = _worth_of_asking(belief, rules, lives, cards.index(BLANK))
    worths = {card: worth for card, worth in zip(cards, asking, strict=True) if card not in view.clues.absent}
    if view.may_name and (guess := belief.best_guess):
        slots, sure = belief.slots, belief.certainty
        wrong = _worth(len(slots), slots.sum(), belief.after_wrong(guess), rules, lives - 1)
        wrong -= rules.interrupt_penalty(SOLVER) + _MISS
        worths[guess] = sure * (slots.sum() + INTERRUPT_BONUS) + (1 - sure) * wrong
    return max(worths, key=worths.__getitem__)


@lru_cache(maxsize=4)
def _sifter_expecting_blanks(vocabulary: Vocabulary, rules: Rules) -> Sifter:
    def prior(shape: RackShape) -> Floats:
        by_grade: Floats = WEIGHT_BY_GRADE.take(vocabulary.shelves[shape.letters].grades)
        return by_grade * (shape.likelihood(rules) if shape.blanks else _NEVER)

    return Sifter(vocabulary, rules, prior=prior)


def _worth_of_asking(belief: Belief, rules: Rules, lives: int, blank: int) -> Floats:
    """By card."""
    values, yes, no = belief.slots, belief.after_yes, belief.after_no
    after_yes = values + _worth(len(values) - 1, values.sum() - values, yes, rules, lives)
    after_no = _worth(len(values), values.sum(), no, rules, lives - 1) - _MISS
    after_no[blank] -= rules.blank_penalty
    worths: Floats = (yes.chance * after_yes).sum(axis=1) + no.chance * after_no
    return worths


def _worth(hidden: int, slots: float | Floats, doubt: Outcome, rules: Rules, lives: int) -> Floats:
    """Of a rack with this many hidden cards, in slots of this value, to a solver with `lives` misses left."""
    if not hidden:
        return np.full_like(doubt.bits, LAST_CARD_BONUS)
    misses = doubt.bits * _MISSES_PER_BIT / (hidden + 1)
    in_time = np.exp(-misses) * sum(misses**n / factorial(n) for n in range(lives))  # by Poisson's law
    prize = slots + LAST_CARD_BONUS
    if rules.interrupts and (spare := hidden - INTERRUPT_MIN_HIDDEN) >= 0:
        named = 1 / (1 + (1 / doubt.focus - 1) / _NARROWING**spare)
        prize = prize + named * (INTERRUPT_BONUS - LAST_CARD_BONUS)
    worth: Floats = _LATER * prize * in_time - _MISS * misses
    return worth
