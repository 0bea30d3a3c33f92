"""Each player on a stage: their face, their score and their racks."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.pictures import CROWN
from probe_desktop.storage.header import Emblem
from probe_desktop.story.figures import dotted, number
from probe_desktop.story.juniors import HELPED
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.board.rack_view import BareRackView
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import (
    LEFT,
    RIGHT,
    faded,
    fill_round,
    outline_round,
    smooth_painter,
    write,
    write_wrapped,
)
from probe_desktop.ui.kit.art.pictures import draw_face, draw_picture
from probe_desktop.ui.kit.text import listed, tr
from probe_desktop.ui.kit.theme.look import HEAVY, Look, font_of

_TALLEST_LINE, _LONG, _TALL, _BESIDE = 50, 900, 160, 250  # units


class PlayerPlate(QWidget):
    def __init__(self, look: Look, models: TableModels, player: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._look, self._scores, self.player = look, models.scores, player
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.views = [BareRackView(look, rack, self, values=False) for rack in models.racks[player]]
        self._sizes: list[int] = []
        self.speaker: Emblem | None = None  # of the scene on show
        for number_, view in enumerate(self.views, 1):
            view.setAccessibleName(tr("{name}, rack {number}", name=models.names[player], number=number_))
            view.rack.dataChanged.connect(self._follow_racks)
        models.scores.dataChanged.connect(self._follow_scores)
        self._follow_scores()

    def score_centre(self) -> QPoint:
        line = self._line
        below = QPointF(line.left() + line.height(), line.center().y() + line.height())
        centre = below if self._is_long else QPointF(line.right() - line.height(), line.center().y())
        return self.mapToParent(centre.toPoint())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_racks()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        look, seated, whole = self._look, self._scores.of(self.player), QRectF(self.rect())
        palette, radius = look.palette, self._face_radius
        lit = self.speaker == seated.emblem if self.speaker else seated.status
        with smooth_painter(self) as painter:
            fill_round(painter, whole, look.px(16), palette.tray)
            outline_round(
                painter,
                whole,
                look.px(16),
                *((palette.accent, look.px(4)) if lit else (faded(palette.muted, 0.4), look.px(1.5))),
            )
            centre = QPointF(look.px(10) + radius, whole.center().y())
            draw_face(painter, seated.emblem, centre, radius, palette)
            if self._scores.leader == self.player:
                draw_picture(
                    painter,
                    CROWN,
                    QRectF(centre.x() - radius * 1.1, centre.y() - radius * 1.4, radius * 0.9, radius * 0.9),
                )
            if not self._room.toAlignedRect().contains(event.rect()):  # as it does while a card turns
                self._paint_words(painter)
            if not self.views[0].rack.face:
                write(painter, self._room, seated.status, font_of(self._line.height() * 0.7), palette.muted)

    def _paint_words(self, painter: QPainter) -> None:
        palette, seated, line = self._look.palette, self._scores.of(self.player), self._line
        size, score = line.height(), number(seated.score)
        large, bold, small = font_of(size * 0.9, HEAVY), font_of(size * 0.74, HEAVY), font_of(size * 0.56)
        if self._is_long:
            name = line.adjusted(0, -size * 0.2, 0, size * 0.1)
            write_wrapped(painter, name, seated.name, bold, palette.text, LEFT)
            write(painter, line.translated(0, size), score, large, palette.accent, LEFT)
        else:
            taken = write(painter, line, score, large, palette.accent, RIGHT) + size / 3
            write(painter, line.adjusted(0, 0, -taken, 0), seated.name, bold, palette.text, LEFT)
        if self._foot.height():
            write_wrapped(painter, self._foot, self._notes, small, palette.muted, LEFT)

    @property
    def _is_long(self) -> bool:
        """Its words then stand beside the racks, which get the whole height."""
        return self.width() > self._look.px(_LONG)

    @property
    def _notes(self) -> str:
        seated = self._scores.of(self.player)
        misses = f"{tr('no')}: {chr(0x2009).join(dotted(seated.misses))}" if seated.misses else ""
        return listed(
            misses,
            HELPED if seated.junior else "",
            tr("Total {points}", points=number(seated.total or 0)) * bool(seated.earlier),
        )

    @property
    def _face_radius(self) -> float:
        return min(self.height() * 0.36, self.width() * (0.05 if self._is_long else 0.075))

    @property
    def _line(self) -> QRectF:
        px = self._look.px
        left = px(20) + 2 * self._face_radius
        height = min(px(_TALLEST_LINE), self.height() * 0.3)
        if self._is_long:
            return QRectF(left + px(6), self.height() / 2 - height * 1.5, px(_BESIDE), height)
        return QRectF(left, px(5), self.width() - left - px(16), height)

    @property
    def _foot(self) -> QRectF:
        """For the notes, which a small plate leaves to the spotlight."""
        line, bottom = self._line, self.height() - self._look.px(6)
        if self._is_long:
            top = line.top() + 2 * line.height()
            return QRectF(line.left(), top, line.width(), min(bottom - top, 1.4 * line.height()))
        height = line.height() * 0.75 * (self.height() >= self._look.px(_TALL))
        return QRectF(line.left(), bottom - height, line.width(), height)

    @property
    def _room(self) -> QRectF:
        """For the racks."""
        line, px = self._line, self._look.px
        corner = QPointF(line.right(), 0) if self._is_long else line.bottomLeft()
        bottom = self.height() - px(5) if self._is_long else self._foot.top()
        return QRectF(corner, QPointF(self.width() - px(16), bottom))

    def _follow_scores(self) -> None:
        self.setAccessibleName(self._scores.describe(self._scores.of(self.player)))
        self.update()

    def _follow_racks(self) -> None:
        if self._sizes != [len(view.rack.face) for view in self.views]:
            self._fit_racks()

    def _fit_racks(self) -> None:
        self._sizes, room = [len(view.rack.face) for view in self.views], self._room
        room.setHeight(room.height() / len(self.views))
        for order, view in enumerate(self.views):
            view.fit(room.translated(0, order * room.height()), centred=self._is_long)
        self.update()


def lay_out(plates: Sequence[QWidget], room: QRect, across: int, gap: int) -> None:
    """A last row that is not full is centred."""
    rows = math.ceil(len(plates) / across)
    width, height = (room.width() + gap) // across, (room.height() + gap) // rows
    for order, plate in enumerate(plates):
        row, column = divmod(order, across)
        indent = (across - len(plates[row * across :][:across])) * width // 2
        plate.setGeometry(
            room.x() + indent + column * width, room.y() + row * height, width - gap, height - gap
        )
