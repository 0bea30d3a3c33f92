"""Reads a list of words from a file as people save them: plain lines, or a spreadsheet's export."""

import csv
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from probe_desktop.errors import ProbeError
from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.phrases import Phrase
from probe_desktop.words.language import Language
from probe_desktop.words.list_shape import Doubt, Shape, find_shape
from probe_desktop.words.list_text import loose_cells, read_text, table_rows

MOST_SKIPS_KEPT = 2000
_FEWEST_LETTERS = 2
_CELLS_PER_REPORT = 64
_SETS_OF_WORDS = 251
_TOTALS = re.compile(r"(Sub)?[Tt]otals?:?|TOTALS?:?|Summe:?|Gesamt:?")
_Cell = tuple[int, str, Phrase | None]  # its line, its text, and why it is no word of the list


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    why: Phrase


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]  # as cards, in the file's order
    skipped: tuple[Skipped, ...]  # the first `MOST_SKIPS_KEPT`
    skipped_count: int
    shape: Shape


class UnclearColumn(ProbeError):
    """More than one column of a table could hold the words. Read it again with a shape that says which."""

    def __init__(self, path: Path, shape: Shape) -> None:
        names = ", ".join(
            f"{column + 1} (“{cell}”)" for column, cell in enumerate(shape.top) if column in shape.columns
        )
        super().__init__(
            f"{path}, line {shape.top_line}: The words could be in any of the columns {names}. "
            "Head just one of them “Word”."
        )
        self.shape = shape


def read_word_list(
    path: Path,
    language: Language,
    shape: Shape | None = None,
    progress: Callable[[float], None] = lambda _: None,
) -> WordList:
    """`shape` overrules what the file seems to be, and may then give no words. `progress` is called often."""
    text = read_text(path)
    used = shape or find_shape(text)
    if used.doubt is Doubt.COLUMNS and not shape:
        raise UnclearColumn(path, used)
    try:
        word_list = _gather(text, used, language, progress)
    except csv.Error as error:
        raise ProbeError(f"{path}, {error}") from None
    if not word_list.words and not shape:
        raise ProbeError(
            Phrase("{path}: No words found. Put one on each line, or separate them with commas.", path=path)
        )
    return word_list


def problem_with(cards: str, language: Language) -> Phrase | None:
    """Why these cards could be laid under no rules at all."""
    if strays := cards.lstrip(language.alphabet.letters):
        if len(cards.split()) > 1:
            return Phrase("More than one word.")
        return Phrase("There is no card for “{letter}”.", letter=strays[0])
    if len(cards) > RACK_SIZE:
        return Phrase("A rack holds only {count} cards.", count=RACK_SIZE)
    if len(cards) < _FEWEST_LETTERS:
        return Phrase("A word needs at least {count} letters.", count=_FEWEST_LETTERS)
    return None


def _gather(text: str, shape: Shape, language: Language, progress: Callable[[float], None]) -> WordList:
    words: list[str] = []
    # One set of millions would hold up every other thread each time that it grew, and when it was freed.
    seen: list[set[str]] = [set() for _ in range(_SETS_OF_WORDS)]
    skipped: list[Skipped] = []
    skipped_count, lines = 0, text.count("\n") + 1
    for count, (line, cell, why) in enumerate((_table_cells if shape.columns else _list_cells)(text, shape)):
        if count % _CELLS_PER_REPORT == 0:
            progress(line / lines)
        if not cell:
            continue
        cards = cell.upper()
        if not cell.isascii() or cards.lstrip(language.alphabet.letters):  # most cells need no slow folding
            cards = language.to_cards(cell)
        why = why or problem_with(cards, language)
        alike = seen[hash(cards) % _SETS_OF_WORDS]
        if why or cards in alike:
            skipped_count += 1
            if len(skipped) < MOST_SKIPS_KEPT:
                skipped.append(Skipped(line, cell, why or Phrase("Already in the list.")))
        else:
            alike.add(cards)
            words.append(cards)
    for alike in seen:
        alike.clear()
        progress(1.0)
    return WordList(tuple(words), tuple(skipped), skipped_count, shape)


def _list_cells(text: str, shape: Shape) -> Iterator[_Cell]:
    title, first_line = Phrase("A title or a heading."), shape.top_line + shape.heading
    comment, comment_line = Phrase("A comment."), 0
    for line, cell in loose_cells(text):
        if cell.startswith("#"):
            comment_line = line
        yield line, cell, title if line < first_line else comment if line == comment_line else None


def _is_totals(cells: list[str]) -> bool:
    """Beside a definition, or alone, "total" is a word like any other."""
    label, *others = list(filter(None, cells)) or [""]
    return bool(_TOTALS.fullmatch(label) and others) and not any(map(str.isalpha, "".join(others)))


def _table_cells(text: str, shape: Shape) -> Iterator[_Cell]:
    title, first_line = Phrase("A title or a heading."), shape.top_line + shape.heading
    noted = set(shape.columns)
    for line, cells in table_rows(text, shape.separator, strict=True):
        if line < shape.top_line:
            yield line, " ".join(filter(None, cells)), title
            continue
        why = title if line < first_line or (shape.heading and tuple(cells) == shape.top) else None
        if _is_totals(cells):
            why = Phrase("A row of totals.")
        for column, cell in enumerate(cells):
            if column in shape.columns:
                yield line, cell, why
            elif cell and column not in noted:
                noted.add(column)
                yield line, cell, Phrase("All of column {number} is left out.", number=column + 1)
