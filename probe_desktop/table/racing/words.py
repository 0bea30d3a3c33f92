"""Chooses a race's words. It is slow: keep it off the interface thread."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from msgspec.structs import replace

from probe_desktop.computer.junior_help import add_blanks
from probe_desktop.errors import ProbeError
from probe_desktop.game.cards import BLANK
from probe_desktop.game.laying import word_problem
from probe_desktop.phrases import Phrase
from probe_desktop.race.engine import RACK_RULES
from probe_desktop.storage.header import Header, TableOptions
from probe_desktop.storage.race_options import RaceOptions
from probe_desktop.storage.race_record import RaceWord
from probe_desktop.storage.word_lists import Contents
from probe_desktop.words.good_words import good_words
from probe_desktop.words.language import load_language

ReadList = Callable[[str, str], Contents]  # by its language and its name
_EVERYDAY_GRADE, _LENGTHS = 20, range(5, 10)


def choose_words(
    options: RaceOptions, code: str, read_list: ReadList | None, raced: Collection[str], random: Random
) -> list[RaceWord]:
    """Words that were `raced` this evening come back only when no others are left."""
    language = load_language(code)
    if options.word_list and read_list:
        listed = read_list(code, options.word_list)
    else:
        graded = good_words(language).items()
        listed = Contents(
            tuple(w for w, grade in graded if grade <= _EVERYDAY_GRADE and len(w) in _LENGTHS), {}
        )
    shuffled = sorted(random.sample(listed.words, len(listed.words)), key=raced.__contains__)
    fit = (word for word in shuffled if not word_problem(word, RACK_RULES, language.alphabet))
    chosen = [word for _, word in zip(range(options.count), fit, strict=False)]
    if not chosen:
        raise ProbeError(Phrase("This list has no word to race."))
    table = TableOptions(meanings=listed.meanings, examples=dict(listed.examples))
    about = Header(language=code, players=(), table=table)
    return [
        RaceWord(
            _rack(word, options, random),
            about.clue(word) or "",
            about.explain(word),
            about.picture(word) or "",
        )
        for word in chosen
    ]


def lay_afresh(words: Sequence[RaceWord], options: RaceOptions, random: Random) -> list[RaceWord]:
    """In a new order, and with blanks only if this race has them."""
    shuffled = random.sample(words, len(words))
    return [replace(word, cards=_rack(word.cards.strip(BLANK), options, random)) for word in shuffled]


def _rack(word: str, options: RaceOptions, random: Random) -> str:
    return add_blanks(word, RACK_RULES, random) if options.blanks else word
