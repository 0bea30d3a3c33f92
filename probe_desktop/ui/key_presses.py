"""What a key press means."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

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
