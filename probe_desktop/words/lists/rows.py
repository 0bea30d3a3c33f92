"""What every format of list is turned into."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from probe_desktop.phrases import Phrase

MAX_BYTES = 20_000_000
SAMPLE_SIZE = 100  # rows, and cells of a row, from which a list's layout is judged
TITLE = Phrase("A title or a heading.")
COMMENT = Phrase("A comment.")
NO_WORD = Phrase("No word to take here.")
PROSE = Phrase("Part of a sentence or a meaning.")


class Row(NamedTuple):
    line: int
    cells: list[str]
    why: Phrase | None = None  # why it holds no word of the list, where the format itself shows that
    is_heading: bool = False  # the format marks it as one
    divider: str = ""  # what parted a line's start from its end
    beside: "Row | None" = None  # the line of its other cell, where each has one

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class ListLayout(Enum):
    TABLE = auto()
    LINES = auto()  # two columns: what stands before a dash or the like, and what follows it
    SPACED = auto()  # the same, but only single spaces part them, so it is never clear where


class ListRows(NamedTuple):
    layout: ListLayout
    rows: Iterable[Row]  # to be read once, since there may be millions
    separator: str = ", "  # joins the cells of a meaning that was left unquoted
