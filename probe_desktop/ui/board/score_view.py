"""The players' panels, as a view on a `ScoreModel`. The racks are laid over it."""

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from probe_desktop.ui.board.plates import Plate, plate_for
from probe_desktop.ui.board.score_model import ScoreModel, Standing
from probe_desktop.ui.kit.art.badges import draw_badge
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import (
    LEFT,
    RIGHT,
    SMOOTH,
    fill_round,
    outline_round,
    write,
    write_wrapped,
)
from probe_desktop.ui.kit.lists.rows_model import ROW_ROLE, Index
from probe_desktop.ui.kit.lists.still_view import StillView
from probe_desktop.ui.kit.text import dotted, number, tr
from probe_desktop.ui.kit.theme.look import HEAVY, Look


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
        self._look = view.look

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.cell_size()

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        standing: Standing = index.data(ROW_ROLE)
        look, palette, unit = self._look, self._look.palette, self._look.scale
        plate = self._view.plate(index.row())
        painter.setRenderHints(SMOOTH)
        fill_round(painter, plate.panel, 16 * unit, palette.panel)
        border = (palette.accent, 3 * unit) if standing.player == self._view.pointed_at else (palette.line, 1)
        outline_round(painter, plate.panel, 15 * unit, *border)
        for tray in plate.trays:
            fill_round(painter, tray, 11 * unit, palette.tray)

        name = plate.name.translated(0, 14 * unit if plate.wide and not standing.misses else 0)
        centre = QPointF(name.left() + 9 * unit, name.center().y())
        draw_badge(painter, standing.badge, centre, 9 * unit, palette.badges[standing.badge])
        name_font = look.font(23 if plate.wide else 18)
        write(painter, name.adjusted(27 * unit, 0, 0, 0), standing.name, name_font, palette.text, LEFT)
        score_font = look.font(48 if plate.wide else 35, HEAVY)
        write(
            painter,
            plate.score,
            number(standing.score),
            score_font,
            palette.text,
            RIGHT if plate.wide else LEFT,
        )
        if standing.misses:
            misses = tr("Said no to  {cards}", cards=" ".join(dotted(standing.misses)))
            write_wrapped(
                painter, plate.misses, misses, look.font(15 if plate.wide else 13), palette.muted, LEFT
            )
        if standing.status:
            self._paint_status(painter, plate.status, standing.status)

    def _paint_status(self, painter: QPainter, room: QRectF, text: str) -> None:
        font, padding = self._look.font(13, HEAVY), room.height() * 0.4
        pill = QRectF(room)
        pill.setLeft(
            max(room.left(), room.right() - QFontMetricsF(font).horizontalAdvance(text) - 2 * padding)
        )
        fill_round(painter, pill, pill.height() / 2, self._look.palette.accent)
        write(
            painter, pill.adjusted(padding / 2, 0, -padding / 2, 0), text, font, self._look.palette.on_accent
        )
