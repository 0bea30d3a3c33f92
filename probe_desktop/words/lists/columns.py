"""The chooser: picks a list's columns of words and of meanings from its top rows, or asks."""

import re
from dataclasses import dataclass, replace

from probe_desktop.errors import ProbeError
from probe_desktop.phrases import Phrase
from probe_desktop.words.lists.cells import (
    CellKind,
    column_kinds,
    forms_in,
    is_word,
    kind_of,
    plain,
    words_listed,
)
from probe_desktop.words.lists.headings import (
    find_heading,
    first_full_row,
    is_example_heading,
    is_meaning_heading,
    is_word_heading,
)
from probe_desktop.words.lists.rows import SAMPLE_SIZE, ListLayout, Row


@dataclass(frozen=True)
class ColumnAnswers:
    """What a person said about a list. None leaves it to the chooser. Columns count from 0."""

    words: tuple[int, ...] | None = None  # no columns means every cell
    meanings: tuple[int, ...] | None = None  # one column, or none
    heading: bool | None = None


@dataclass(frozen=True)
class ColumnChoice:
    layout: ListLayout
    top: tuple[str, ...]  # the heading, or else a row that shows what each column holds
    top_line: int
    heading: bool
    words: tuple[int, ...]  # one column, or none for every cell
    meanings: tuple[int, ...] = ()
    numbered: bool = False  # the first column holds numbers
    examples: tuple[int, ...] = ()  # one column of sentences that use the words, or none

    def top_cell(self, column: int) -> str:
        return self.top[column] if column < len(self.top) else ""


class UnclearColumn(ProbeError):
    """The words could be in several places, the likeliest of which are `choice.words`."""

    def __init__(self, source: object, choice: ColumnChoice) -> None:
        top = [choice.top_cell(column)[:40] for column in range(SAMPLE_SIZE)]
        if choice.layout is ListLayout.TABLE:
            reason = Phrase(
                "{path}, line {line}: The words could be in any of the columns {names}.",
                path=source,
                line=choice.top_line,
                names=", ".join(f"{column + 1} (“{top[column]}”)" for column in choice.words[:10]),
            )
        else:
            reason = Phrase(
                "{path}: The words could be at the start of each line (“{first}”), at its end (“{last}”), "
                "or all along it.",
                path=source,
                first=top[0],
                last=top[1],
            )
        super().__init__(reason)
        self.choice = choice


def choose_columns(
    layout: ListLayout, sample: list[Row], answers: ColumnAnswers, source: object
) -> ColumnChoice:
    """Raises `UnclearColumn`."""
    rows = [row._replace(cells=row.cells[:SAMPLE_SIZE]) for row in sample if not row.why]
    is_table = layout is ListLayout.TABLE
    heading = None if answers.heading is False else find_heading(rows, is_table=is_table)
    if answers.heading and rows and not heading:
        heading = first_full_row(rows) if is_table else rows[0]
    body = [row for row in rows if not heading or row.line > heading.line]
    top = heading or first_full_row(rows)
    width = len(top.cells) if heading and is_table else max((len(row.cells) for row in rows), default=0)
    names = tuple(plain(top.cell(column)) for column in range(width))
    kinds = column_kinds([row for row in body if len(row.filled) > 1] or body)
    named = tuple(column for column, name in enumerate(names) if heading and is_word_heading(name))
    likely = named or (_likely_columns(body, kinds) if is_table else _likely_ends(layout, body))
    if heading and not named and [n for n, name in enumerate(names) if is_meaning_heading(name)] == [*likely]:
        likely = tuple(range(width))  # the only words stand under "Meaning"
    numbered = is_table and kinds.get(0) is CellKind.NUMBER
    choice = ColumnChoice(layout, names, top.line, bool(heading), likely, (), numbered)
    if answers.words is not None:
        choice = replace(choice, words=answers.words)
    elif len(likely) > 1:
        raise UnclearColumn(source, choice)
    meanings = _meaning_columns(choice, body, kinds) if answers.meanings is None else answers.meanings
    choice = replace(choice, meanings=tuple(column for column in meanings if column not in choice.words)[:1])
    return replace(choice, examples=_example_columns(choice, body, kinds)[:1])


def _likely_columns(body: list[Row], kinds: dict[int, CellKind]) -> tuple[int, ...]:
    """Any text left of the words may be the list itself, in phrases, and the words their meanings."""
    words = [column for column, kind in kinds.items() if kind is CellKind.WORD]
    worded = [row for row in body if any(map(is_word, row.filled))]
    if len(worded) == 1 and len(words) > 2 and all(len(cell.split()) < 3 for cell in worded[0].cells):
        return ()  # `cat, dog, fish`
    texts = [column for column, kind in kinds.items() if kind in (CellKind.WORD, CellKind.TEXT)]
    return tuple(dict.fromkeys([*texts[:1], *words])) or (0,)


def _likely_ends(layout: ListLayout, body: list[Row]) -> tuple[int, ...]:
    """In `dog - perro` the start is the word. A phrase or a repeated label there leaves it open."""
    starts = {plain(row.cells[0]) for row in body if is_word(row.cells[0]) and not _may_end_in_words(row)}
    parted = [row for row in body if len(row.cells) > 1]
    is_open = layout is ListLayout.SPACED or sum(map(_may_end_in_words, parted)) > len(starts) / 2
    return (0, 1) if is_open or len(starts) < len(parted) / 2 else (0,)


def _may_end_in_words(row: Row) -> bool:
    """As in `Pets: cat, dog, fish`, `cat - dog - fish`, or words that only a gap or an indent parts."""
    words = words_listed(row.cell(1), by_spaces=False)
    if not words or any(kind_of(word) is not CellKind.WORD for word in words):
        return False
    is_run = row.divider.isspace() or row.divider in row.cells[1] or (":" in row.divider and len(words) > 2)
    return not is_word(row.cells[0]) or (bool(row.divider) and is_run)


def _meaning_columns(choice: ColumnChoice, body: list[Row], kinds: dict[int, CellKind]) -> list[int]:
    """The likeliest first."""
    if not choice.words:
        return []
    others = sorted(set(range(len(choice.top))) - {*choice.words}, key=lambda c: (c < choice.words[0], c))
    if choice.layout is not ListLayout.TABLE:
        return others
    if choice.heading:
        return [column for column in others if is_meaning_heading(choice.top[column])]
    texts = [column for column in others if kinds.get(column) in (CellKind.WORD, CellKind.TEXT)]
    return [] if texts and _holds_examples(body, texts[0], choice.words[0]) else texts


def _example_columns(choice: ColumnChoice, body: list[Row], kinds: dict[int, CellKind]) -> tuple[int, ...]:
    if choice.layout is not ListLayout.TABLE or not choice.words:
        return ()
    taken = {*choice.words, *choice.meanings}
    texts = [c for c in range(len(choice.top)) if c not in taken and kinds.get(c) is not CellKind.NUMBER]
    if choice.heading:
        return tuple(column for column in texts if is_example_heading(choice.top[column]))
    return tuple(
        c for c in texts if kinds.get(c) is CellKind.TEXT and _holds_examples(body, c, choice.words[0])
    )


def _holds_examples(rows: list[Row], column: int, words: int) -> bool:
    """Whether its sentences use the words of the column `words`."""

    def uses_its_word(row: Row) -> bool:
        return forms_in(row.cell(words))[0].lower() in re.findall(r"\w+", plain(row.cell(column)).lower())

    return sum(map(uses_its_word, rows)) >= len(rows) / 2
