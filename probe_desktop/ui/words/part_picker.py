"""Which part of a file to read: one of its columns, or one of its sheets."""

from typing import Generic, NamedTuple, TypeVar

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from probe_desktop.ui.kit.art.paint import outline_round, write
from probe_desktop.ui.kit.lists.row_list import RowList, band
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import REGULAR, Look
from probe_desktop.words.lists.columns import ColumnChoice
from probe_desktop.words.lists.rows import ListLayout

Value = TypeVar("Value")
Columns = tuple[int, ...]


class Part(NamedTuple, Generic[Value]):
    value: Value
    title: str
    note: str = ""


class _PartsModel(RowsModel[Part[Value]]):
    def describe(self, item: Part[Value]) -> str:
        return f"{item.title} {item.note}".strip()


class PartPicker(RowList[Part[Value]]):
    """Taking the focus picks nothing: it takes a click, an arrow key or Space."""

    picked = Signal()
    row_height = 48
    row_width = 108

    def __init__(self, look: Look, name: str) -> None:
        super().__init__(look, _PartsModel([]), name)
        self.setWrapping(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self.picked)
        self.entered.connect(self._pick_current)
        look.changed.connect(self._rescale)
        self._rescale()
        self.hide()

    @property
    def value(self) -> Value | None:
        return next((self.source.rows[index.row()].value for index in self.selectedIndexes()), None)

    def offer(self, parts: list[Part[Value]], picked: Value | None = None) -> None:
        places = (place for place, part in enumerate(parts) if part.value == picked)
        self.blockSignals(True)
        self.show_rows(parts, current=next(places, None))
        self.blockSignals(False)
        self.setVisible(len(parts) > 1)

    def paint_row(self, painter: QPainter, area: QRectF, item: Part[Value]) -> None:
        look, ink = self.look, self.look.palette.text
        if item.value == self.value:
            ring = area.adjusted(-look.px(7), look.px(3), look.px(7), -look.px(3))
            outline_round(painter, ring, look.px(7), ink, 1)
        write(painter, band(area, 0.1, 0.52) if item.note else area, item.title, look.font(14), ink)
        write(painter, band(area, 0.5, 0.9), item.note, look.font(13, REGULAR), look.palette.muted)

    def _pick_current(self) -> None:
        self.setCurrentIndex(self.currentIndex())

    def _rescale(self) -> None:
        self.setFixedHeight(self.look.px(self.row_height) + 2)


def word_parts(choice: ColumnChoice) -> list[Part[Columns]]:
    """The likely columns come first, since a wide table does not fit. No columns means every cell."""
    if choice.layout is not ListLayout.TABLE:
        titles = {(0,): tr("At the start"), (1,): tr("At the end"), (): tr("Every word")}
        parts = [Part(ends, title, _example(choice, ends)) for ends, title in titles.items()]
        return parts if len(choice.top) > 1 or choice.layout is ListLayout.SPACED else parts[:1]
    likely: list[Columns] = [(column,) for column in choice.words] or [()]
    return _column_parts(choice, likely, tr("Every cell"))


def meaning_parts(choice: ColumnChoice) -> list[Part[Columns]]:
    """The chosen one comes first."""
    if choice.layout is not ListLayout.TABLE or not choice.words:
        return []
    parts = _column_parts(choice, [choice.meanings], tr("No meanings"))
    return [part for part in parts if part.value != choice.words]


def _column_parts(choice: ColumnChoice, first: list[Columns], title_of_none: str) -> list[Part[Columns]]:
    offered = dict.fromkeys([*first, *((column,) for column in range(len(choice.top))), ()])
    return [
        Part(columns, tr("Column {number}", number=columns[0] + 1), _example(choice, columns))
        if columns
        else Part(columns, title_of_none)
        for columns in offered
    ]


def _example(choice: ColumnChoice, columns: Columns) -> str:
    return " ".join(choice.top_cell(columns[0]).split())[:40] if columns else ""
