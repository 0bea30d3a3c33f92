"""Goes through a list's rows with the chosen columns. Every row gives a word, or a reason why not."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from probe_desktop.phrases import Phrase
from probe_desktop.words.lists.cells import forms_in, is_word, plain, words_listed
from probe_desktop.words.lists.columns import ColumnChoice
from probe_desktop.words.lists.headings import title_lines
from probe_desktop.words.lists.lines import split_line
from probe_desktop.words.lists.rows import NO_WORD, TITLE, ListLayout, ListRows, Row

_BETWEEN_COMMAS = re.compile(r"(?:[^,;]|, ?[-¨])++")  # but not that of `Hund, -e`
_TOTALS = re.compile(r"(?:(Sub)?[Tt]otals?|TOTALS?|Summe|Gesamt):? [\W\d]+")


class ListEntry(NamedTuple):
    row: Row
    text: str  # whatever stands in the word's place, which may be no word
    meaning: str = ""
    why: Phrase | None = None  # why it is no word of the list
    example: str = ""


def entries_of(table: ListRows, sample: list[Row], choice: ColumnChoice) -> Iterator[ListEntry]:
    """`table.rows` are those after the `sample`."""
    titles, noted = title_lines(sample, choice.words), {*choice.words, *choice.meanings, *choice.examples}
    noted |= {0} if choice.numbered else set()
    in_another_table = False
    for row in chain(sample, table.rows):
        if row.is_heading and row.line > choice.top_line:
            in_another_table = any(
                plain(row.cell(column)) != choice.top_cell(column) for column in choice.words
            )
        why = row.why or (TITLE if row.line in titles else _why_no_words(row, choice))
        if in_another_table and not why:
            why = Phrase("Under a different heading.")
        cells = [] if why else _word_cells(row, choice, table.separator)
        if not cells:
            yield ListEntry(row, " ".join(row.filled), why=why or NO_WORD)
            continue
        example = _example_in(row, choice, table.separator) if choice.examples else ""
        for cell, meaning in cells:
            entries = _entries_in(row, cell, meaning, choice)
            yield from (entry._replace(example=example) for entry in entries) if example else entries
        for column, cell in enumerate(row.cells[: len(choice.top)] if choice.words and row.cells[1:] else ()):
            if cell and column not in noted:
                noted.add(column)
                yield ListEntry(
                    row, cell, why=Phrase("All of column {number} is left out.", number=column + 1)
                )


def _why_no_words(row: Row, choice: ColumnChoice) -> Phrase | None:
    if choice.heading and (row.line <= choice.top_line or row.is_heading):
        return TITLE
    if len(row.cells) == 1:
        return None
    if choice.heading and all(plain(row.cell(column)) == name for column, name in enumerate(choice.top)):
        return TITLE
    return Phrase("A row of totals.") if _TOTALS.fullmatch(" ".join(row.filled)) else None


def _word_cells(row: Row, choice: ColumnChoice, separator: str) -> list[tuple[str, str]]:
    """Each cell that should hold a word, with its meaning."""
    if not choice.words:
        return [(word.strip(), "") for cell in row.filled for word in _BETWEEN_COMMAS.findall(cell)]
    column, width = choice.words[0], len(choice.top)
    if choice.numbered and len(row.filled) < width and is_word(row.cells[0]):  # with no number, it slid left
        return [(row.cells[0], "")] if len(row.filled) == 1 else []
    meaning = row.cell(choice.meanings[0]) if choice.meanings else ""
    if any(row.cells[width:]):  # a separator was left unquoted, which moves every cell after it
        if column > choice.numbered:
            return []
        if choice.meanings == (width - 1,):
            meaning = separator.join(filter(None, row.cells[width - 1 :]))
    return [(row.cells[column], meaning)] if row.cell(column) else []


def _example_in(row: Row, choice: ColumnChoice, separator: str) -> str:
    """Only the last column can take the cells that an unquoted separator adds."""
    column, width = choice.examples[0], len(choice.top)
    if not any(row.cells[width:]):
        return row.cell(column)
    return separator.join(filter(None, row.cells[column:])) if column == width - 1 else ""


def _entries_in(row: Row, cell: str, meaning: str, choice: ColumnChoice) -> Iterator[ListEntry]:
    if cell.isalpha():
        yield ListEntry(row, cell, meaning)
        return
    after_a_label = choice.layout is ListLayout.LINES and choice.words == (1,)
    if after_a_label and len(words := words_listed(cell, by_spaces=False)) > 1:
        yield from (ListEntry(row, forms_in(word)[0]) for word in words)
        return
    parts = split_line(Row(row.line, [cell]))
    word, *others = forms_in(parts.cells[0])
    yield ListEntry(row, word, meaning or parts.cell(1))
    for other in others:
        yield ListEntry(row, other, why=Phrase("Only the first form of a word is taken."))
