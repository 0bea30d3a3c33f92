"""A rating, game by game."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QSizePolicy

from probe_desktop.storage.rating import RUNG_RATINGS, Form
from probe_desktop.story.levels import level_name
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import RIGHT, inset, outline_round, round_pen, smooth_painter, write
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.text import say
from probe_desktop.ui.kit.theme.look import REGULAR, Look
from probe_desktop.ui.progress.wording import charted, summary

_SMALLEST_RANGE = 100  # so that a steady rating looks steady
_LABELS_WIDTH = 76
_MOST_LINES = 3  # or their names would overlap


class Plot:
    """Fits a person's latest ratings, and any `also`, into an area."""

    def __init__(self, area: QRectF, form: Form, *also: float) -> None:
        self._area, self._ratings = area, charted(form)
        lowest, highest = min(*self._ratings, *also), max(*self._ratings, *also)
        self._middle, self._range = (lowest + highest) / 2, max(_SMALLEST_RANGE, highest - lowest)

    def y(self, rating: float) -> float:
        return self._area.center().y() - self._area.height() * (rating - self._middle) / self._range

    def draw(self, painter: QPainter, look: Look) -> None:
        step, colour = self._area.width() / (len(self._ratings) - 1), QColor(look.palette.accent)
        points = [QPointF(self._area.left() + at * step, self.y(r)) for at, r in enumerate(self._ratings)]
        painter.setPen(round_pen(colour, 2.4 * look.scale))
        painter.drawPolyline(QPolygonF(points))
        painter.setBrush(colour)
        painter.drawEllipse(points[-1], 2.6 * look.scale, 2.6 * look.scale)


class RatingChart(Label):
    """Over a line for characters nearby. Its text is not painted: a screen reader says it."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self._form: Form | None = None
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def plot(self, form: Form, title: str) -> None:
        self._form = form
        self.setText(f"{title}. {summary(form)}")
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if self._form is None:
            return
        look, palette, whole = self._look, self._look.palette, QRectF(self.rect())
        area = inset(whole, look.px(10)).adjusted(look.px(_LABELS_WIDTH), 0, 0, 0)
        levels = _levels_around(charted(self._form))
        plot = Plot(area, self._form, *levels.values())
        with smooth_painter(self) as painter:
            for level, rating in levels.items():
                y = round(plot.y(rating))
                painter.fillRect(QRectF(area.left(), y, area.width(), 1), QColor(palette.line))
                label = QRectF(0, y - look.px(9), area.left() - look.px(8), look.px(18))
                write(painter, label, say(level_name(level)), look.font(12, REGULAR), palette.muted, RIGHT)
            plot.draw(painter, look)
            if self.hasFocus():
                outline_round(painter, whole, look.px(8), palette.accent, look.px(2))


def _levels_around(ratings: list[float]) -> dict[str, int]:
    """Some of the characters that the line crosses, with the next above it and below."""
    lowest = max((rung for rung in RUNG_RATINGS.values() if rung <= min(ratings)), default=0)
    highest = min((rung for rung in RUNG_RATINGS.values() if rung > max(ratings)), default=max(ratings))
    nearby = [(rung, rating) for rung, rating in RUNG_RATINGS.items() if lowest <= rating <= highest]
    return dict(nearby[:: math.ceil(len(nearby) / _MOST_LINES)])
