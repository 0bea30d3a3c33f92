"""Meanings that a child can read. Each language keeps them in a text file that anyone may correct."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from probe_desktop.files import file_error
from probe_desktop.words.language import Language

_BETWEEN_SENSES = " ; "


class Plain(NamedTuple):
    word: str  # as a dictionary spells it
    meaning: str
    clue: str
    choosable: bool  # false for a word that is only explained

    @property
    def has_two_senses(self) -> bool:
        return _BETWEEN_SENSES in self.meaning


@cache
def plain_meanings(language: Language) -> dict[str, Plain]:
    """By cards. A line is `word | meaning`, perhaps with `| clue`, and with `!` first if not choosable."""
    found = {}
    for line in lines_of(language.plain_meanings_file):
        marked, meaning, clue, *_ = (*map(str.strip, line.split("|")), "", "")
        if meaning:
            word = marked.lstrip("!")
            found[language.to_cards(word)] = Plain(word, meaning, clue or meaning, word == marked)
    return found


def lines_of(path: Path) -> list[str]:
    """Without comments and empty lines. A language need not have the file."""
    try:
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except FileNotFoundError:
        return []
    except OSError as error:
        raise file_error(path, error) from None
    return [line for line in text.splitlines() if line.strip() and not line.startswith("#")]
