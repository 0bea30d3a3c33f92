"""A rack as a short code for a friend. It hides the word from a glance, and is no cipher.

Codes are kept and passed around, so nothing here may change.
docs/development/puzzle-formats.md gives the layout.
"""

import hashlib
import re
from collections.abc import Iterable, Iterator
from itertools import product

from probe_desktop.errors import ProbeError
from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.game.laying import rack_problem
from probe_desktop.game.rules import Rules
from probe_desktop.phrases import Phrase, name_key
from probe_desktop.words.language import Language, language_codes, load_language

RULES = Rules(activity_deck=False, min_letters=2, letter_limits=False)  # any word of any list
LONGEST_MESSAGE = 1000
_SYMBOLS = "0123456789ACDEFHJKMNPQRTVWXY"
_LOOK_ALIKES = str.maketrans("OILZSGBU", "0112568V")
_GROUP, _MOST_GROUPS = 5, 4
_DIGIT = 32  # holds any card
_CHECK, _TAG = 3, 2  # digits


def code_for(cards: str, language: Language) -> str:
    plain = [*_tag(language.code), *map(language.alphabet.cards.index, cards)]
    check = _hash("check", plain, _CHECK)
    number = _join([*check, *_masked(plain, check)], _DIGIT)
    text = "".join(_SYMBOLS[digit] for digit in _split(number, len(_SYMBOLS), _CHECK + len(plain) + 1))
    groups = -(-len(text) // _GROUP)
    return "-".join(text[len(text) * n // groups : len(text) * (n + 1) // groups] for n in range(groups))


def read_code(message: str) -> tuple[str, Language]:
    """The cards and their language, from a code as people type it, or from a pasted message that has one."""
    found = list(filter(None, map(_unpacked, _candidates(message))))
    if not found:
        raise ProbeError(Phrase("That code is not right. Check each letter and digit."))
    for plain, language in product(found, map(load_language, language_codes())):
        deck = language.alphabet.cards
        if plain[:_TAG] == _tag(language.code) and max(plain[_TAG:]) < len(deck):
            cards = "".join(deck[index] for index in plain[_TAG:])
            if problem := rack_problem(cards, RULES, language.alphabet):
                raise ProbeError(problem)
            return cards, language
    raise ProbeError(Phrase("That rack is in a language that this copy of Probe lacks."))


def _candidates(message: str) -> Iterator[str]:
    """All its letters and digits, then each few groups of them in a row."""
    words = message.split() if len(message) <= LONGEST_MESSAGE else []
    groups = [group for word in words for group in re.findall(r"[^\W_]+", name_key(word))]
    yield "".join(groups)
    for start, count in product(range(len(groups)), range(_MOST_GROUPS)):
        yield "".join(groups[start : start + count + 1])


def _unpacked(typed: str) -> list[int] | None:
    """The tag and the cards, if the check holds."""
    text = typed.upper().translate(_LOOK_ALIKES)
    size = len(text) - 1
    if text.strip(_SYMBOLS) or not 0 < size - _CHECK - _TAG <= RACK_SIZE:
        return None
    number = _join(map(_SYMBOLS.index, text), len(_SYMBOLS))
    digits = _split(number, _DIGIT, size)
    check = digits[:_CHECK]
    plain = _masked(digits[_CHECK:], check)
    return plain if number < _DIGIT**size and check == _hash("check", plain, _CHECK) else None


def _tag(language_code: str) -> list[int]:
    return _hash("language", language_code.encode(), _TAG)


def _masked(digits: list[int], check: list[int]) -> list[int]:
    """It undoes itself. Keyed by the check, it leaves like words with unlike codes."""
    return [digit ^ mask for digit, mask in zip(digits, _hash("mask", check, len(digits)), strict=True)]


def _hash(purpose: str, data: Iterable[int], digits: int) -> list[int]:
    return [byte % _DIGIT for byte in hashlib.sha256(purpose.encode() + bytes(data)).digest()[:digits]]


def _join(digits: Iterable[int], base: int) -> int:
    number = 0
    for digit in digits:
        number = number * base + digit
    return number


def _split(number: int, base: int, count: int) -> list[int]:
    return [number // base**place % base for place in reversed(range(count))]
