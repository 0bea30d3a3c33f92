"""The players' shapes rain down once, behind a page. A frame depends only on the time."""

import math
from random import Random

from PySide6.QtCore import QPointF, Qt, QVariantAnimation
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.ui.kit.art.badges import draw_badge
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import smooth_painter
from probe_desktop.ui.kit.theme.look import Look

_PIECES = 160
_MILLISECONDS = 6000
_LATEST_START = 0.55  # of the whole time


class Confetti(QWidget):
    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._look = look
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.setDuration(_MILLISECONDS)
        self._clock.valueChanged.connect(lambda: self.update())

    def throw(self) -> None:
        self._clock.start()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        now, dice, colours, unit = (
            self._clock.currentValue(),
            Random(0),
            self._look.palette.badges,
            self._look.scale,
        )
        with smooth_painter(self) as painter:
            for piece in range(_PIECES):
                across, start, sway, size = (dice.random() for _ in range(4))
                fallen = (now - start * _LATEST_START) / (1 - _LATEST_START)
                if 0 < fallen < 1:
                    drift = math.sin((fallen * 2 + sway) * math.tau) * 30 * unit
                    painter.resetTransform()
                    painter.translate(
                        across * self.width() + drift, fallen * (self.height() + 40 * unit) - 20 * unit
                    )
                    painter.rotate(fallen * (sway - 0.5) * 900)
                    badge = piece % len(colours)
                    draw_badge(painter, badge, QPointF(), (6 + 9 * size) * unit, colours[badge])
