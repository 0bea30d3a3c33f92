"""What a screen shows and says."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from probe_desktop.ui.kit.controls.basic import Button
from tests.ui.driver import Key


def cut_short(app):
    QTest.qWait(1)
    window = app.window.rect()
    return [
        button.text()
        for button in app.visible(Button)
        if button.width() < button.sizeHint().width()
        or not window.contains(QRect(button.mapTo(app.window, QPoint()), button.size()))
    ]


def tab_to(app, text):
    for _ in range(80):
        if getattr(QApplication.focusWidget(), "text", str)() == text:
            return
        app.press(Key.Key_Tab)
    raise AssertionError(f"Tab does not reach {text}")


class ScreenReader:
    """Knows the window only through Qt's accessibility interface."""

    def __init__(self, window):
        self.root = QAccessible.queryAccessibleInterface(window)

    def walk(self, node=None):
        node = node or self.root
        yield node
        for child in filter(None, map(node.child, range(node.childCount()))):
            if node.role() == QAccessible.Role.List or not child.state().invisible:
                yield from self.walk(child)

    def said(self, node=None):
        kinds = (QAccessible.Text.Name, QAccessible.Text.Description, QAccessible.Text.Value)
        return [text for part in self.walk(node) for kind in kinds if (text := part.text(kind))]

    def named(self, name):
        return next(node for node in self.walk() if node.text(QAccessible.Text.Name) == name)

    def press(self, name):
        self.named(name).actionInterface().doAction("Press")
