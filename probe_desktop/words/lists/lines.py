"""The rows of a list that is no table: a line's start, and its end."""

import re
from collections.abc import Iterable, Iterator

from probe_desktop.words.lists.cells import BULLET, NOTE, CellKind, is_word, kind_of, plain, words_listed
from probe_desktop.words.lists.rows import PROSE, ListLayout, ListRows, Row

_DIVIDER = r":|=>?|->|[→–—\t\n]|--+|\.{3,}|…|\s-|-\s|\s\s|\s(?=[^\0-\u036f])"
_WEAK_DIVIDER = r"(?<!\bMr)(?<!\bMrs)\.\s|\s/\s"
_START = rf"((?>{NOTE}|.)+?)"  # never ends inside a note
_SPLITS = [
    re.compile(rf"(?s){_START}(\s*(?:{_DIVIDER})[\s–—→-]*+)(.+)"),
    re.compile(rf"{_START}({_WEAK_DIVIDER})(.+)"),
    re.compile(r"([^()]+)( \()([^()]{4,})\)\.?"),
    re.compile(rf"(\S+(?:{NOTE})++)(\s*)(\w.*)"),
]
_LAST_SPLIT = re.compile(rf"(.+)(?:{_DIVIDER}|{_WEAK_DIVIDER})\s*(\S.*)")
_LABEL = re.compile(r"^[^,;:]{1,40}:")
_SMALL_WORD = r"an?|the|to|of|in|for|with|that|and|or|l[ea]s?|une?|de|et|qui|el|que|y|der|die|das|und|zu"
_BROKEN_OFF = re.compile(rf"(?:[,;]| (?:{_SMALL_WORD})|^.{{60,}}[^.!?])$")


def split_line(row: Row) -> Row:
    """`otter - a river animal` gives two cells. Any bullet stays, since a title has none."""
    if row.cells[0].isalpha():
        return row
    bullet, text = "• " * bool(BULLET.match(row.cells[0].lstrip())), plain(row.cells[0])
    splits = [found.groups() for split in _SPLITS if (found := split.fullmatch(text))]
    splits = [parts for parts in splits if kind_of(parts[2]) is not CellKind.GRAMMAR or parts[1] != " ("]
    if not splits:
        return row
    start, divider, end = next((parts for parts in splits if is_word(parts[0])), splits[0])
    return row._replace(cells=[bullet + start.strip(), end], divider=divider)


def line_rows(lines: Iterable[Row], sample: list[Row], columns: tuple[int, ...] | None) -> ListRows:
    """Each of `lines` has one cell. `columns` is the person's answer, which says where to part it."""
    listed = [split_line(row).cells for row in sample if not row.why]
    phrases = [cells for cells in listed if len(cells) == 1 and " " in cells[0] and not is_word(cells[0])]
    layout = ListLayout.SPACED if len(phrases) > len(listed) / 2 else ListLayout.LINES
    if columns == ():
        return ListRows(layout, (row if row.why else _every_word(row) for row in lines))
    return ListRows(layout, _ends_of_lines(lines, layout, from_end=columns == (1,)))


def _every_word(row: Row) -> Row:
    return row._replace(cells=words_listed(_LABEL.sub("", row.cells[0])) or row.cells)


def _ends_of_lines(lines: Iterable[Row], layout: ListLayout, *, from_end: bool) -> Iterator[Row]:
    """A line that is indented, or that finishes the meaning above it, has no start of its own."""
    margin, unfinished = None, False
    for row in lines:
        text = row.cells[0]
        indent = len(text.removesuffix(text.lstrip()).expandtabs())
        if row.why:
            yield row
        elif margin is not None and indent > margin + 1:
            yield Row(row.line, ["", text.strip()])
        else:
            row = _part(row, layout, from_end=from_end)
            runs_on = unfinished and len(row.cells) == 1 and text[0].islower()
            yield row._replace(why=PROSE) if runs_on else row
            margin = indent
            unfinished = (runs_on or len(row.cells) > 1) and bool(_BROKEN_OFF.search(text[-200:]))


def _part(line: Row, layout: ListLayout, *, from_end: bool) -> Row:
    row, text = split_line(line), line.cells[0]
    if len(row.cells) > 1:
        is_deep = from_end and not all(map(is_word, words_listed(row.cells[1], by_spaces=False)))
        last = _LAST_SPLIT.fullmatch(plain(text)) if is_deep else None
        return row._replace(cells=[last[1], last[2]]) if last else row
    if layout is ListLayout.SPACED and not is_word(text) and (words := plain(text).split()):
        first = 2 if is_word(" ".join(words[:2])) else 1  # with its article
        cut = len(words) - 1 if from_end else first
        return row._replace(cells=[" ".join(words[:cut]), " ".join(words[cut:])])
    return row
