"""Which column of a file to read."""

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter

from probe_desktop.ui.kit.art.paint import outline_round, write
from probe_desktop.ui.kit.lists.row_list import RowList, band
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import REGULAR, Look
from probe_desktop.words.list_shape import Doubt, Shape

_Option = tuple[tuple[int, ...], str]  # the columns, and what stands at their top


def _title(columns: tuple[int, ...]) -> str:
    numbers = ", ".join(str(column + 1) for column in columns)
    return tr("Column {number}", number=numbers) if columns else tr("Every cell")


class _OptionsModel(RowsModel[_Option]):
    def describe(self, item: _Option) -> str:
        return f"{_title(item[0])} {item[1]}".strip()


class ColumnPicker(RowList[_Option]):
    """Taking the focus picks nothing: it takes a click, an arrow key or Space."""

    picked = Signal()
    row_height = 48
    row_width = 108

    def __init__(self, look: Look) -> None:
        super().__init__(look, _OptionsModel([]), tr("Column to read"))
        self.setWrapping(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.selectionModel().selectionChanged.connect(self.picked)
        self.entered.connect(self._pick_current)
        look.changed.connect(self._rescale)
        self._rescale()

    @property
    def columns(self) -> tuple[int, ...] | None:
        """None until something is picked, and empty for every cell."""
        return next((self.source.rows[index.row()][0] for index in self.selectedIndexes()), None)

    def offer(self, shape: Shape, picked: tuple[int, ...] | None) -> None:
        if not shape.columns and shape.doubt is Doubt.NONE:
            choices: list[tuple[int, ...]] = [()]
        else:
            numbers = range(max(len(shape.top), max(shape.columns, default=0) + 1))
            # The likely columns come first, since a wide table does not fit.
            choices = [
                (column,) for column in sorted(numbers, key=lambda column: column not in shape.columns)
            ]
            choices = list(dict.fromkeys([*([] if picked is None else [picked]), *choices, ()]))
        options = [(c, " ".join(shape.top[c[0] : c[0] + 1]) if c else "") for c in choices]
        self.blockSignals(True)
        self.show_rows(options, current=None if picked is None else 0)
        self.blockSignals(False)
        self.setVisible(len(options) > 1)

    def paint_row(self, painter: QPainter, area: QRectF, item: _Option) -> None:
        look, (columns, top) = self.look, item
        if columns == self.columns:
            outline_round(
                painter,
                area.adjusted(-look.px(7), look.px(3), look.px(7), -look.px(3)),
                look.px(7),
                look.palette.text,
                1,
            )
        write(
            painter, band(area, 0.1, 0.52) if top else area, _title(columns), look.font(14), look.palette.text
        )
        write(painter, band(area, 0.5, 0.9), top, look.font(13, REGULAR), look.palette.muted)

    def _pick_current(self) -> None:
        self.setCurrentIndex(self.currentIndex())

    def _rescale(self) -> None:
        self.setFixedHeight(self.look.px(self.row_height) + 2)
