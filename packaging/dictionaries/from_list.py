"""Builds a language from its words.txt: one word a line, under headings such as `#35` that give grades."""

from pathlib import Path

from lexicon import EVERYDAY, Lexicon, as_cards, corrected

from probe_desktop.words.language import Language

_HEADINGS = {f"#{grade}": grade for grade in (10, 20, 35, 50, 60, 70, 80)}


def build(language: Language, path: Path) -> Lexicon:
    grade, graded = EVERYDAY, []
    for number, line in enumerate(map(str.strip, path.read_text(encoding="utf-8-sig").splitlines()), 1):
        if line in _HEADINGS:
            grade = _HEADINGS[line]
        elif line.startswith("#"):
            raise ValueError(f"{path}, line {number}: a heading is one of {', '.join(_HEADINGS)}")
        else:
            graded.append((grade, line))
    cards = as_cards((word for _, word in graded), language)
    grades = {cards[word]: grade for grade, word in sorted(graded, reverse=True) if word in cards}
    return corrected(Lexicon(grades, offensive=set(), familiar=set(grades)), language)
