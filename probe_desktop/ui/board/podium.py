"""The best on their blocks, the winner in the middle."""

from collections.abc import Iterator

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.pictures import CROWN
from probe_desktop.story.figures import number, score_of
from probe_desktop.story.scenes import Finisher
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import (
    fill_round,
    outline_round,
    smooth_painter,
    write_whole,
    write_wrapped,
)
from probe_desktop.ui.kit.art.pictures import draw_face, draw_picture
from probe_desktop.ui.kit.text import say
from probe_desktop.ui.kit.theme.look import HEAVY, Look, font_of

_MOST = 6
_BLOCKS = (0.42, 0.33, 0.26, 0.2)  # by rank, as shares of the height
_RISING = QEasingCurve(QEasingCurve.Type.OutCubic)


class PodiumView(QWidget):
    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._look, self._risen = look, 1.0
        self.finishers: tuple[Finisher, ...] = ()
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def show_finishers(self, finishers: tuple[Finisher, ...]) -> None:
        self.finishers = finishers[:_MOST]
        self.setAccessibleName(" ".join(say(score_of(say(f.name), f.points)) for f in self.finishers))
        self.update()

    def rise(self, progress: float) -> None:
        """The last comes up first."""
        self._risen = progress
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            for order, column in self._columns():
                if (
                    risen := min(1, self._risen * len(self.finishers) - (len(self.finishers) - 1 - order))
                ) > 0:
                    painter.save()
                    painter.translate(0, round((1 - _RISING.valueForProgress(risen)) * self.height()))
                    self._paint(painter, column, self.finishers[order])
                    painter.restore()

    def _columns(self) -> Iterator[tuple[int, QRectF]]:
        count = len(self.finishers)
        width = min(self.width() * 0.96 / max(1, count), self.height() * 0.75)
        from_the_left = [*reversed(range(1, count, 2)), *range(0, count, 2)]
        for place, order in enumerate(from_the_left):
            yield order, QRectF(self.width() / 2 + (place - count / 2) * width, 0, width, self.height())

    def _paint(self, painter: QPainter, column: QRectF, finisher: Finisher) -> None:
        palette, unit = self._look.palette, column.height() / 100
        rank = sum(other.points > finisher.points for other in self.finishers)
        block = column.adjusted(unit, column.height() * (1 - _BLOCKS[min(rank, len(_BLOCKS) - 1)]), -unit, 0)
        colour, ink = (palette.raised, palette.text) if rank else (palette.accent, palette.on_accent)
        fill_round(painter, block, 3 * unit, colour)
        outline_round(painter, block, 3 * unit, palette.line if rank else colour, unit / 3)
        write_whole(
            painter,
            QRectF(block.left(), block.top(), block.width(), 20 * unit),
            number(finisher.points),
            font_of(13 * unit, HEAVY),
            ink,
        )
        name = QRectF(block.left(), block.top() - 13 * unit, block.width(), 13 * unit)
        write_wrapped(painter, name, say(finisher.name), font_of(7.5 * unit, HEAVY), palette.text)
        radius = min((13 if rank else 16) * unit, column.width() * 0.42)
        centre = QPointF(column.center().x(), name.top() - radius)
        draw_face(painter, finisher.emblem, centre, radius, palette)
        if not rank:
            draw_picture(
                painter,
                CROWN,
                QRectF(centre.x() - 8 * unit, centre.y() - radius - 13 * unit, 16 * unit, 16 * unit),
            )
