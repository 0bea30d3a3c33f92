"""Speaking to screen readers. Each is told in one way only, so that nothing is said twice."""

import sys

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QApplication, QWidget

from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.ui.kit.text import tr

_GATHERING_MS = 150


def announce(widget: QWidget, text: str, *, replacing: bool = False) -> None:
    """It is spoken aloud, so it must hold no secret. `replacing` drops what this widget has yet to say."""
    window = QApplication.activeWindow() or widget.window()  # a dialog being built has no window yet
    if text and QAccessible.isActive() and window.isVisible():
        (window.findChild(_Voice) or _Voice(window)).add(widget, text, replacing=replacing)


def spelled(cards: str) -> str:
    return ", ".join({BLANK: tr("blank"), HIDDEN: tr("hidden")}.get(card, card) for card in cards)


class _Voice(QObject):
    """Says what happens at one moment in one breath, and after the focus has moved, which cuts speech off."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._sentences: list[tuple[QWidget, str]] = []
        self._gathering = QTimer(self)
        self._gathering.setSingleShot(True)
        self._gathering.timeout.connect(self._speak)
        self._old_orca = None
        if sys.platform == "linux":
            from probe_desktop.ui.kit.old_orca import OldOrca

            self._old_orca = OldOrca(window)

    def add(self, widget: QWidget, text: str, *, replacing: bool) -> None:
        if replacing:
            self._sentences = [pending for pending in self._sentences if pending[0] is not widget]
        self._sentences.append((widget, text.replace("\n", " ")))
        if not self._gathering.isActive():
            self._gathering.start(_GATHERING_MS)
            if self._old_orca:
                self._old_orca.inquire()

    def _speak(self) -> None:
        if self._old_orca and self._old_orca.inquiring:
            self._gathering.start()
            return
        *earlier, last = [line for _, line in self._sentences]
        self._sentences.clear()
        text = " ".join([*(line if line[-1] in ".!?…" else f"{line}." for line in earlier), last])
        if self._old_orca and self._old_orca.is_the_reader:
            self._old_orca.tell(text)
        else:
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._window, text))
