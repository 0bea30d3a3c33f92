"""The only words that the program lays, suggests and sets: common ones, with a harmless meaning to show."""

from collections.abc import Sequence
from functools import cache, lru_cache
from random import Random

from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.game.laying import word_problem
from probe_desktop.game.rules import Rules
from probe_desktop.words.language import Language

JUNIOR = 5  # the grade of a short word that a young child knows
_ENOUGH = 30  # with fewer words to pick from, players would soon know them


@cache
def good_words(language: Language) -> dict[str, int]:
    """Each word as cards with its grade, from the commonest grade to the rarest."""
    graded, grade = {}, JUNIOR
    for line in language.good_words_file.read_text(encoding="utf-8").upper().split():
        if line.startswith("#"):
            grade = int(line[1:])
        else:
            graded[line] = grade
    return graded


def pick_good_word(
    language: Language, rules: Rules, random: Random, grade: int, lengths: Sequence[int]
) -> str:
    """A random word that the rules allow. It is rarer, or of another length, only if too few are as asked."""
    return random.choice(_choices(language, rules, grade, tuple(lengths)))


@lru_cache(maxsize=64)
def _choices(language: Language, rules: Rules, grade: int, lengths: tuple[int, ...]) -> list[str]:
    wanted = {length for length in lengths if length >= rules.min_letters}
    for fitting in (wanted, set(range(rules.min_letters, RACK_SIZE + 1))):
        choices, rarest = list[str](), grade
        for word, its_grade in good_words(language).items():
            if its_grade > rarest and len(choices) >= _ENOUGH:
                break
            rarest = max(rarest, its_grade)
            if len(word) in fitting and not word_problem(word, rules, language.alphabet):
                choices.append(word)
        if choices:
            break
    return choices
