"""Speaking to screen readers."""

from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.ui.kit.text import tr


def announce(widget: QWidget, text: str) -> None:
    """It is spoken aloud, so it must hold no secret."""
    if text and QAccessible.isActive():
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(widget, text))


def spelled(cards: str) -> str:
    return ", ".join({BLANK: tr("blank"), HIDDEN: tr("hidden")}.get(card, card) for card in cards)
