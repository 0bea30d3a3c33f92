"""Guests' reactions, which float up the edge of a screen."""

from itertools import count

from PySide6.QtCore import QPoint, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.storage.settings import Speed
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import smooth_painter
from probe_desktop.ui.kit.art.pictures import draw_picture
from probe_desktop.ui.kit.context import AppContext

_SIZE = 84
_MILLISECONDS = 2200
_MOST_AT_ONCE = 6
_lanes = count()


def float_reaction(context: AppContext, screen: QWidget, emoji: str, face: str) -> None:
    if len(screen.findChildren(Reaction)) < _MOST_AT_ONCE:
        Reaction(context, screen, emoji, face).show()


class Reaction(QWidget):
    """With animations off, it stands still for its time."""

    def __init__(self, context: AppContext, screen: QWidget, emoji: str, face: str) -> None:
        super().__init__(screen)
        self.emoji, self._face, size, lane = emoji, face, context.look.px(_SIZE), next(_lanes) % _MOST_AT_ONCE
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.resize(size, size)
        inwards = round(size * (0.1 + 0.4 * (lane // 2)))
        x = screen.width() - size - inwards if lane % 2 else inwards
        still = context.settings.values.animations is Speed.OFF
        rest = QPoint(x, size * (2 + lane // 2))
        flight = QVariantAnimation(self)
        flight.setStartValue(rest if still else QPoint(x, screen.height()))
        flight.setEndValue(rest if still else QPoint(screen.width() // 8 + x * 3 // 4, -size))
        flight.setDuration(_MILLISECONDS)
        flight.valueChanged.connect(self._fly)
        flight.finished.connect(self.deleteLater)
        self.move(flight.startValue())
        flight.start()

    def _fly(self, point: QPoint) -> None:
        self.move(point)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        size = self.width()
        with smooth_painter(self) as painter:
            draw_picture(painter, self.emoji, QRectF(0, 0, size * 0.85, size * 0.85))
            if self._face:
                draw_picture(painter, self._face, QRectF(size * 0.55, size * 0.55, size * 0.45, size * 0.45))
