"""Writes one language's words as the two files that the program reads."""

from collections import Counter
from dataclasses import dataclass

from probe_desktop.paths import RESOURCES
from probe_desktop.words.language import Language

_DICTIONARIES = RESOURCES / "dictionaries"


@dataclass
class Lexicon:
    """Words are in lower case, spelled as their cards. A lower grade is a commoner word."""

    grades: dict[str, int]
    offensive: set[str]


def write(lexicon: Lexicon, language: Language) -> None:
    words = sorted(lexicon.grades)
    by_frequency = "".join(letter for letter, _ in Counter("".join(words)).most_common())
    entries = [f"{word}/!" if word in lexicon.offensive else word for word in words]
    affixes = ["SET UTF-8", f"TRY {by_frequency}", "NOSUGGEST !", "NOSPLITSUGS"]
    files = {
        _DICTIONARIES / "hunspell" / f"{language.dictionary}.aff": affixes,
        _DICTIONARIES / "hunspell" / f"{language.dictionary}.dic": [str(len(words)), *entries],
        # Enchant creates these personal lists if they are missing, even in an installed program.
        _DICTIONARIES / f"{language.dictionary}.dic": [],
        _DICTIONARIES / f"{language.dictionary}.exc": [],
        language.folder / "vocabulary.txt": _graded_lines(lexicon),
    }
    for path, lines in files.items():
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")


def _graded_lines(lexicon: Lexicon) -> list[str]:
    lines = []
    for grade in sorted(set(lexicon.grades.values())):
        words = {word for word, its_grade in lexicon.grades.items() if its_grade == grade}
        lines += [f"#{grade}", *sorted(word.upper() for word in words - lexicon.offensive)]
    return lines
