"""Speaking to screen readers. Each system has one way of doing it, so that nothing is said twice."""

import sys

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QDialog, QWidget
from shiboken6 import isValid

from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.ui.kit.text import tr

FOR_ORCA = sys.platform == "linux"
_GATHERING_MS = 150


def announce(widget: QWidget, text: str) -> None:
    """It is spoken aloud, so it must hold no secret."""
    window = QApplication.activeWindow() or widget.window()  # a dialog being built has no window yet
    if text and QAccessible.isActive() and window.isVisible():
        (window.findChild(_Voice) or _Voice(window)).add(text)


def spelled(cards: str) -> str:
    return ", ".join({BLANK: tr("blank"), HIDDEN: tr("hidden")}.get(card, card) for card in cards)


class _Voice(QObject):
    """Says what happens at one moment in one breath: a reader drops a message that another follows at once.

    Debian 12's Orca ignores announcements. Old and new both say the window's new accessible name, which is
    not its title. In a dialog they do not, but say a new description of whatever has the focus.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._sentences: list[str] = []
        self._borrowed: tuple[QWidget, str] | None = None  # a control, and its own description
        self._gathering = QTimer(self)
        self._gathering.setSingleShot(True)
        self._gathering.timeout.connect(self._speak)
        window.windowHandle().activeChanged.connect(self._gather)
        window.windowHandle().focusObjectChanged.connect(self._gather)

    def add(self, text: str) -> None:
        self._sentences.append(text)
        self._gather()

    def _gather(self) -> None:
        if not self._gathering.isActive():
            self._gathering.start(_GATHERING_MS)

    def _speak(self) -> None:
        sentences, self._sentences = self._sentences, []
        text = " ".join([*(s if s[-1] in ".!?…" else f"{s}." for s in sentences[:-1]), *sentences[-1:]])
        if FOR_ORCA:
            self._give_back()
            if text and self._window.isActiveWindow():
                self._tell_orca(text)
        elif text:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))

    def _tell_orca(self, text: str) -> None:
        """A space makes a repeated text a change."""
        window, focus = self._window, self._window.focusWidget()
        if focus and any(d is focus or d.isAncestorOf(focus) for d in window.findChildren(QDialog)):
            before = focus.accessibleDescription()
            self._borrowed = self._borrowed or (focus, before)
            focus.setAccessibleDescription(f"{text} " if text == before else text)
        else:
            window.setAccessibleName(f"{text} " if text == window.accessibleName() else text)

    def _give_back(self) -> None:
        """Only once Orca has left them, or it would say these changes too."""
        if not self._window.isActiveWindow():
            self._window.setAccessibleName("")
        if self._borrowed:
            control, description = self._borrowed
            if not isValid(control):
                self._borrowed = None
            elif not control.hasFocus():
                control.setAccessibleDescription(description)
                self._borrowed = None
