"""The activity deck, with this turn's card lying on top."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from probe_desktop.story.activity import ActivityFace
from probe_desktop.ui.kit.art.activity import ASPECT, activity_picture
from probe_desktop.ui.kit.art.cards import draw_turning
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import smooth_painter
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.kit.theme.look import Look

_DEPTH = 10


class Deck(QWidget):
    def __init__(self, look: Look, width: float) -> None:
        super().__init__()
        self._look, self._width = look, width
        self.face: ActivityFace | None = None
        self._turned = 1.0
        self.setAccessibleName(tr("Activity card"))
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_card(self, face: ActivityFace | None) -> None:
        if face != self.face:
            self.face = face
            self.setAccessibleDescription(f"{say(face.title)}. {say(face.text)}" if face else "")
            self.update()

    def show_turning(self, turned: float) -> None:
        """The top card, from its back at 0 to its face at 1."""
        self._turned = turned
        self.update()

    def card_rect(self) -> QRectF:
        return QRectF(0, 0, self.width(), self.height() - self._look.px(_DEPTH))

    def sizeHint(self) -> QSize:
        return QSize(self._look.px(self._width), self._look.px(self._width / ASPECT + _DEPTH))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        top, palette, ratio = self.card_rect(), self._look.palette, self.devicePixelRatioF()
        with smooth_painter(self) as painter:
            back = activity_picture(None, palette, top.size(), ratio)
            for depth in (_DEPTH, _DEPTH / 2):
                painter.drawPixmap(0, self._look.px(depth), back)
            shown = activity_picture(self.face, palette, top.size(), ratio) if self._turned >= 0.5 else back
            draw_turning(painter, top, shown, self._turned)
