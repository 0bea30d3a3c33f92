"""The strip above a puzzle's rack: a place for each miss, and the score."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.puzzle.attempt import MISSES, Try
from probe_desktop.story.figures import dotted, number
from probe_desktop.ui.kit.art.cards import draw_stock
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import LEFT, RIGHT, fill_round, outline_round, smooth_painter, write
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import HEAVY, Look, font_of

_PLACE, _PITCH = 44, 52


def _draw_miss(painter: QPainter, look: Look, area: QRectF, miss: Try) -> None:
    """A small card. A wrong name is a cross."""
    face = draw_stock(painter, area, area.width() * 0.18, look.palette.alarm)
    text = "×" if miss.is_name else dotted(miss.cards)
    write(painter, face, text, font_of(area.width() * 0.58, HEAVY), look.palette.on_alarm)


class Scoreboard(QWidget):
    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look = look
        self.misses: list[Try] = []
        self.score = 0

    def tell(self, misses: Sequence[Try], score: int) -> None:
        self.misses, self.score = list(misses), score
        self.setAccessibleName(f"{tr('Points: {points}', points=score)}. {self.misses_left()}.")
        self.update()

    def misses_left(self) -> str:
        return tr("Misses left: {count}", count=MISSES - len(self.misses))

    def score_centre(self) -> QPoint:
        return QPoint(self.width() - self._look.px(60), self.height() // 2)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        look, palette, unit = self._look, self._look.palette, self._look.scale
        area = QRectF(self.rect()).adjusted(8 * unit, 0, -14 * unit, 0)
        place = QRectF(area.left(), area.center().y() - 26 * unit, _PLACE * unit, 52 * unit)
        with smooth_painter(self) as painter:
            for count in range(MISSES):
                if count < len(self.misses):
                    _draw_miss(painter, look, place, self.misses[count])
                else:
                    fill_round(painter, place, 8 * unit, palette.tray)
                    outline_round(painter, place, 8 * unit, palette.line, 1)
                place.translate(_PITCH * unit, 0)
            area.setLeft(place.left() + 8 * unit)
            last = len(self.misses) == MISSES - 1
            write(
                painter, area, self.misses_left(), look.font(17), palette.bad if last else palette.muted, LEFT
            )
            write(painter, area, number(self.score), look.font(48, HEAVY), palette.text, RIGHT)
