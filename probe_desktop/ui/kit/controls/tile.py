"""A large button with a line of explanation under its title."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import LEFT, fill_round, inset, outline_round, smooth_painter, write
from probe_desktop.ui.kit.controls.basic import Button
from probe_desktop.ui.kit.theme.look import HEAVY, REGULAR, Look

_HEIGHT = 80


class Tile(Button):
    """`role` is `primary`, `offer` for one that is outlined, or nothing."""

    def __init__(
        self, look: Look, title: str, note: str, action: Callable[[], object], role: str = ""
    ) -> None:
        super().__init__(title, action)
        self._look, self._role = look, role
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.explain(note)
        look.changed.connect(self.updateGeometry)

    def explain(self, note: str) -> None:
        self._note = note
        self.setAccessibleDescription(note)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, self._look.px(_HEIGHT))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        look, palette, face = self._look, self._look.palette, QRectF(self.rect())
        rest, hover, edge, ink = {
            "primary": (palette.accent, palette.accent_hover, palette.accent, palette.on_accent),
            "offer": (palette.panel, palette.raised, palette.accent, palette.text),
            "": (palette.raised, palette.hover, palette.edge, palette.text),
        }[self._role]
        with smooth_painter(self) as painter:
            fill_round(painter, face, look.px(14), hover if self.underMouse() else rest)
            outline_round(painter, face, look.px(13), edge, look.px(2))
            if self.hasFocus():
                outline_round(painter, inset(face, look.px(4)), look.px(10), ink, look.px(2))
            face.adjust(look.px(22), 0, -look.px(14), 0)
            title = face.adjusted(0, face.height() * 0.14, 0, -face.height() * 0.44)
            note = face.adjusted(0, face.height() * 0.55, 0, -face.height() * 0.16)
            write(painter, title, self.text(), look.font(22, HEAVY), ink, LEFT)
            write(painter, note, self._note, look.font(15, REGULAR), ink, LEFT)
