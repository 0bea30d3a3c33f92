"""A dialog that covers the window from inside. It never blocks: `exec` is not used."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRect, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QWidget

from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import faded
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Weighted, centred, column, panel
from probe_desktop.ui.kit.controls.tab_order import move_focus
from probe_desktop.ui.kit.theme.look import Look


class Sheet(QDialog):
    pauses_play = True
    veil = 0.8  # how much of the screen behind it is hidden

    def __init__(self, look: Look, title: str) -> None:
        super().__init__()
        self.look = look
        self.first_focus: QWidget = self
        self.setWindowTitle(title)
        self.setAccessibleName(title)

    def lay_out(self, *items: Weighted, width: float = 540, tall: bool = False) -> None:
        """Put the items on a panel, under the title."""
        look = self.look
        heading = Label(self.windowTitle(), "heading", centre=True, wrap=True)
        body = centred(look, panel(look, column(look, heading, *items, gap=14, margin=26), width=width))
        labels = [item.text() for item in items if isinstance(item, Label)]
        self.setAccessibleDescription(" ".join(labels))  # a screen reader reads this out as the dialog opens
        self.setLayout(column(look, *([body] if tall else [STRETCH, body, STRETCH]), gap=0, margin=18))

    def close_and(self, action: Callable[[], object] | None) -> None:
        self.accept()
        if action:
            action()

    def closing_button(self, text: str, action: Callable[[], object] | None = None, role: str = "") -> Button:
        return Button(text, lambda: self.close_and(action), role)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), faded(self.look.palette.veil, self.veil))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.accept()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Unlike Qt's dialogs, Enter presses only the button that has the focus."""
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.reject()

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab stays among this dialog's own controls."""
        move_focus(self, forward=forward)
        return True


class Sheets(QObject):
    """The open dialogs of one window, the topmost last."""

    changed = Signal()

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.open_sheets: list[Sheet] = []
        self.uncovered: QWidget | None = None  # a strip along the top that must stay readable

    @property
    def top(self) -> Sheet | None:
        return self.open_sheets[-1] if self.open_sheets else None

    def open(self, sheet: Sheet) -> None:
        sheet.setParent(self._window, Qt.WindowType.Widget)
        sheet.setGeometry(self._area())
        sheet.finished.connect(self._drop_closed)
        self.open_sheets.append(sheet)
        if sheet.first_focus is sheet:
            sheet.setAccessibleDescription("")  # or it is read twice: for the dialog, and for the focus
        sheet.show()
        sheet.first_focus.setFocus()
        self.changed.emit()

    def close_all(self) -> None:
        while self.top:
            self.top.accept()

    def fit(self) -> None:
        for sheet in self.open_sheets:
            sheet.setGeometry(self._area())

    def _area(self) -> QRect:
        return self._window.rect().adjusted(0, self.uncovered.height() if self.uncovered else 0, 0, 0)

    def _drop_closed(self) -> None:
        for sheet in [sheet for sheet in self.open_sheets if sheet.isHidden()]:
            self.open_sheets.remove(sheet)
            sheet.deleteLater()
        if self.top:
            self.top.first_focus.setFocus()
        self.changed.emit()
