"""What the window asks of a screen."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QWidget


class Screen(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)

    def take_focus(self) -> None:
        self.setFocus()

    def intercept(self, event: QEvent) -> bool:
        """Sees each key or mouse press before any widget does. True keeps it from them."""
        return False

    def go_back(self) -> None:
        """Esc was pressed."""

    def shut(self) -> None:
        """The screen is about to be discarded."""


class Nest(Screen):
    """A screen that holds another, `page`, and passes the window's calls on to it."""

    page: Screen

    def take_focus(self) -> None:
        self.page.take_focus()

    def intercept(self, event: QEvent) -> bool:
        return self.page.intercept(event)

    def go_back(self) -> None:
        self.page.go_back()

    def shut(self) -> None:
        self.page.shut()
