"""Each player on a stage: their face, their score and their racks."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.pictures import CROWN
from probe_desktop.story.figures import dotted, number
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.board.rack_view import BareRackView
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import LEFT, RIGHT, fill_round, outline_round, smooth_painter, write
from probe_desktop.ui.kit.art.pictures import draw_face, draw_picture
from probe_desktop.ui.kit.text import listed, tr
from probe_desktop.ui.kit.theme.look import HEAVY, Look, font_of

_TALLEST_LINE = 50  # units


class PlayerPlate(QWidget):
    def __init__(self, look: Look, models: TableModels, player: int, parent: QWidget) -> None:
        super().__init__(parent)
        self._look, self._scores, self.player = look, models.scores, player
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.views = [BareRackView(look, rack, self, values=False) for rack in models.racks[player]]
        self._sizes: list[int] = []
        for number_, view in enumerate(self.views, 1):
            view.setAccessibleName(tr("{name}, rack {number}", name=models.names[player], number=number_))
            view.rack.dataChanged.connect(self._follow_racks)
        models.scores.dataChanged.connect(self._follow_scores)
        self._follow_scores()

    def score_centre(self) -> QPoint:
        line = self._line
        return self.mapToParent(QPointF(line.right() - line.height(), line.center().y()).toPoint())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_racks()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        look, seated, line, whole = self._look, self._scores.of(self.player), self._line, QRectF(self.rect())
        palette, size, radius = look.palette, line.height(), self._face_radius
        with smooth_painter(self) as painter:
            fill_round(painter, whole, look.px(16), palette.panel)
            outline_round(painter, whole, look.px(16), *((palette.accent, look.px(4)) if seated.status else (palette.line, 1)))
            centre = QPointF(look.px(10) + radius, whole.center().y())
            draw_face(painter, seated.emblem, centre, radius, palette)
            if self._scores.leader == self.player:
                draw_picture(painter, CROWN, QRectF(centre.x() - radius * 1.1, centre.y() - radius * 1.4, radius * 0.9, radius * 0.9))
            line.setRight(line.right() - write(painter, line, number(seated.score), font_of(size * 0.9, HEAVY), palette.accent, RIGHT) - size / 3)
            name = QRectF(line.topLeft(), line.size())
            name.setWidth(line.width() * (0.55 if self._notes else 1))
            line.setLeft(line.left() + write(painter, name, seated.name, font_of(size * 0.74, HEAVY), palette.text, LEFT) + size / 2)
            write(painter, line, self._notes, font_of(size * 0.56), palette.muted, LEFT)

    @property
    def _notes(self) -> str:
        seated = self._scores.of(self.player)
        if self.height() < self._look.px(120):
            return ""
        misses = f"{tr('no')}: {chr(0x2009).join(dotted(seated.misses))}" if seated.misses else ""
        return listed(misses, tr("Junior") * seated.junior, tr("Total {points}", points=number(seated.total or 0)) * bool(seated.earlier))

    @property
    def _face_radius(self) -> float:
        return min(self.height() * 0.36, self.width() * 0.075)

    @property
    def _line(self) -> QRectF:
        px = self._look.px
        left = px(20) + 2 * self._face_radius
        return QRectF(left, px(5), self.width() - left - px(16), min(px(_TALLEST_LINE), self.height() * 0.3))

    def _follow_scores(self) -> None:
        self.setAccessibleName(self._scores.describe(self._scores.of(self.player)))
        self.update()

    def _follow_racks(self) -> None:
        if self._sizes != [len(view.rack.face) for view in self.views]:
            self._fit_racks()

    def _fit_racks(self) -> None:
        self._sizes, line = [len(view.rack.face) for view in self.views], self._line
        height = (self.height() - line.bottom() - self._look.px(5)) / len(self.views)
        for order, view in enumerate(self.views):
            view.fit(QRectF(line.left(), line.bottom() + order * height, line.width(), height), centred=False)


def lay_out(plates: Sequence[QWidget], room: QRect, across: int, gap: int) -> None:
    """A last row that is not full is centred."""
    rows = math.ceil(len(plates) / across)
    width, height = (room.width() + gap) // across, (room.height() + gap) // rows
    for order, plate in enumerate(plates):
        row, column = divmod(order, across)
        indent = (across - len(plates[row * across :][:across])) * width // 2
        plate.setGeometry(room.x() + indent + column * width, room.y() + row * height, width - gap, height - gap)
