"""The players' panels, as a view on a `ScoreModel`. The racks are laid over it."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from probe_desktop.ui.board.panel_art import draw_panel
from probe_desktop.ui.board.plates import Plate, plate_for
from probe_desktop.ui.board.score_model import ScoreModel, ScoreRow
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import SMOOTH
from probe_desktop.ui.kit.lists.rows_model import ROW_ROLE, Index
from probe_desktop.ui.kit.lists.still_view import StillView
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look


class ScoreView(StillView):
    def __init__(self, look: Look, model: ScoreModel, racks_each: int, parent: QWidget) -> None:
        super().__init__(look, parent)
        self._scores = model
        self._racks_each = racks_each
        self.pointed_at: int | None = None
        self.setAccessibleName(tr("Scores"))
        self.setModel(model)
        self.setItemDelegate(_PanelDelegate(self))

    def point_at(self, player: int | None) -> None:
        """Outline the panel of whoever is being asked."""
        if player != self.pointed_at:
            self.pointed_at = player
            self.viewport().update()

    def cell_size(self) -> QSize:
        return QSize(self.width(), self.height() // len(self._scores.rows))

    def plate(self, row: int) -> Plate:
        size = self.cell_size()
        cell = QRectF(0, row * size.height(), size.width(), size.height())
        return plate_for(cell, self.look.scale, len(self._scores.rows), self._racks_each)


class _PanelDelegate(QStyledItemDelegate):
    def __init__(self, view: ScoreView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.cell_size()

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        seated: ScoreRow = index.data(ROW_ROLE)
        view = self._view
        painter.setRenderHints(SMOOTH)
        draw_panel(
            painter, view.look, view.plate(index.row()), seated, asked=seated.player == view.pointed_at
        )
