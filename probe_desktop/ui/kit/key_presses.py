"""What a key press means."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from probe_desktop.words.language import Language

_Key = Qt.Key
_Modifier = Qt.KeyboardModifier
ENTER_KEYS = (_Key.Key_Return, _Key.Key_Enter)
STEP_KEYS: dict[int, int] = {_Key.Key_Up: -1, _Key.Key_Left: -1, _Key.Key_Down: 1, _Key.Key_Right: 1}
_MODIFIER_KEYS = (
    _Key.Key_Shift,
    _Key.Key_Control,
    _Key.Key_Alt,
    _Key.Key_AltGr,
    _Key.Key_Meta,
    _Key.Key_CapsLock,
)
_COMMAND = _Modifier.ControlModifier | _Modifier.AltModifier | _Modifier.MetaModifier


def cards_typed(event: QKeyEvent, language: Language) -> str:
    """One card, or two for a letter such as ß. None for a command, a held key or a dead key."""
    if event.isAutoRepeat() or event.modifiers() & _COMMAND:
        return ""
    cards = language.to_cards(event.text())
    return cards if all(map(language.alphabet.is_card, cards)) else ""


def dead_accent(event: QKeyEvent) -> str | None:
    """For a dead key: its combining accent if that can make another card, else an empty string."""
    if not _Key.Key_Dead_Grave <= event.key() <= _Key.Key_Dead_Longsolidusoverlay:
        return None
    return {_Key.Key_Dead_Tilde.value: "\u0303", _Key.Key_Dead_Diaeresis.value: "\u0308"}.get(event.key(), "")


def is_modifier(event: QKeyEvent) -> bool:
    return event.key() in _MODIFIER_KEYS


def add_shortcuts(owner: QWidget, commands: Mapping[str, Callable[[], object]]) -> None:
    """They work while the focus is inside `owner`, and once for a held key."""
    for keys, command in commands.items():
        shortcut = QShortcut(QKeySequence(keys), owner)
        shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.setAutoRepeat(False)
        shortcut.activated.connect(command)
