"""Says whether a typed word may be laid, why not, and what may have been meant."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from random import Random

from probe_desktop.game.cards import BLANK
from probe_desktop.game.laying import rack_problem, word_problem
from probe_desktop.game.rules import Rules
from probe_desktop.phrases import Phrase
from probe_desktop.words.good_words import JUNIOR
from probe_desktop.words.language import Language
from probe_desktop.words.padding import padded
from probe_desktop.words.speller import open_speller

_MOST_SUGGESTIONS = 5
_JUNIOR_LENGTHS = range(3, 6)


@dataclass(frozen=True)
class Verdict:
    cards: str
    problem: Phrase | None = None
    unknown: bool = False  # the rules allow these cards, and only the dictionary objects

    @property
    def ok(self) -> bool:
        return self.problem is None


@dataclass(frozen=True)
class Referee:
    """Every method may be slow: keep it off the interface thread."""

    language: Language
    rules: Rules
    extra_words: frozenset[str] = frozenset()  # as cards
    only_extra: bool = False
    junior: bool = False  # suggestions are short words that a young child knows

    @cached_property
    def sole_source(self) -> tuple[str, ...]:
        """The words to pick from where a list replaces the dictionary, and otherwise none."""
        listed = sorted(self.extra_words) if self.only_extra else []
        return tuple(word for word in listed if not self._problem(word))

    @cached_property
    def _lengths(self) -> Counter[int]:
        return Counter(map(len, self.sole_source))

    def padded(self, word: str, random: Random) -> str:
        """These cards with their default blanks: none, unless a list replaces the dictionary."""
        return padded(word, self._lengths, self.rules, random)

    def allowing(self, cards: str) -> "Referee":
        return replace(self, extra_words=self.extra_words | {cards})

    def warm_up(self) -> None:
        open_speller(self.language)
        self._lengths.total()  # so that `padded` is quick

    def suggest(self, random: Random) -> str:
        """A good, everyday word that may be laid, as cards."""
        if self.sole_source:
            return random.choice(self.sole_source)
        from probe_desktop.words.vocabulary import load_vocabulary  # NumPy is slow to load

        simple = (JUNIOR, _JUNIOR_LENGTHS) if self.junior else ()
        return load_vocabulary(self.language).pick(self.rules, random, *simple)

    def suggest_rack(self, random: Random) -> str:
        return self.padded(self.suggest(random), random)

    def judge(self, text: str) -> Verdict:
        cards = self.language.to_cards(text)
        if problem := self._problem(cards):
            return Verdict(cards, problem)
        if self.sole_source and cards not in self.extra_words:
            return Verdict(cards, Phrase("Not in this table’s word list."), unknown=True)
        if cards in self.extra_words or open_speller(self.language).knows(cards.lower()):
            return Verdict(cards)
        return Verdict(cards, Phrase("Not in the dictionary."), unknown=True)

    def allows_rack(self, cards: str) -> bool:
        """A word with its blanks."""
        return (
            not rack_problem(cards, self.rules, self.language.alphabet) and self.judge(cards.strip(BLANK)).ok
        )

    def spellings(self, text: str) -> list[str]:
        """Words like `text` that may be laid, the likeliest first."""
        from probe_desktop.words.respelling import respell  # NumPy is slow to load

        letters = "".join(c for c in self.language.to_cards(text) if c in self.language.alphabet.letters)
        near = respell(letters, self.language, self.extra_words, only_own=bool(self.sole_source))
        return [word.lower() for word in islice(filter(lambda w: self.judge(w).ok, near), _MOST_SUGGESTIONS)]

    def _problem(self, cards: str) -> Phrase | None:
        if any(card.isspace() for card in cards):
            return Phrase("Lay one word, with no spaces.")
        if any(card in "-'’" for card in cards):
            return Phrase("A word may not have a hyphen or an apostrophe.")
        return word_problem(cards, self.rules, self.language.alphabet)
