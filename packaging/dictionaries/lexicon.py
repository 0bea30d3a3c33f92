"""Writes one language's words as a Hunspell dictionary in order of grade, with the grades beside it."""

import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from sources import own_list, own_pattern

from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.paths import RESOURCES
from probe_desktop.words.language import Language

_DICTIONARIES = RESOURCES / "dictionaries"
EVERYDAY, RECOGNISABLE = 35, 50


@dataclass
class Lexicon:
    """Words are lower-case cards, and headwords keep their spelling. A lower grade is a commoner word."""

    grades: dict[str, int]
    offensive: set[str]
    familiar: set[str]  # common headwords that are not chiefly names, foreign words or interjections
    bases: dict[str, list[str]] = field(default_factory=dict)  # each word's headwords, the likeliest first
    glosses: dict[str, list[str]] = field(default_factory=dict)  # each headword's senses, the commonest first
    verb_glosses: dict[str, list[str]] = field(default_factory=dict)  # for a form that only a verb has


def as_cards(words: Iterable[str], language: Language) -> dict[str, str]:
    """The lower-case cards of each word that fits a rack."""
    letters = set(language.alphabet.letters)
    composed = {word: unicodedata.normalize("NFC", word) for word in words}
    table = {ord(letter): language.to_cards(letter) or letter for letter in set("".join(composed.values()))}
    spelled = ((word, spelling.translate(table)) for word, spelling in composed.items())
    return {
        word: cards.lower()
        for word, cards in spelled
        if 2 <= len(cards) <= RACK_SIZE and letters >= set(cards)
    }


def corrected(lexicon: Lexicon, language: Language) -> Lexicon:
    """With this project's own lists for the language applied."""
    refused, demoted, offensive, harmless = (
        own_pattern(language, name).fullmatch
        for name in ("not-words", "not-everyday", "offensive", "harmless")
    )
    added = dict.fromkeys(as_cards(own_list(language.code, "also-words"), language).values(), RECOGNISABLE)
    grades = {
        word: max(grade, RECOGNISABLE) if demoted(word) else grade
        for word, grade in (added | lexicon.grades).items()
        if not refused(word)
    }
    for word in as_cards(own_list(language.code, "everyday"), language).values():
        grades[word] = min(EVERYDAY, grades.get(word, EVERYDAY))
    withheld = {
        word for word in grades if (word in lexicon.offensive or offensive(word)) and not harmless(word)
    }
    return replace(lexicon, grades=grades, offensive=withheld)


def write(lexicon: Lexicon, language: Language) -> None:
    if language.known_word not in lexicon.grades or language.unknown_word in lexicon.grades:
        raise ValueError("the words must include language.toml's known_word, and not its unknown_word")
    words = sorted(lexicon.grades)
    # Seeded games pick words by their place, so this order must not change.
    offered = sorted(set(words) - lexicon.offensive, key=lambda word: (lexicon.grades[word], word.upper()))
    withheld = [f"{word}/!" for word in words if word in lexicon.offensive]
    counts = Counter(lexicon.grades[word] for word in offered)
    files = {
        language.words_file.with_suffix(".aff"): ["SET UTF-8"],
        language.words_file: [str(len(words)), *offered, *withheld],
        language.grades_file: [f"{grade} {count}" for grade, count in counts.items()],
        # Enchant creates these personal lists if they are missing, even in an installed program.
        _DICTIONARIES / f"{language.dictionary}.dic": [],
        _DICTIONARIES / f"{language.dictionary}.exc": [],
    }
    for path, lines in files.items():
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n")
