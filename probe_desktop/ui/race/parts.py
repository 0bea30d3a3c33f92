"""What stands under a race's rack: the room's picks, those who have the word, and the best so far."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.phrases import Text
from probe_desktop.storage.header import Emblem
from probe_desktop.story.figures import dotted, number, score_of
from probe_desktop.story.race import Place
from probe_desktop.table.racing.view import RaceView
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import (
    LEFT,
    RIGHT,
    fill_round,
    round_pen,
    smooth_painter,
    write,
    write_wrapped,
)
from probe_desktop.ui.kit.art.pictures import draw_face
from probe_desktop.ui.kit.lists.row_list import band, span
from probe_desktop.ui.kit.text import listed, say, tr
from probe_desktop.ui.kit.theme.look import HEAVY, Look, font_of

_COLUMNS = 5


class _Part(QWidget):
    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._look = look
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            self.draw(painter, QRectF(self.rect()))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


class Bars(_Part):
    """The card that was turned up is green, and the one that was struck out has a line through it."""

    view: RaceView | None = None
    _grown = 1.0

    def show_tally(self, view: RaceView) -> None:
        self.view = view
        self.setAccessibleName(tr("The room’s picks"))
        self.setAccessibleDescription(listed(*(f"{dotted(card)} {count}" for card, count in view.tally)))
        self.update()

    def grow(self, progress: float) -> None:
        self._grown = progress
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        palette, view = self._look.palette, self.view
        for place, (card, count) in enumerate(view.tally if view else ()):
            assert view
            column = span(area, (place + 0.08) / _COLUMNS, (place + 0.92) / _COLUMNS)
            top = 0.72 - 0.52 * self._grown * count / max(1, view.tally[0][1], count)
            colour = {view.turned_up: palette.good, view.struck_out: palette.alarm}.get(card, palette.hover)
            fill_round(painter, band(column, top, 0.72), self._look.px(8), colour)
            write(
                painter, band(column, top - 0.2, top), str(count), font_of(area.height() * 0.14), palette.text
            )
            label = band(column, 0.73, 1)
            write(painter, label, dotted(card), font_of(area.height() * 0.24, HEAVY), palette.text)
            if card == view.struck_out:
                reach = QPointF(label.height() / 2, -label.height() / 4)
                painter.setPen(round_pen(palette.bad, self._look.px(4)))
                painter.drawLine(label.center() - reach, label.center() + reach)


class Solvers(_Part):
    """In the order of joining, which says nothing of who was last."""

    caption = ""
    emblems: Sequence[Emblem] = ()

    def show_faces(self, caption: Text, emblems: Sequence[Emblem]) -> None:
        if (say(caption), emblems) != (self.caption, self.emblems):
            self.caption, self.emblems = say(caption), emblems
            self.setAccessibleName(listed(self.caption, str(len(emblems)) * bool(emblems)))
            self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        palette, room, count = self._look.palette, band(area, 0.28, 1), max(1, len(self.emblems))
        write(
            painter,
            band(area, 0, 0.26),
            self.caption,
            font_of(area.height() * 0.18, HEAVY),
            palette.text,
            RIGHT,
        )
        side, rows = max(
            (min(room.height() / n, room.width() / math.ceil(count / n)), n) for n in range(1, 5)
        )
        side = min(side, room.height() * 0.75)
        for place, emblem in enumerate(self.emblems):
            row, column = divmod(place, math.ceil(count / rows))
            centre = QPointF(room.right() - (column + 0.5) * side, room.top() + (row + 0.5) * side)
            draw_face(painter, emblem, centre, side * 0.46, palette)


class Leaders(_Part):
    places: Sequence[Place] = ()

    def show_places(self, places: Sequence[Place]) -> None:
        self.places = places
        self.setAccessibleName(" ".join(say(score_of(say(place.name), place.points)) for place in places))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        palette, indent = self._look.palette, (_COLUMNS - len(self.places)) / 2
        for order, place in enumerate(self.places):
            column = span(area, (indent + order + 0.03) / _COLUMNS, (indent + order + 0.97) / _COLUMNS)
            fill_round(painter, column, self._look.px(16), palette.panel)
            disc = band(column, 0.05, 0.52)
            draw_face(painter, Emblem(place.colour, place.face), disc.center(), disc.height() / 2, palette)
            write(
                painter,
                band(span(column, 0.04, 0.96), 0.53, 0.75),
                say(place.name),
                font_of(area.height() * 0.17, HEAVY),
                palette.text,
            )
            write(
                painter,
                band(column, 0.75, 0.97),
                number(place.points),
                font_of(area.height() * 0.19, HEAVY),
                palette.accent,
            )


class TeamScores(Leaders):
    """In one line, however long the teams' names are."""

    def draw(self, painter: QPainter, area: QRectF) -> None:
        palette, count = self._look.palette, len(self.places)
        for order, place in enumerate(self.places):
            room = band(span(area, (order + 0.03) / count, (order + 0.97) / count), 0.08, 0.92)
            radius = room.height() * 0.38
            centre = QPointF(room.left() + radius, room.center().y())
            draw_face(painter, Emblem(place.colour, place.face), centre, radius, palette)
            text, font = f"{say(place.name)}\n{number(place.points)}", font_of(radius * 1.1, HEAVY)
            write_wrapped(painter, room.adjusted(2.4 * radius, 0, 0, 0), text, font, palette.text, LEFT)
