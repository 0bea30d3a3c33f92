"""The scores through a game. It is also the slider that picks a position."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPixmap, QPolygonF, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QSlider

from probe_desktop.storage.header import Emblem
from probe_desktop.story.figures import number
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import (
    RIGHT,
    faded,
    fill_round,
    outline_round,
    picture_of,
    round_pen,
    smooth_painter,
    write,
    write_whole,
)
from probe_desktop.ui.kit.art.pictures import draw_face
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import HEAVY, REGULAR, Look

_DASHES = (Qt.PenStyle.SolidLine, Qt.PenStyle.DashLine, Qt.PenStyle.DotLine, Qt.PenStyle.DashDotLine)
_MOST_GRID_STEPS = 4
_GRID_POINTS = 50


class ScoreChart(QSlider):
    def __init__(self, look: Look, scores: Sequence[tuple[int, ...]], emblems: Sequence[Emblem]) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setMaximum(len(scores) - 1)
        self._look, self._scores, self._emblems = look, scores, emblems
        self._lowest, self._highest = min(map(min, scores)), max(_GRID_POINTS, *map(max, scores))
        self._marks: list[tuple[int, int, bool]] = []
        self._picture: QPixmap | None = None  # all but the cursor
        self.setAccessibleName(tr("Scores, move by move"))
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        look.changed.connect(self._redraw)

    def mark(self, marks: list[tuple[int, int, bool]]) -> None:
        """Flag each (position, player, whether it is their best move)."""
        self._marks = marks
        self._redraw()

    def point(self, position: int, score: float) -> QPointF:
        plot = self._plot()
        height = (score - self._lowest) / (self._highest - self._lowest)
        return QPointF(
            plot.left() + plot.width() * position / max(1, self.maximum()),
            plot.bottom() - plot.height() * height,
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        plot = self._plot()
        self.setValue(round((event.position().x() - plot.left()) / plot.width() * self.maximum()))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._redraw()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        palette, unit, now = self._look.palette, self._look.scale, self.value()
        if self._picture is None:
            self._picture = picture_of(self._draw, QSizeF(self.size()), self.devicePixelRatioF())
        with smooth_painter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
            cursor = QRectF(self.point(now, 0).x() - unit, 6 * unit, 2 * unit, self.height() - 12 * unit)
            fill_round(painter, cursor, unit, faded(palette.text, 0.7))
            for emblem, score in zip(self._emblems, self._scores[now], strict=True):
                draw_face(painter, emblem, self.point(now, score), 14 * unit, palette)
            if self.hasFocus():
                outline_round(painter, QRectF(self.rect()), 15 * unit, palette.accent, 2 * unit)

    def _plot(self) -> QRectF:
        unit = self._look.scale
        return QRectF(self.rect()).adjusted(56 * unit, 18 * unit, -22 * unit, -18 * unit)

    def _redraw(self) -> None:
        self._picture = None
        self.update()

    def _draw(self, painter: QPainter, area: QRectF) -> None:
        look, palette, unit = self._look, self._look.palette, self._look.scale
        fill_round(painter, area, 16 * unit, palette.panel)
        outline_round(painter, area, 15 * unit, palette.line, 1)
        self._draw_grid(painter)
        # A long game has many moves to a pixel, and Qt is slow to stroke a line that crosses itself.
        last = self.maximum()
        shown = [*range(0, last, max(1, last // max(1, self.width()))), last]
        for player, (badge, _) in enumerate(self._emblems):
            painter.setPen(round_pen(palette.badges[badge], 2.4 * unit, _DASHES[badge % len(_DASHES)]))
            painter.drawPolyline(QPolygonF([self.point(at, self._scores[at][player]) for at in shown]))
        for position, player, best in self._marks:
            flag = QRectF(0, 0, 14 * unit, 14 * unit)
            flag.moveCenter(self.point(position, self._scores[position][player]))
            colour, ink = (palette.good, palette.panel) if best else (palette.alarm, palette.on_alarm)
            fill_round(painter, flag, 7 * unit, colour)
            write(painter, flag, "+" if best else "!", look.font(11, HEAVY), ink)

    def _draw_grid(self, painter: QPainter) -> None:
        look, plot = self._look, self._plot()
        step = _GRID_POINTS * math.ceil((self._highest - self._lowest) / _MOST_GRID_STEPS / _GRID_POINTS)
        for score in range(math.ceil(self._lowest / step) * step, self._highest + 1, step):
            y = round(self.point(0, score).y())
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), QColor(look.palette.line))
            label = QRectF(look.px(4), y - look.px(9), plot.left() - look.px(18), look.px(18))
            write_whole(painter, label, number(score), look.font(13, REGULAR), look.palette.muted, RIGHT)
