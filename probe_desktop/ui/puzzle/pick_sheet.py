"""A list to pick one thing from: an earlier day, or words to practise."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from probe_desktop.ui.kit.art.paint import LEFT, RIGHT, write
from probe_desktop.ui.kit.controls.basic import Button
from probe_desktop.ui.kit.controls.layout import Frame, centred, row
from probe_desktop.ui.kit.lists.row_list import RowList, span
from probe_desktop.ui.kit.lists.rows_model import DescribedRows
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import REGULAR, Look

_ROW_HEIGHT = 46
_ROWS_SHOWN = 9.5  # part of a row shows that there are more


@dataclass(frozen=True)
class Pick:
    title: str
    note: str
    action: Callable[[], object]
    lit: bool = False

    def describe(self) -> str:
        return f"{self.title}. {self.note}"


class _PickList(RowList[Pick]):
    row_height = _ROW_HEIGHT

    def paint_row(self, painter: QPainter, area: QRectF, item: Pick) -> None:
        look, palette = self.look, self.look.palette
        write(painter, span(area, 0, 0.58), item.title, look.font(17), palette.text, LEFT)
        colour = palette.accent if item.lit else palette.muted
        write(painter, span(area, 0.6, 1), item.note, look.font(15, REGULAR), colour, RIGHT)


class PickSheet(Sheet):
    def __init__(self, look: Look, title: str, picks: list[Pick]) -> None:
        super().__init__(look, title)
        self.first_focus = self.picks = _PickList(look, DescribedRows(Pick.describe), title)
        self.picks.show_rows(picks, current=0)
        self.picks.clicked.connect(self._pick)
        self.picks.entered.connect(self._pick)
        rows = Frame(look, row(look, self.picks), height=min(len(picks), _ROWS_SHOWN) * _ROW_HEIGHT + 8)
        self.lay_out(rows, centred(look, Button(tr("Cancel"), self.reject)), width=880)

    def _pick(self) -> None:
        if self.isVisible() and (pick := self.picks.current):
            self.close_and(pick.action)
