"""The words that the program may offer, graded by commonness, as arrays for computer players to sift."""

import threading
from dataclasses import dataclass
from functools import cache
from random import Random

import numpy as np
from numpy.typing import NDArray

from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.game.laying import word_problem
from probe_desktop.game.rules import Rules
from probe_desktop.words.language import Language

EVERYDAY = 35  # grades follow SCOWL's sizes: 10 is the commonest and 80 the rarest
_PLEASANT_LENGTHS = range(5, 11)
_lock = threading.Lock()


@dataclass(frozen=True)
class Shelf:
    """The words of one length, commonest first. `letters[i, w]` is word w's letter i, as an index."""

    letters: NDArray[np.uint8]
    grades: NDArray[np.uint8]

    def count_up_to(self, grade: int) -> int:
        return int(np.searchsorted(self.grades, grade, side="right"))


class Vocabulary:
    def __init__(self, language: Language) -> None:
        self.alphabet = language.alphabet
        text = (language.folder / "vocabulary.txt").read_text(encoding="utf-8")
        self.shelves = _shelve(text, language.alphabet.letters)

    def spell(self, length: int, index: int) -> str:
        return "".join(self.alphabet.letters[code] for code in self.shelves[length].letters[:, index])

    def pick(self, rules: Rules, random: Random, grade: int = EVERYDAY) -> str:
        """A random word of at most this grade that the rules allow."""
        allowed = range(rules.min_letters, RACK_SIZE + 1)
        lengths = [length for length in _PLEASANT_LENGTHS if length in allowed] or list(allowed)
        counts = [self.shelves[length].count_up_to(grade) for length in lengths]
        while True:
            [(length, count)] = random.choices(list(zip(lengths, counts, strict=True)), counts)
            word = self.spell(length, random.randrange(count))
            if not word_problem(word, rules, self.alphabet):
                return word


def load_vocabulary(language: Language) -> Vocabulary:
    """The first call is slow: keep it off the interface thread."""
    with _lock:
        return _load_once(language)


_load_once = cache(Vocabulary)


def _shelve(text: str, letters: str) -> dict[int, Shelf]:
    """A `#35` line gives the grade of the words below it. A Python loop would make the window stutter."""
    characters = np.frombuffer(text.encode("utf-16-le"), dtype=np.uint16)
    code_of = np.zeros(1 << 16, dtype=np.uint8)
    code_of[[ord(letter) for letter in letters]] = range(len(letters))
    ends = np.flatnonzero(characters == ord("\n"))
    starts = np.concatenate(([0], ends[:-1] + 1))
    is_heading = characters[starts] == ord("#")
    headings = [int(text[start + 1 : text.index("\n", start)]) for start in starts[is_heading]]
    grades = np.array(headings, dtype=np.uint8)[np.cumsum(is_heading) - 1]
    shelves = {}
    for length in range(1, RACK_SIZE + 1):
        rows = (ends - starts == length) & ~is_heading
        shelves[length] = Shelf(code_of[characters[starts[rows] + np.arange(length)[:, None]]], grades[rows])
    return shelves
