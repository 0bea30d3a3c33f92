"""Sentences that the window can translate, and people's own text made safe to show."""

import unicodedata


class Phrase:
    """`str(phrase)` is the English sentence. A value may be another `Phrase`, which is translated with it."""

    def __init__(self, template: str, **values: object) -> None:
        self.template = template
        self.values = values
        self._english = ""

    def in_commands(self, english: str) -> "Phrase":
        """The same in the window, while commands give these words, such as a library's or the system's."""
        phrase = Phrase(self.template, **self.values)
        phrase._english = english
        return phrase

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and (self.template, self.values) == (other.template, other.values)

    def __hash__(self) -> int:
        return hash(self.template)

    def __str__(self) -> str:
        return self._english or self.template.format(**self.values)

    def __repr__(self) -> str:
        return f"Phrase({str(self)!r})"


def one_line(text: str) -> str:
    """Without control characters or direction overrides, which could disguise the text around it."""
    kept = (c for c in text if c.isspace() or c == "\u200d" or unicodedata.category(c) not in ("Cc", "Cf"))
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
