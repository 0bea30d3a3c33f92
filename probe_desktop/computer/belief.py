"""How likely each layout of a rack is, and how much each answer would settle."""

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np

from probe_desktop.computer.clues import Clues
from probe_desktop.computer.layouts import Flags, Floats, Layouts, Sifter
from probe_desktop.computer.spelling import invent_layouts
from probe_desktop.game.cards import SLOT_VALUES
from probe_desktop.words.vocabulary import card_bits

_SAMPLE = 1000  # layouts
_TINY = 1e-30


class Outcome(NamedTuple):
    """Something that may be learnt, and the doubt that it would leave. The arrays have one shape."""

    chance: Floats
    bits: Floats  # the entropy of the layouts left
    focus: Floats  # the chance that two draws from them agree: 1 when one is left

    @classmethod
    def from_sums(cls, sums: Floats) -> "Outcome":
        """`sums` are `_terms`, each added up over the layouts that would be left."""
        chance = np.maximum(sums[0], _TINY)
        bits = np.maximum(np.log2(chance) - sums[1] / chance, 0) * (sums[0] > 0)
        return cls(sums[0], bits, np.where(sums[0] > 0, np.minimum(sums[2] / chance**2, 1), 1))


class Belief:
    def __init__(self, sifter: Sifter, clues: Clues) -> None:
        self.clues = clues
        self._sifter = sifter
        self.best_guess: str | None = None  # always a word of the vocabulary
        self.certainty = 0.0  # that an interrupt with it is right
        layouts = sifter.sift(clues)
        known = len(layouts) > 0
        if not known:
            layouts = invent_layouts(clues, sifter.rules, sifter.vocabulary)
        shares = layouts.likelihoods(clues, sifter.readiness)
        shares /= shares.sum()
        if known:
            self._find_best_guess(layouts, shares)
        # A layout's share includes those that it stands for in a sample; its own chance does not.
        self._layouts, self._shares, self._own_chances = layouts, shares, shares / layouts.strides
        if len(layouts) > _SAMPLE:
            self._keep_a_sample()
        self._hidden_cards = self._layouts.cards[clues.hidden]
        self.chances: Floats = np.einsum("cn,n->c", self._hides(), self._shares)  # of a "yes", by card

    @cached_property
    def slots(self) -> Floats:
        """The points under each hidden card."""
        return np.array([SLOT_VALUES[position] for position in self.clues.hidden], dtype=np.float64)

    @cached_property
    def now(self) -> Outcome:
        return Outcome.from_sums(_terms(self._shares, self._own_chances).sum(axis=1))

    @cached_property
    def after_no(self) -> Outcome:
        """By card."""
        return Outcome.from_sums(
            np.einsum("cn,tn->tc", ~self._hides(), _terms(self._shares, self._own_chances))
        )

    @cached_property
    def after_yes(self) -> Outcome:
        """By card, and then by which of the hidden slots is turned up."""
        cards, readiness = self._hidden_cards, self._sifter.readiness[self.clues.hidden]
        given = readiness[:, None] / np.einsum("ijn,j->in", cards[:, None] == cards, readiness)
        kinds, hidden = len(self.chances), len(cards)
        answers = (cards * np.intp(hidden) + np.arange(hidden)[:, None]).ravel()
        terms = _terms(self._shares * given, self._own_chances * given)
        sums = np.array(
            [np.bincount(answers, term.ravel(), kinds * hidden) for term in terms], dtype=np.float64
        )
        return Outcome.from_sums(sums.reshape(-1, kinds, hidden))

    def after_wrong(self, guess: str) -> Outcome:
        others = ~self._sifter.named_by(guess, self._layouts)
        return Outcome.from_sums(_terms(self._shares[others], self._own_chances[others]).sum(axis=1))

    def _hides(self) -> Flags:
        """By card, then layout."""
        bits = 1 << np.arange(len(self._sifter.vocabulary.alphabet.cards), dtype=np.uint32)
        hides: Flags = card_bits(self._hidden_cards) & bits[:, None] != 0
        return hides

    def _find_best_guess(self, layouts: Layouts, shares: Floats) -> None:
        shares = shares / layouts.strides
        if not self._sifter.rules.interrupt_names_blanks:
            _, word_of = np.unique(layouts.words, return_inverse=True)
            shares = np.bincount(word_of, shares).astype(np.float64)[word_of]
        best = shares.argmax()
        self.best_guess = self._sifter.vocabulary.decode(layouts.cards[:, best])
        self.certainty = float(shares[best])

    def _keep_a_sample(self) -> None:
        """Evenly spaced through the probability, so no dice are needed."""
        marks = (np.arange(_SAMPLE) + 0.5) / _SAMPLE
        kept, hits = np.unique(self._shares.cumsum().searchsorted(marks), return_counts=True)
        self._layouts, self._own_chances = self._layouts.take(kept), self._own_chances[kept]
        self._shares = hits / _SAMPLE


believe = lru_cache(maxsize=512)(Belief)


def _terms(shares: Floats, own_chances: Floats) -> Floats:
    return np.array([shares, shares * np.log2(own_chances), shares * own_chances])
