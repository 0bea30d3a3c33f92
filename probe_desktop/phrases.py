"""Sentences that can be translated, and people's own text made safe to show."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from string import Formatter

SOURCE_LANGUAGE = "en"


class Phrase:
    """`str(phrase)` is the English sentence. A value may be another `Phrase`, which is translated with it.

    `{count:card|cards}` gives the form that suits the number.
    """

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values
        self._english = ""

    def in_commands(self, english: str) -> "Phrase":
        """The same in the window, while commands give these words, such as a library's or the system's."""
        phrase = Phrase(self.template, **self.values)
        phrase._english = english
        return phrase

    def translated(self, language: str, look_up: Callable[[str], str]) -> str:
        values = {
            name: value.translated(language, look_up) if isinstance(value, Phrase) else value
            for name, value in self.values.items()
        }
        return _Filler(language).vformat(look_up(self.template), (), values)

    def __bool__(self) -> bool:
        return bool(self.template)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)

    def __str__(self) -> str:
        return self._english or _Filler(SOURCE_LANGUAGE).vformat(self.template, (), self.values)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"


Text = Phrase | str  # a plain string is the same in every language


class _Filler(Formatter):
    def __init__(self, language: str) -> None:
        self._singular = (0, 1) if language == "fr" else (1,)

    def format_field(self, value: object, format_spec: str) -> str:
        one, is_plural, many = format_spec.partition("|")
        if is_plural:
            return one if value in self._singular else many
        return format(value, format_spec)


def joined(*parts: Text, between: str = " ") -> Phrase:
    """Those that are not empty, one after another."""
    values = {f"part{number}": part for number, part in enumerate(filter(None, parts))}
    return Phrase(between.join(f"{{{name}}}" for name in values), **values)


def all_of(names: Sequence[str]) -> Text:
    *first, last = names
    return Phrase("{first} and {last}", first=", ".join(first), last=last) if first else last


_JOINERS = "\u200c\u200d"  # Persian and emoji are spelled with these
# A flag such as Scotland's is spelled with tags, which anywhere else would be hidden text.
_FLAG_OR_CHARACTER = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f|.", re.DOTALL)


def one_line(text: str) -> str:
    """Without control characters or direction overrides, which could disguise the text around it."""
    pieces = _FLAG_OR_CHARACTER.findall(text)
    kept = (
        p for p in pieces if p.isspace() or p in _JOINERS or unicodedata.category(p[0]) not in ("Cc", "Cf")
    )
    return " ".join("".join(kept).split())


_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"  # filed as letters or symbols, and drawn as nothing
# Cyrillic and Greek letters that pass for Latin ones, as capitals or as they stand.
_AS_LATIN = str.maketrans("авекмнорстухіјѕαβεζηικμνορτυχ", "abekmhopctyxijsabezhikmnoptyx")


def name_key(name: str) -> str:
    """What shows of a name: two that look alike have the same key, and an invisible one has none."""
    folded = unicodedata.normalize("NFKC", name).casefold().translate(_AS_LATIN)
    shown = (c for c in folded if c not in _BLANK_LETTERS)
    return "".join(
        c for c in shown if unicodedata.category(c)[0] in "LNPS" or unicodedata.category(c) == "Mc"
    )
