"""A word or a number that floats over the table."""

from PySide6.QtCore import QPoint, QRectF, Qt, QTimer
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import faded, fill_round, outline_round, smooth_painter, write
from probe_desktop.ui.kit.theme.look import HEAVY, Look


class Bubble(QWidget):
    def __init__(self, look: Look, parent: QWidget) -> None:
        super().__init__(parent)
        self._look = look
        self.text = ""
        self._tone = ""
        self._units = 0.0
        self._zoom = 1.0
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._lingering = QTimer(self)
        self._lingering.setSingleShot(True)
        self._lingering.timeout.connect(self.hide)
        self.hide()

    def say(self, text: str, tone: str, units: float) -> None:
        """`tone` is `accent`, `alarm` or `card`. It shows at the next `place`."""
        self._lingering.stop()
        self.hide()
        self.text, self._tone, self._units = text, tone, units
        width = QFontMetrics(self._look.font(units, HEAVY)).horizontalAdvance(text) + self._look.px(
            units * 1.5
        )
        self.resize(min(width, self._look.px(1000)), self._look.px(units * 2))

    def place(self, centre: QPoint, zoom: float = 1.0) -> None:
        self.move(max(0, centre.x() - self.width() // 2), max(0, centre.y() - self.height() // 2))
        if zoom != self._zoom:
            self._zoom = zoom
            self.update()
        if self.isHidden():
            self.show()
            self.raise_()

    def linger(self, milliseconds: int) -> None:
        if milliseconds:
            self._lingering.start(milliseconds)
        else:
            self.hide()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        palette, drop = self._look.palette, self._look.px(4)
        colour, ink = {
            "accent": (palette.accent, palette.on_accent),
            "alarm": (palette.alarm, palette.on_alarm),
            "card": (palette.card, palette.ink),
        }[self._tone]
        pill = QRectF(0, 0, self.width(), self.height() - drop)
        radius = pill.height() / 2
        with smooth_painter(self) as painter:
            painter.translate(pill.center() * (1 - self._zoom))
            painter.scale(self._zoom, self._zoom)
            fill_round(painter, pill.translated(0, drop), radius, faded("black", 0.4))
            fill_round(painter, pill, radius, colour)
            outline_round(painter, pill, radius, faded(ink, 0.6), self._look.px(1.5))  # for a lit panel
            text_area = pill.adjusted(radius / 2, 0, -radius / 2, 0)
            write(painter, text_area, self.text, self._look.font(self._units, HEAVY), ink)
