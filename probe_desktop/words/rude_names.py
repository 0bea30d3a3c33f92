"""Whether a person's name is a plainly offensive word. packaging/dictionaries/rude.py makes the list."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from probe_desktop.paths import RESOURCES
from probe_desktop.phrases import name_key

# A line is a rude word's key, or two ordinary names or initials that spell one, such as `ana l`.
# `+you` may be run together with a rude word, and `*fuck*` is rude inside any word.
LIST_FILE = RESOURCES / "dictionaries" / "rude-names.txt"
_LONGEST_WORD = 30
_MOST_COMPANIONS = 2
_UNSEEN = ("Mn", "Me", "Cf")  # loose accents and invisible marks, which do not end a word
_SIGNS_AS_LETTERS = str.maketrans("013457@$!€\N{GREEK SMALL LETTER UPSILON}", "oieastasieu")


def is_rude_name(name: str) -> bool:
    """In any of our languages. A word within a longer one counts only beside the likes of YOU and BIG."""
    return any(_has_rude_word(_words_in(reading)) for reading in _readings(name))


def plain_key(word: str) -> str:
    """`name_key`, without accents, strokes or fancy shapes."""
    return "".join(map(_plain_letter, name_key(unicodedata.normalize("NFKD", word))))


@lru_cache(maxsize=1024)
def _plain_letter(letter: str) -> str:
    latin = re.search(r"LATIN .*?\b([A-Z])( WITH .*)?$", unicodedata.name(letter, ""))
    return latin[1].lower() if latin else letter


def _readings(name: str) -> set[str]:
    """As written, and with signs taken for the letters that they look like."""
    name = unicodedata.normalize("NFKC", name)
    signs_read = name.translate(_SIGNS_AS_LETTERS)
    strokes_read = re.sub(r"(?<=[a-z])I", "l", re.sub(r"(?<=[A-Z])l(?=[A-Z])", "I", name))
    readings = {name, strokes_read, signs_read} if any(map(str.isalpha, name)) else {name}
    return readings | {re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)}


def _words_in(text: str) -> list[str]:
    letters = (
        c if _plain_letter(c).isalpha() else " " for c in text if unicodedata.category(c) not in _UNSEEN
    )
    return [word for word in "".join(letters).split() if name_key(word)]


def _has_rude_word(words: list[str]) -> bool:
    listed = _listed()
    return any(map(_is_run_together, map(plain_key, words))) or any(
        len(run) == 1 or " ".join(map(plain_key, run)) not in listed
        for run in _runs(words)
        if not listed.isdisjoint(_spellings("".join(run)))
    )


def _is_run_together(word: str) -> bool:
    listed, (companions, stems) = _listed(), _marked()
    if any(stem in word for stem in stems):
        return True
    rests = {word}
    for _ in range(_MOST_COMPANIONS):
        rests |= {
            cut(rest, c) for rest in rests for c in companions for cut in (str.removeprefix, str.removesuffix)
        }
    return not listed.isdisjoint(rests - {word})


def _runs(words: list[str]) -> Iterator[list[str]]:
    """Neighbours may be one word, spaced out."""
    for start in range(len(words)):
        for stop in range(start + 1, len(words) + 1):
            yield words[start:stop]
            if sum(map(len, words[start:stop])) > _LONGEST_WORD:
                break


def _spellings(word: str) -> set[str]:
    """A few words are rude only with their accents. A letter may be drawn out."""
    plain = plain_key(word)
    return {name_key(word), plain, *(re.sub(r"(.)\1\1+", kept, plain) for kept in (r"\1", r"\1\1"))}


@cache
def _listed() -> frozenset[str]:
    return frozenset(LIST_FILE.read_text(encoding="utf-8").splitlines())


@cache
def _marked() -> tuple[list[str], list[str]]:
    """The words that may be run together with a rude one, and the stems that are rude anywhere."""
    companions, stems = ([line.strip(mark) for line in _listed() if line[0] == mark] for mark in "+*")
    return companions, stems
