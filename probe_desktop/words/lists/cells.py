"""What one cell of a list holds, once its markup, bullet, article and notes are off."""

import html
import re
import unicodedata
from collections import Counter
from enum import Enum, auto

from probe_desktop.phrases import one_line
from probe_desktop.words.lists.rows import Row

LONGEST_CELL = 1000
_LONGEST_MEANING = 200
_QUOTES = "\"'“”‘’„«»¿¡ \t\n\u00a0\ufeff"
_LINE_BREAKS = re.compile(r"(?i)</?(?:br|div|p|li)\b[^<>]*>")
_MARKUP = re.compile(r"</?[a-zA-Z][^<>]*>|\[sound:[^\[\]]*\]|\*+|`+|(?<!\w)_+|_+(?!\w)|\u00ad")
_LINK = re.compile(r"\[([^\[\]]*)\]\([^()\s]*\)")
_SYMBOLS = "•·‣\u2190-\u21ff\u25a0-\u27bf\uf000-\uf0ff\ufe0f\U0001f300-\U0001faff"  # with Wingdings and emoji
BULLET = re.compile(
    r"(?:\(?\d[\d.]*+(?:\)|\s?[-–:]\s|\s|(?<=\.))\s*(?=\D)"
    rf"|(?:[a-z][.)]|[A-Z]\)|[-–—*+>]|\[[ xX]\])\s+|[{_SYMBOLS}]\s*)+"
)
_SHORT_CLASS = r"(?:[nvmf]|nm|nf|vt|vi|adj|adv|prep|conj|pron|det|pl|sth|sb|etw|qn|qch)"
_CLASS = (
    r"(?:noun|verbe?|adjective|adverbe?|preposition|pronoun|nom|adjectif|sustantivo|verbo|nomen|adjektiv)"
)
_GRAMMAR = re.compile(rf"(?i)\(?(?:(?:{_SHORT_CLASS}|{_CLASS}|der|die|das)\b[\s.,/&]*)+\)?|\[.*\]|/.*/")
# What a dictionary prints after a word: brackets, its sound, its class and level, or a plural's ending.
NOTE = (
    r"\s*[(\[{][^()\[\]{}]{0,200}[)\]}]|\s+/[^/ ][^/]{0,40}/|[¹²³]"
    rf"|,?\s{_SHORT_CLASS}(?:\.|(?= [-–=]|:|$))(?: [ABC][12]\b)?"
    r"|(?i:,\s*(?:¨?[-–](?! \w)[\w¨/-]*(?:, e[rn]?\b)?|(?:[ens]|der|die|das)(?= [-–=]|:|$)))"
)
_BEFORE_MEANING = re.compile(rf"(?:[-–—:= ]|\[[^\] ]*\]|/[^/ ]+/|\(?{_SHORT_CLASS}\.\)?)+")
_NOTES = re.compile(f"(?:{NOTE})+")
# A capital is a name's, as in `Le Mans` or `LOS ANGELES`, unless the language puts one there.
_ARTICLE = re.compile(
    r"(?:(?:der|die|das|eine?|\(?sich\)?|l[ea]s?|du|de la|des|une?|el|los|un[oa]s?|\(?se\)?"
    r"|D(?:er|ie|as)|(?:L[ea]s?|Une?|El|Los|Una)(?= [a-zà-ÿ])|DER|DIE|DAS|LES?|LA|UN[EA]?|EL)[ /])+(?=\S)"
    r"|(?:de l|[lLs])['’]"
)
_ENGLISH_ARTICLE = re.compile(r"(?:\(?to\)?|an?|the) (?=\S+$)")
_BETWEEN_WORDS = re.compile(
    r"(?:[,;|\t•·]|\s\s|\s[-–/]\s|(?<!\d)\.\s|(?:^|\s)\d+[.)]\s|\s(?:and|et|und|y)\s)\s*"
)
_WORD = re.compile(r"[a-zA-ZÀ-ɏ][a-zA-ZÀ-ɏ'’-]+")


class CellKind(Enum):
    WORD = auto()
    NUMBER = auto()  # or anything else without letters
    GRAMMAR = auto()
    TEXT = auto()


def plain(text: str) -> str:
    """Without markup, a bullet and outer quotes, and cut short if it is very long."""
    text = _without_bullet(text[:LONGEST_CELL].strip(_QUOTES))
    return _without_bullet(without_markup(text))


def without_markup(text: str) -> str:
    text = _MARKUP.sub("", _LINK.sub(r"\1", _LINE_BREAKS.sub("\n", text[:LONGEST_CELL])))
    return unicodedata.normalize("NFC", html.unescape(text)).replace("\u00a0", " ").strip(_QUOTES)


def forms_in(cell: str, *, english_article: bool = True) -> list[str]:
    """`3. **der Hund**, -e` gives `Hund`, and `blanc/blanche` gives both. A phrase is kept whole."""
    if cell.isalpha():
        return [cell[:LONGEST_CELL]]
    text = _NOTES.sub("", plain(cell)).rstrip(".:!?" + _QUOTES) or cell[:LONGEST_CELL]
    forms = [_after(_ARTICLE, form.strip()) for form in _after(_ARTICLE, text).split("/")]
    return [_after(_ENGLISH_ARTICLE, form) for form in forms] if english_article else forms


def is_word(cell: str) -> bool:
    """For a place that should hold a word, where `to run` is one."""
    word, *others = forms_in(cell)
    return bool(_WORD.fullmatch(word)) and not re.search("[,;|]", "".join(others))


def kind_of(cell: str) -> CellKind:
    """Here `a pet` is text, since so many meanings begin like that."""
    if _GRAMMAR.fullmatch(cell[:LONGEST_CELL]):
        return CellKind.GRAMMAR
    if _WORD.fullmatch(forms_in(cell, english_article=False)[0]):
        return CellKind.WORD
    return CellKind.TEXT if any(map(str.isalpha, cell[:LONGEST_CELL])) else CellKind.NUMBER


def column_kinds(rows: list[Row]) -> dict[int, CellKind]:
    """The commonest kind of cell in each column."""
    counts = Counter((column, kind_of(cell)) for row in rows for column, cell in enumerate(row.cells) if cell)
    columns = sorted({column for column, _ in counts})
    return {column: max(CellKind, key=lambda kind: counts[column, kind]) for column in columns}


def words_listed(text: str, *, by_spaces: bool = True) -> list[str]:
    """`cat, sea lion and dog` gives three. Single spaces count only where nothing else parts them."""
    parts = [part.strip() for part in _BETWEEN_WORDS.split(text) if any(map(str.isalpha, part))]
    return parts[0].split() if by_spaces and len(parts) == 1 and not is_word(parts[0]) else parts


def tidy_meaning(text: str) -> str:
    """One short line, without a sound or a word class before it. A tick is no meaning."""
    text = _after(_BEFORE_MEANING, one_line(without_markup(text)))
    if not any(map(str.isalnum, text)):
        return ""
    return text if len(text) <= _LONGEST_MEANING else text[: _LONGEST_MEANING - 1].rstrip() + "…"


def _without_bullet(text: str) -> str:
    return _after(BULLET, text).lstrip(_QUOTES)


def _after(prefix: re.Pattern[str], text: str) -> str:
    return text[found.end() :] if (found := prefix.match(text)) else text
