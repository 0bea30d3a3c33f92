"""Someone's animal, on their colour."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from probe_desktop.storage.header import Emblem
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import smooth_painter
from probe_desktop.ui.kit.art.pictures import draw_face
from probe_desktop.ui.kit.theme.look import Look


class FaceDisc(QWidget):
    def __init__(self, look: Look, emblem: Emblem, units: float = 32) -> None:
        super().__init__()
        self._look, self._units, self.emblem = look, units, emblem
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self._look.px(self._units), self._look.px(self._units))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth_painter(self) as painter:
            draw_face(
                painter, self.emblem, QRectF(self.rect()).center(), self.width() / 2, self._look.palette
            )
