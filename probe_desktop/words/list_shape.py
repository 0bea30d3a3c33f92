"""Works out from the top of a word list whether it is a table, and where its words and meanings are."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import islice

from probe_desktop.words.list_entry import (
    is_grammar,
    plain,
    read_entry,
    without_bullet,
    without_english_article,
)
from probe_desktop.words.list_lines import BESIDE, Manner, after_label, find_manner
from probe_desktop.words.list_text import BAR, SEPARATORS, SPACE, SPACES, Row, lines, table_rows

_SAMPLE_LETTERS = 65536
_SAMPLE_ROWS = 100
_ROWS_BEFORE_WORDS = 10
_MOST_TITLES_LIKE_WORDS = 2
_WORD_HEADING = re.compile(
    r"((spelling|vocabulary|vocab|target|head|key)[ _]?)?"
    r"(words?|spellings?|terms?|lemma|vocab(ulary)?|mots?|terme|palabras?|término|wort|wörter|begriff|vokabel)"
    r"( list)?:?",
    re.IGNORECASE,
)
_MEANING_HEADING = re.compile(
    r"mean|d[eé]fini|^def\b|clue|gloss|descri|expl[ai]|^sens|signifi|bedeutung|erkl|translation|tradu|übersetz"
    r"|^(back|english|anglais|inglés|englisch|french|français|spanish|español|german|deutsch)$",
    re.IGNORECASE,
)
_ONE_WORD = re.compile(r"[a-zA-ZÀ-ɏ][a-zA-ZÀ-ɏ'’-]+")


class Doubt(Enum):
    NONE = auto()
    GRID = auto()  # rows of words: most likely all are meant, but it may be a table
    COLUMNS = auto()  # a table, in which more than one column could hold the words


@dataclass(frozen=True)
class Shape:
    separator: str  # BESIDE where a line's two columns are a word and what follows it
    top: tuple[str, ...]  # the first row under any titles
    top_line: int
    heading: bool  # the top row holds no words
    columns: tuple[int, ...] = ()  # those to read, from 0; none to read every cell
    doubt: Doubt = Doubt.NONE
    glosses: tuple[int, ...] = ()  # the columns that could hold meanings, the likeliest first
    manner: Manner = Manner.BARE


class _Kind(Enum):
    WORD = auto()
    NUMBER = auto()
    GRAMMAR = auto()
    TEXT = auto()


def find_shape(text: str) -> Shape:
    text = text[:_SAMPLE_LETTERS]
    samples = {separator: _sample(text, separator) for separator in SEPARATORS}
    separator = max(samples, key=lambda separator: _rows_alike(samples[separator]))
    if any(row.underlined for row in samples[BAR]):
        separator = BAR
    elif _rows_alike(samples["\t"]) > _rows_alike(samples[separator]) / 2:  # meanings have commas too
        separator = "\t"
    rows = samples[separator]
    manner = find_manner(list(islice(lines(text), 3 * _SAMPLE_ROWS)))
    table = _headed_table(rows, separator)
    if not table and (manner in (Manner.BARE, Manner.STACKED) or separator in ("\t", BAR)):
        table = _other_table(rows, separator) or _pairs(rows, separator, text)
    if table and manner is not Manner.HUNSPELL:
        return replace(table, glosses=_glosses(table, rows))
    if manner is Manner.GROUPS:
        line, entry = next((n, e) for n, e in enumerate(map(read_entry, lines(text)), 1) if e.meaning)
        return Shape(BESIDE, entry, line, False, (0, 1), Doubt.COLUMNS, (1,))
    if manner is Manner.SPACED:
        top = _sample(text, SPACE)[0]
        return Shape(SPACE, tuple(top.cells), top.line, False, (0, 1), Doubt.COLUMNS, (1,), manner)
    if manner is not Manner.BARE:
        return Shape(separator, (), _first_line(rows), False, manner=manner)
    return _plain_list(rows, separator)


def is_word_heading(cell: str) -> bool:
    return bool(_WORD_HEADING.fullmatch(cell))


def meaning_columns(headings: Sequence[str]) -> tuple[int, ...]:
    return tuple(column for column, cell in enumerate(headings) if _MEANING_HEADING.search(cell))


def _sample(text: str, separator: str) -> list[Row]:
    rows = (_tidied(row, separator) for row in table_rows(text, separator, strict=False))
    return list(islice((row for row in rows if row.filled and not is_comment(row)), _SAMPLE_ROWS))


def _tidied(row: Row, separator: str) -> Row:
    """The commas of `der Hund, -e` and of `dog - a pet, a friend` part no cells."""
    cells = [plain(cell) for cell in row.cells]
    at_a_comma = separator in ",;" or (separator == SPACES and cells[0].endswith(","))
    if at_a_comma and read_entry(whole := f"{separator} ".join(cells)).word.isalpha():
        cells = [whole]
    return row._replace(cells=cells)


def is_comment(row: Row) -> bool:
    """A column of numbers may be headed `#`."""
    return row.filled[0].startswith("#") and (row.filled[0] != "#" or len(row.filled) == 1)


def _rows_alike(rows: list[Row]) -> int:
    """How many rows share the commonest number of cells, where that is more than one."""
    return max(Counter(len(row.cells) for row in rows if len(row.cells) > 1).values(), default=0)


def _is_regular(rows: list[Row]) -> bool:
    wide = [row for row in rows if len(row.filled) > 1]
    above = rows[: rows.index(wide[0])] if wide else rows
    titles = sum(read_entry(row.filled[0]).word.isalpha() for row in above) <= _MOST_TITLES_LIKE_WORDS
    return bool(wide) and titles and len(wide) >= 0.7 * (len(rows) - len(above))


def _first_line(rows: list[Row]) -> int:
    """Below a heading such as `Word - Meaning`."""
    for row in rows[:_ROWS_BEFORE_WORDS]:
        word, meaning = read_entry(" ".join(row.filled))
        if is_word_heading(word) and len(meaning.split()) == 1 and _MEANING_HEADING.search(meaning):
            return row.line + 1
    return 1


def _headed_table(rows: list[Row], separator: str) -> Shape | None:
    """A table with a column headed "Word" or the like, or one whose heading is underlined."""
    underlined = [row for row in rows if row.underlined]
    tops = [row for row in rows[:_ROWS_BEFORE_WORDS] if row is not rows[-1] or meaning_columns(row.cells)]
    for row in underlined or tops:
        headed = {column: cell.lower() for column, cell in enumerate(row.cells) if is_word_heading(cell)}
        if headed and (len(row.filled) > 1 or row.underlined):
            # Below a row of the same kinds of cell, "word" is one more word.
            if not underlined and any(_kinds(above) == _kinds(row) for above in rows[: rows.index(row)]):
                return None
            # So it is in the middle of a row, among nothing but words in small letters.
            small = all(cell.isalpha() and cell.islower() for r in rows for cell in r.filled)
            if 0 not in headed and small and not underlined:
                return None
            doubt = Doubt.COLUMNS if len(set(headed.values())) > 1 else Doubt.NONE
            return Shape(separator, tuple(row.cells), row.line, True, tuple(headed), doubt)
    for top in underlined[:1]:
        if worded := _worded([row for row in rows if len(row.cells) > 1 and not row.underlined]):
            doubt = Doubt.COLUMNS if len(worded) > 1 else Doubt.NONE
            return Shape(separator, tuple(top.cells), top.line, True, worded, doubt)
    return None


def _other_table(rows: list[Row], separator: str) -> Shape | None:
    """A table that shows by a column of numbers or sentences, or by capitals over small letters."""
    wide = [row for row in rows if len(row.filled) > 1]
    if not _is_regular(rows) or (
        len(wide) < 2 and (separator in ",;" or _Kind.TEXT is _kind(wide[0].filled[0]))
    ):
        return None
    kinds = _column_kinds(wide[1:] or wide)
    numbered = [column for column, kind in kinds.items() if kind is _Kind.NUMBER]

    def above_the_numbers(row: Row) -> bool:
        return bool(numbered) and all(_kinds(row).get(column) is not _Kind.NUMBER for column in numbered)

    def titles(row: Row, below: Row) -> bool:
        """A title with a separator in it, as opposed to a heading over a row that says "n/a"."""
        shorter = len(row.filled) < len(below.filled)
        wordier = _Kind.TEXT in _kinds(row).values() and _Kind.TEXT not in _kinds(below).values()
        return above_the_numbers(below) and (shorter or (wordier and all(map(str.isalpha, below.filled))))

    while len(wide) > 2 and titles(wide[0], wide[1]):
        del wide[0]
    top, body = wide[0], wide[1:]
    named = any(_MEANING_HEADING.search(cell) and len(cell.split()) == 1 for cell in top.cells[1:])
    capitals = all(cell[0].isupper() for cell in top.filled) and any(
        all(cell.islower() for row in body for cell in row.cells[column : column + 1] if cell)
        for column, kind in kinds.items()
        if kind is _Kind.WORD
    )
    unlike = {kind for column, kind in kinds.items() if _kinds(top).get(column, kind) is not kind}
    # One word above sentences may be a short meaning, so it is a heading only if it looks like one.
    titled = all(cell[0].isupper() for cell in top.filled) and not all(r.filled[0][0].isupper() for r in body)
    heading = bool(body) and (
        capitals or named or bool(unlike & {_Kind.NUMBER, _Kind.GRAMMAR}) or (titled and bool(unlike))
    )
    worded = _worded(body if heading else wide)
    if not worded or (len(worded) == len(kinds) and not heading):
        return None
    if separator in (",", ";") and _rows_alike(rows) < 0.7 * len(wide) and kinds.get(1) is _Kind.WORD:
        return None  # words between commas, some of them phrases
    doubt = Doubt.COLUMNS if len(worded) > 1 else Doubt.NONE
    return Shape(separator, tuple(top.cells), top.line, heading, worded, doubt)


def _pairs(rows: list[Row], separator: str, text: str) -> Shape | None:
    """Two columns of words are often a word and its translation, unless they were typed as `cat, dog`."""
    wide = [row for row in rows if len(row.filled) > 1]
    if len(wide) < 2 or not _is_regular(rows) or any(len(row.filled) > 2 for row in wide):
        return None
    if separator in (",", ";") and f"{separator} " in text:
        return None
    if any(without_bullet(row.filled[1]) != row.filled[1] for row in wide):  # numbered down both columns
        return None
    columns = tuple(_column_kinds(wide))
    return Shape(separator, tuple(wide[0].cells), wide[0].line, False, columns, Doubt.COLUMNS)


def _plain_list(rows: list[Row], separator: str) -> Shape:
    if not rows:
        return Shape(separator, (), 1, False)
    doubt = Doubt.GRID if sum(len(row.filled) > 1 for row in rows) > 1 else Doubt.NONE
    for index, row in enumerate(rows[:-1][:_ROWS_BEFORE_WORDS]):
        if len(row.filled) == 1 and is_word_heading(row.filled[0]):
            return Shape(separator, tuple(row.cells), row.line, True, doubt=doubt)
        # Right below a word, "word" is one more; below a title or a gap, it is the heading.
        if all(map(str.isalpha, row.filled)) and (index or rows[1].line == row.line + 1):
            break
    top = rows[0]
    heading = (
        (_is_title(top) or _heads_empty_columns(top, rows[1:])) and len(rows) > 2 and doubt is Doubt.NONE
    )
    return Shape(separator, tuple(top.cells), top.line, heading, doubt=doubt)


def _is_title(row: Row) -> bool:
    """`Animals, week 3` is one, and `apple, ice cream` is not."""
    kinds = [_kind(after_label(cell)) for cell in row.filled]
    begins_the_list = kinds[0] is _Kind.WORD and row.filled[0].islower() and _Kind.NUMBER not in kinds
    return len(kinds) > 1 and set(kinds) != {_Kind.WORD} and not begins_the_list


def _heads_empty_columns(top: Row, body: list[Row]) -> bool:
    """As on a worksheet, where `Look, Say, Cover, Write` stands over words and boxes to fill."""
    capitals = len(top.filled) > 2 and all(cell[0].isupper() for cell in top.filled)
    return capitals and all(len(row.cells) == len(top.cells) and len(row.filled) == 1 for row in body)


def _worded(rows: list[Row]) -> tuple[int, ...]:
    """The columns of words, with any before them that has words among its phrases."""
    kinds = _column_kinds(rows)
    worded = [column for column, kind in kinds.items() if kind is _Kind.WORD]
    return tuple(
        column
        for column, kind in kinds.items()
        if column in worded
        or (
            kind is _Kind.TEXT
            and column <= min(worded, default=0)
            and sum(_has_word(row, column) for row in rows) >= len(rows) / 4
        )
    )


def _has_word(row: Row, column: int) -> bool:
    cells = filter(None, row.cells[column : column + 1])
    return any(_kind(without_english_article(cell)) is _Kind.WORD for cell in cells)


def _glosses(table: Shape, rows: list[Row]) -> tuple[int, ...]:
    if table.heading:
        return meaning_columns(table.top)
    body = [row for row in rows if row.line >= table.top_line and len(row.cells) > table.columns[0]]
    columns = [column for column, kind in _column_kinds(body).items() if kind in (_Kind.WORD, _Kind.TEXT)]
    for column in [column for column in columns if column not in table.columns][:1]:
        words = (read_entry(row.cells[table.columns[0]]).word.lower() for row in body)
        beside = (" ".join(row.cells[column : column + 1]).lower() for row in body)
        if (
            sum(word in re.findall(r"\w+", cell) for word, cell in zip(words, beside, strict=True))
            >= len(body) / 4
        ):
            return ()  # a column that uses the words holds examples
    return tuple(columns)


def _kinds(row: Row) -> dict[int, _Kind]:
    return {column: _kind(cell) for column, cell in enumerate(row.cells) if cell}


def _kind(cell: str) -> _Kind:
    if is_grammar(cell):
        return _Kind.GRAMMAR
    word, meaning = read_entry(cell)
    if _ONE_WORD.fullmatch(word) and len(meaning.split()) < 3:  # a longer one makes the cell a definition
        return _Kind.WORD
    return _Kind.NUMBER if any(map(str.isdigit, cell)) and len(cell.split()) < 4 else _Kind.TEXT


def _column_kinds(rows: list[Row]) -> dict[int, _Kind]:
    """The commonest kind of cell in each column."""
    counts: dict[int, Counter[_Kind]] = {}
    for row in rows:
        for column, kind in _kinds(row).items():
            counts.setdefault(column, Counter())[kind] += 1
    return {column: max(_Kind, key=counts[column].__getitem__) for column in sorted(counts)}
