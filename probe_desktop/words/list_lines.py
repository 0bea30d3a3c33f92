"""Reads a list that is no table, line by line: bare words, words with their meanings, or a Hunspell file."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from itertools import chain, pairwise
from typing import NamedTuple

from probe_desktop.phrases import Phrase
from probe_desktop.words.list_entry import (
    LONGEST_ENTRY,
    Entry,
    is_grammar,
    plain,
    read_entry,
    without_bullet,
    without_english_article,
)
from probe_desktop.words.list_text import is_rule, lines

BESIDE = ":"  # as a separator: whatever parts a word from its meaning
TITLE = Phrase("A title or a heading.")
COMMENT = Phrase("A comment.")
_SAMPLE_LETTERS = 8192
_PROSE = Phrase("Part of a sentence or a meaning.")
_CELL = re.compile(r"(?:\([^()\n]{0,80}\)|[^\t;,| \n]| (?! ))++")
_COUNTED = re.compile(r"(\S{1,80}) [\d.]+")
_SPACED = re.compile(r"[^\W\d]+(?: [^\W\d]+)+\.?")
_ALTERNATIVES = re.compile(r"[^\W\d]{3,12}(?:/[^\W\d]{3,12})+")
_PART_OF_A_COURSE = re.compile(
    r"(week|unit|lesson|list|woche|lektion|semaine|leçon|semana|unidad) \d+", re.IGNORECASE
)
_NEW_ENTRY = re.compile(r"\d|[^\W\d]+ [-–—] ")
_FRONT_MATTER = re.compile(r"---\n(?:.*\n){1,30}?---\n")
_WORD_FIELD = re.compile(r"(?im)^[-*# ]{0,6}(?:word|term|mot|palabra|wort)\**:\** (?=\S+$)")
_LABEL = re.compile(r"[^,;:\t]{1,40}:\s+")
_FIELD = re.compile(
    r"(?P<meaning>meaning|d[eé]finition|definición|sens|significado|bedeutung|translation)"
    r"|e[xj][ae]mpl[eo]s?|beispiel|sentence|usage|syn[oó]nym\w*|antonym\w*"
    r"|pronunciation|part of speech|notes?",
    re.IGNORECASE,
)


class Manner(Enum):
    BARE = auto()  # mostly words alone
    GLOSSED = auto()  # a word and its meaning on each line
    STACKED = auto()  # a word, with its meaning on the lines below
    GROUPS = auto()  # `Pets: cat, dog, fish`, where either side could be the list
    SPACED = auto()  # `cat small pet`, where every word could be meant, or only the first
    COUNTED = auto()  # `cat 5120`
    HUNSPELL = auto()


class Found(NamedTuple):
    line: int
    text: str
    meaning: str = ""
    why: Phrase | None = None  # why it is no word of the list


def without_trappings(text: str) -> str:
    """Without Markdown's front matter, or a `Word:` before every word. Each line keeps its number."""
    if (matter := _FRONT_MATTER.match(text)) and ":" in matter[0]:
        text = "\n" * matter[0].count("\n") + text[matter.end() :]
    return _WORD_FIELD.sub("", text) if len(_WORD_FIELD.findall(text[:LONGEST_ENTRY])) > 1 else text


def find_manner(sample: list[str]) -> Manner:
    filled = [line.strip() for line in sample if line.strip() and not is_rule(line)]
    if filled and filled[0].isdigit() and any(re.match(r"[^\s/]+/\S", line) for line in filled):
        return Manner.HUNSPELL
    if sum(bool(_COUNTED.fullmatch(line)) for line in filled) > 0.7 * len(filled):
        return Manner.COUNTED
    entries = [read_entry(line.lstrip("#")) for line in filled]
    if _is_stacked(entries):
        return Manner.STACKED
    listed = [(line, entry) for line, entry in zip(filled, entries, strict=True) if not line.startswith("#")]
    glossed = [(line, entry.meaning) for line, entry in listed if entry.meaning and not _is_lined_up(line)]
    spaced = sum(bool(_SPACED.fullmatch(entry.word)) for _, entry in listed if not entry.meaning)
    if spaced > 1 and spaced >= 0.8 * len(listed):
        return Manner.SPACED
    if not glossed or len(glossed) < 0.3 * len(listed) or len(listed) > len(glossed) == 1:
        return Manner.BARE
    groups = sum(_is_group(line, meaning) for line, meaning in glossed)
    return Manner.GROUPS if groups > len(glossed) / 2 else Manner.GLOSSED


def after_label(text: str) -> str:
    """`Week 1: cat` gives `cat`."""
    return text[label.end() :] if (label := _LABEL.match(text)) else text


def read_lines(text: str, manner: Manner, first_line: int) -> Iterator[Found]:
    numbered = ((number, line.rstrip()) for number, line in enumerate(lines(text), 1) if not line.isspace())
    if manner is Manner.HUNSPELL:
        return _hunspell_words(numbered)
    if manner is Manner.COUNTED:
        return (
            Found(n, found[1] if (found := _COUNTED.fullmatch(line)) else plain(line)) for n, line in numbered
        )
    if manner is Manner.SPACED:
        numbered = (
            (number, line if "#" in line else without_bullet(line).replace(" ", "\t"))
            for number, line in numbered
        )
    if manner is Manner.STACKED:
        return _stacked_words(numbered)
    fields = _fields(map(read_entry, text[:_SAMPLE_LETTERS].splitlines()))
    return _words(numbered, manner, first_line, fields)


def cells_of(text: str) -> Iterator[Entry]:
    """A list typed by hand may mix its separators, or leave a quote open."""
    for cell in _CELL.finditer(text):
        entry = read_entry(cell[0])
        yield from map(Entry, entry.word.split("/")) if _ALTERNATIVES.fullmatch(entry.word) else [entry]


def _words(
    numbered: Iterator[tuple[int, str]], manner: Manner, first_line: int, fields: set[str]
) -> Iterator[Found]:
    begun, indent = manner is not Manner.BARE, None  # the indent of the last word, if it had a meaning
    for number, line in numbered:
        if line.isalpha() and number >= first_line:  # the commonest line, in lists of millions
            begun, indent = True, None
            yield Found(number, line[:LONGEST_ENTRY])
            continue
        if line.lstrip().startswith("#") or is_rule(line):
            yield Found(number, line[:LONGEST_ENTRY], why=COMMENT)
            continue
        line, *comment = re.split(r"(?<=[\s,;])#", line, maxsplit=1)
        word, meaning = read_entry(line)
        if (
            number < first_line
            or _PART_OF_A_COURSE.fullmatch(meaning)
            or (meaning and not begun and ":" in line.partition(meaning)[0] and not _is_group(line, meaning))
        ):
            yield Found(number, plain(line), why=TITLE)
        elif word in fields or (indent is not None and _continues(line, indent)):
            yield Found(number, plain(line), why=_PROSE)
        elif meaning and (manner is Manner.GLOSSED or not (_is_group(line, meaning) or _is_lined_up(line))):
            indent = _indent(line)
            yield Found(number, without_english_article(word), meaning)
        else:
            for found in _loose_words(number, line, Entry(word, meaning), manner):
                begun = begun or found.text.isalpha()
                yield found
        yield from (Found(number, f"#{text[:LONGEST_ENTRY]}", why=COMMENT) for text in comment)


def _indent(line: str) -> int:
    return len(line.removesuffix(line.lstrip()).expandtabs())


def _continues(line: str, indent: int) -> bool:
    """Whether it belongs to the meaning above, at `indent`. One stray space says nothing."""
    return _indent(line) > indent + 1 and not _NEW_ENTRY.match(line.lstrip())


def _loose_words(number: int, line: str, entry: Entry, manner: Manner) -> Iterator[Found]:
    word, meaning = entry
    if word.isalpha() and not meaning and len(line) < LONGEST_ENTRY:
        yield Found(number, word)
        return
    line = without_bullet(line)
    if _is_lined_up(line):
        line = re.sub(" [-–] ", ",", line)
    if (words := after_label(line)) != line:
        yield Found(number, plain(line.removesuffix(words)), why=TITLE)
    sizes = [len(entry.word.split()) for entry in cells_of(words[:LONGEST_ENTRY])]
    # Among meanings, any phrase shows that a line is one. Among bare words it may be `sea lion`.
    if len(sizes) > 1 and max(sizes) > (1 if manner is Manner.GLOSSED else 3):
        yield Found(number, plain(words), why=_PROSE)
    else:
        yield from (Found(number, *entry) for entry in cells_of(words))


def _stacked_words(numbered: Iterator[tuple[int, str]]) -> Iterator[Found]:
    waiting = None  # a word whose meaning is yet to come
    for (number, line), (_, below) in pairwise(chain(numbered, [(0, "end")])):
        entry = read_entry(line.lstrip("# ").removesuffix(":"))
        field = _FIELD.fullmatch(entry.word) if entry.meaning else None
        heading = line.startswith("#")
        # A word alone is the meaning of the one above it, unless it has a meaning of its own.
        if _is_alone(entry) and (heading or not waiting or not _is_alone(read_entry(below.lstrip("# ")))):
            if waiting:
                yield waiting
            waiting = Found(number, entry.word)
        elif waiting and not heading and not is_rule(line) and (not field or field["meaning"]):
            yield waiting._replace(meaning=entry.meaning if field else without_bullet(line))
            waiting = None
        else:
            yield Found(number, plain(line), why=COMMENT if heading else _PROSE)
    if waiting:
        yield waiting


def _hunspell_words(numbered: Iterator[tuple[int, str]]) -> Iterator[Found]:
    """The stems alone: their flags mean nothing without the affix file."""
    next(numbered)  # the count
    abbreviation, mixed_case = Phrase("An abbreviation."), False
    for number, line in numbered:
        stem = re.split(r"[/\t]| \w\w:", line[:LONGEST_ENTRY], maxsplit=1)[0].strip()
        mixed_case = mixed_case or (stem.isalpha() and not stem.isupper())
        if not stem or stem.startswith("#"):
            yield Found(number, plain(line), why=COMMENT)
        else:
            yield Found(number, stem, why=abbreviation if mixed_case and stem.isupper() else None)


def _is_stacked(entries: list[Entry]) -> bool:
    """Two words below a word say nothing, since they may be `sea lion`."""
    fields, explained, unexplained = _fields(entries), 0, 0
    for entry, below in pairwise(entries):
        if _is_alone(entry) and len(entry.word) > 1:
            foreign = max(below.word, default="") > "\u036f"
            explained += below.word in fields or foreign or len(below.word.split()) > 2
            unexplained += _is_alone(below) or (bool(below.meaning) and below.word not in fields)
    return explained > 1 and explained >= 2 * unexplained


def _fields(entries: Iterable[Entry]) -> set[str]:
    """Labels such as `Example:`, which show themselves by coming again."""
    counts = Counter(word for word, meaning in entries if meaning and _FIELD.fullmatch(word))
    return {word for word, count in counts.items() if count > (1 if word.istitle() else 3)}


def _is_alone(entry: Entry) -> bool:
    return entry.word.isalpha() and not entry.meaning and max(entry.word) <= "\u036f"


def _is_group(line: str, meaning: str) -> bool:
    words = [entry.word for entry in cells_of(meaning)]
    listed = len(words) > 2 and "," in meaning and sum(map(str.isalpha, words)) > 0.75 * len(words)
    return listed and ":" in line.partition(meaning)[0]


def _is_lined_up(line: str) -> bool:
    """Nothing but words, between runs of spaces or between several dashes."""
    line = re.sub(r"\b\d{1,6}[.)]\s*", "", line[:LONGEST_ENTRY]).strip()
    dashed = re.split(" [-–] ", line)
    cells = dashed if len(dashed) > 2 and not is_grammar(dashed[1] or "n") else re.split(r"\s{2,}", line)
    return len(cells) > 1 and all(_is_alone(read_entry(cell)) for cell in cells)
