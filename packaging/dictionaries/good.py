"""Chooses the words that the program may lay, suggest and set. A word is out unless all speaks for it."""

from collections import defaultdict

from lexicon import RECOGNISABLE, Lexicon, as_cards
from sources import own_list, own_pattern

from probe_desktop.words.good_words import JUNIOR
from probe_desktop.words.language import Language
from probe_desktop.words.plain import plain_meanings

_SHORTEST = 3


def choose(lexicon: Lexicon, language: Language) -> dict[str, int]:
    """Each good word with its grade."""
    plain = {cards.lower(): entry for cards, entry in plain_meanings(language).items()}
    is_grim, is_struck, is_demoted = (
        own_pattern(language, name).fullmatch for name in ("grim", "not-good", "not-everyday")
    )

    def means_well(word: str) -> bool:
        if not plain and not lexicon.glosses:
            return True  # a plain list's author vouches for its words
        return word in plain and plain[word].choosable

    good = {
        word: lexicon.grades[word]
        for word in (lexicon.familiar & lexicon.grades.keys()) - lexicon.offensive
        if len(word) >= _SHORTEST and lexicon.grades[word] <= RECOGNISABLE
        if not (is_grim(word) or is_struck(word) or is_demoted(word)) and means_well(word)
    }
    juniors = set(as_cards(own_list(language.code, "junior"), language).values())
    if unexplained := {word for word in juniors if not means_well(word)}:
        raise ValueError(f"junior.txt has words with no plain meaning: {' '.join(sorted(unexplained))}")
    return good | dict.fromkeys(juniors, JUNIOR)


def write(good: dict[str, int], language: Language) -> None:
    by_grade = defaultdict(list)
    for word, grade in sorted(good.items()):
        by_grade[grade].append(word)
    lines = (line for grade, words in sorted(by_grade.items()) for line in (f"#{grade}", *words))
    language.good_words_file.write_text(
        "".join(f"{line}\n" for line in lines), encoding="utf-8", newline="\n"
    )
