"""Works out from the top of a word list whether it is a table, and where its words are."""

import re
from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice
from typing import NamedTuple

from probe_desktop.words.list_text import SEPARATORS, table_rows

_SAMPLE_LETTERS = 65536
_SAMPLE_ROWS = 100
_ROWS_BEFORE_WORDS = 10
_HEADING = re.compile(
    r"(spelling[ _]|vocabulary[ _])?(words?|spellings?|terms?|mots?|palabras?|wort|wörter)( list)?:?",
    re.IGNORECASE,
)


class Doubt(Enum):
    NONE = auto()
    GRID = auto()  # rows of words: most likely all are meant, but it may be a table
    COLUMNS = auto()  # a table, in which more than one column could hold the words


@dataclass(frozen=True)
class Shape:
    separator: str
    top: tuple[str, ...]  # the first row under any titles
    top_line: int
    heading: bool  # the top row holds no words
    columns: tuple[int, ...] = ()  # those to read, from 0; none to read every cell
    doubt: Doubt = Doubt.NONE


class _Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class _Kind(Enum):
    WORD = auto()
    NUMBER = auto()
    TEXT = auto()


def find_shape(text: str) -> Shape:
    samples = {separator: _sample(text, separator) for separator in SEPARATORS}
    separator = max(samples, key=lambda separator: _rows_alike(samples[separator]))
    rows = samples[separator]
    return _headed_table(rows, separator) or _other_table(rows, separator) or _plain_list(rows, separator)


def _sample(text: str, separator: str) -> list[_Row]:
    rows = (_Row(*row) for row in table_rows(text[:_SAMPLE_LETTERS], separator, strict=False))
    return list(islice((row for row in rows if row.filled), _SAMPLE_ROWS))


def _rows_alike(rows: list[_Row]) -> int:
    """How many rows share the commonest number of cells, where that is more than one."""
    return max(Counter(len(row.cells) for row in rows if len(row.cells) > 1).values(), default=0)


def _headed_table(rows: list[_Row], separator: str) -> Shape | None:
    """A table with a column headed "Word" or the like."""
    for row in rows[:-1][:_ROWS_BEFORE_WORDS]:
        headed = {column: cell.lower() for column, cell in enumerate(row.cells) if _HEADING.fullmatch(cell)}
        if headed and len(row.filled) > 1:
            # Below a row of the same kinds of cell, "word" is one more word.
            if any(_kinds(above) == _kinds(row) for above in rows[: rows.index(row)]):
                return None
            # So it is in the middle of a row, among nothing but words in small letters.
            if 0 not in headed and all(cell.isalpha() and cell.islower() for r in rows for cell in r.filled):
                return None
            doubt = Doubt.COLUMNS if len(set(headed.values())) > 1 else Doubt.NONE
            return Shape(separator, tuple(row.cells), row.line, True, tuple(headed), doubt)
    return None


def _other_table(rows: list[_Row], separator: str) -> Shape | None:
    """A table that shows by a column of numbers or sentences, or by capitals over small letters."""
    wide = [row for row in rows if len(row.filled) > 1]
    if len(wide) < 2 or _rows_alike(rows) < 0.7 * (len(rows) - rows.index(wide[0])):
        return None
    kinds = _column_kinds(wide[1:])
    numbered = [column for column, kind in kinds.items() if kind is _Kind.NUMBER]

    def above_the_numbers(row: _Row) -> bool:
        return bool(numbered) and all(_kinds(row).get(column) is not _Kind.NUMBER for column in numbered)

    def titles(row: _Row, below: _Row) -> bool:
        """A title with a separator in it, as opposed to a heading over a row that says "n/a"."""
        shorter = len(row.filled) < len(below.filled)
        wordier = _Kind.TEXT in _kinds(row).values() and _Kind.TEXT not in _kinds(below).values()
        return above_the_numbers(below) and (shorter or (wordier and all(map(str.isalpha, below.filled))))

    while len(wide) > 2 and titles(wide[0], wide[1]):
        del wide[0]
    top, body = wide[0], wide[1:]
    worded = tuple(column for column, kind in kinds.items() if kind is _Kind.WORD)
    capitals = all(cell[0].isupper() for cell in top.filled) and any(
        all(cell.islower() for row in body for cell in row.cells[column : column + 1] if cell)
        for column in worded
    )
    if not worded or (len(worded) == len(kinds) and not capitals):
        return None
    heading = capitals or any(_kinds(top).get(column, kind) is not kind for column, kind in kinds.items())
    doubt = Doubt.COLUMNS if len(worded) > 1 else Doubt.NONE
    return Shape(separator, tuple(top.cells), top.line, heading, worded, doubt)


def _plain_list(rows: list[_Row], separator: str) -> Shape:
    if not rows:
        return Shape(separator, (), 1, False)
    doubt = Doubt.GRID if sum(len(row.filled) > 1 for row in rows) > 1 else Doubt.NONE
    for index, row in enumerate(rows[:-1][:_ROWS_BEFORE_WORDS]):
        if len(row.filled) == 1 and _HEADING.fullmatch(row.filled[0]):
            return Shape(separator, tuple(row.cells), row.line, True, doubt=doubt)
        # Right below a word, "word" is one more; below a title or a gap, it is the heading.
        if all(map(str.isalpha, row.filled)) and (index or rows[1].line == row.line + 1):
            break
    top = rows[0]
    titled = len(top.filled) > 1 and not all(map(str.isalpha, top.filled))
    return Shape(
        separator, tuple(top.cells), top.line, titled and len(rows) > 2 and doubt is Doubt.NONE, doubt=doubt
    )


def _kinds(row: _Row) -> dict[int, _Kind]:
    return {column: _kind(cell) for column, cell in enumerate(row.cells) if cell}


def _kind(cell: str) -> _Kind:
    if any(map(str.isdigit, cell)):
        return _Kind.NUMBER
    return _Kind.WORD if len(cell) > 1 and len(cell.split()) == 1 else _Kind.TEXT


def _column_kinds(rows: list[_Row]) -> dict[int, _Kind]:
    """The commonest kind of cell in each column."""
    counts: dict[int, Counter[_Kind]] = {}
    for row in rows:
        for column, kind in _kinds(row).items():
            counts.setdefault(column, Counter())[kind] += 1
    return {column: max(_Kind, key=counts[column].__getitem__) for column in sorted(counts)}
