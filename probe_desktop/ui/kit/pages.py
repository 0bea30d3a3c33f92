"""What the window asks of a screen, and the one way to change screens."""

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QStackedLayout, QWidget

from probe_desktop.ui.kit.controls.layout import column
from probe_desktop.ui.kit.sheets.sheet import Sheets
from probe_desktop.ui.kit.theme.look import Look


class Screen(QWidget):
    """A click on it, or on a button, leaves the focus where it is, so that typing goes on."""

    def keep_unshown(self, *widgets: QWidget) -> None:
        """Those that no layout took. Left to Python's collector, they could be freed amid Qt's own work."""
        for widget in widgets:
            if widget.parent() is None:
                widget.setParent(self)
                widget.hide()

    def take_focus(self) -> None:
        self.setFocus()

    def intercept(self, event: QEvent) -> bool:
        """Sees each key or mouse press before any widget does. True keeps it from them."""
        return False

    def go_back(self) -> None:
        """Esc was pressed."""

    def shut(self) -> None:
        """The screen is about to be discarded."""


class PageHost(Screen):
    """Shows one page at a time, under an optional `strip`, and passes the window's calls on to it."""

    def __init__(self, look: Look, sheets: Sheets, strip: QWidget | None = None) -> None:
        super().__init__()
        self._sheets = sheets
        self._kept: list[Screen] = []
        pages = QWidget()
        self._stack = QStackedLayout(pages)  # Orca calls a QStackedWidget “layered pane” at every turn
        self.page = Screen()
        self._stack.addWidget(self.page)
        self.setLayout(column(look, *([strip] if strip else []), (pages, 1), gap=0))

    def keep(self, page: Screen) -> None:
        """Any other page is discarded when it is left."""
        self._kept.append(page)
        self._stack.addWidget(page)

    def show_page(self, page: Screen) -> None:
        if page is self.page:
            return
        old, self.page = self.page, page
        if old not in self._kept:
            old.shut()
        if page not in self._kept:
            self._stack.addWidget(page)
        self._stack.setCurrentWidget(page)
        if old not in self._kept:
            self._stack.removeWidget(old)
            old.deleteLater()
        if not self._sheets.top:
            page.take_focus()

    def take_focus(self) -> None:
        self.page.take_focus()

    def intercept(self, event: QEvent) -> bool:
        return self.page.intercept(event)

    def go_back(self) -> None:
        self.page.go_back()

    def shut(self) -> None:
        for page in dict.fromkeys([self.page, *self._kept]):
            page.shut()
