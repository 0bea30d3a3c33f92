"""Labels and buttons. Text is always plain, because names come from players."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPaintEvent
from PySide6.QtWidgets import QLabel, QPushButton, QSizePolicy

from probe_desktop.phrases import Text
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import CENTRE, inset, outline_round, smooth_painter, write
from probe_desktop.ui.kit.text import say

ButtonSpec = tuple[str, Callable[[], object]]  # a button's text, and what it does


class Label(QLabel):
    """With `elide`, it takes the width that it is given, and a long text shrinks to fit."""

    def __init__(
        self,
        text: Text = "",
        role: str = "",
        *,
        centre: bool = False,
        wrap: bool = False,
        elide: bool = False,
    ) -> None:
        super().__init__()
        self._elide = elide
        if elide:
            self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setText(say(text))
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        if centre:
            self.setAlignment(CENTRE)

    def tell(self, text: Text, tone: str = "") -> None:
        """`tone` is `good`, `bad`, `accent`, `muted`, `plain` or nothing."""
        self.setText(say(text))
        if tone != (self.property("tone") or ""):
            self.setProperty("tone", tone)
            self.style().unpolish(self)
            self.style().polish(self)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._elide:
            super().paintEvent(event)
            return
        colour = self.palette().color(self.foregroundRole())
        with smooth_painter(self) as painter:
            write(painter, QRectF(self.rect()), self.text(), self.font(), colour, self.alignment())


class Button(QPushButton):
    """It acts once for a double click or a held key: the second might land on the next screen's button."""

    def __init__(
        self, text: Text, action: Callable[[], object] | None = None, role: str = "", *, large: bool = False
    ) -> None:
        super().__init__()
        self.retitle(text)
        self.setProperty("role", role)
        self.setProperty("large", large)
        self.setAutoDefault(True)  # so that Enter presses it, as Space does
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if action:
            self.clicked.connect(lambda: action())

    def retitle(self, text: Text) -> None:
        self.setText(say(text).replace("&", "&&"))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        """The focus ring has the text's colour, which stands out on any button in any theme."""
        super().paintEvent(event)
        if self.hasFocus():
            text, width = self.palette().buttonText().color(), max(1.5, self.font().pixelSize() / 10)
            if self.isChecked():  # the style sheet's colour for that state is not in the palette
                text = self.palette().button().color()
            with smooth_painter(self) as painter:
                outline_round(painter, inset(QRectF(self.rect()), width * 1.5), width * 4, text, width)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.autoRepeat():
            super().mouseDoubleClickEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            super().keyPressEvent(event)
