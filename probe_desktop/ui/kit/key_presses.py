"""What a key press means."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from probe_desktop.ui.kit.text import tr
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
SYSTEM = sys.platform
# Each system's codes for the top row's keys, from 1 to 0.
_MAC_TOP_ROW = (18, 19, 20, 21, 23, 22, 26, 28, 25, 29)
_WINDOWS_TOP_ROW = range(2, 12)
_XKB_TOP_ROW = range(10, 20)


def text_typed(event: QKeyEvent) -> str:
    """Nothing for a command, a held key or a dead key."""
    held, text = event.modifiers() & _COMMAND, event.text()
    option = SYSTEM == "darwin" and held == _Modifier.AltModifier
    # Windows reports AltGr as Ctrl+Alt, and gives the key's plain letter where AltGr has none for it.
    alt_gr = SYSTEM == "win32" and held == _Modifier.ControlModifier | _Modifier.AltModifier
    typing = not held or option or (alt_gr and not text.isascii())
    return text if typing and not event.isAutoRepeat() and dead_accent(event) is None else ""


def cards_typed(event: QKeyEvent, language: Language) -> str:
    """One card, or two for a letter such as ß. Nothing for a key that has no card."""
    cards = language.to_cards(text_typed(event))
    return cards if all(map(language.alphabet.is_card, cards)) else ""


def digit_pressed(event: QKeyEvent) -> int | None:
    """The top row counts by position, since AZERTY and others type letters there unless Shift is held."""
    if not (text := text_typed(event)):
        return None
    if text.isdecimal():
        return int(text)
    if event.modifiers() & (_COMMAND | _Modifier.GroupSwitchModifier):
        return None
    code, top_row = {
        "darwin": (event.nativeVirtualKey(), _MAC_TOP_ROW),
        "win32": (event.nativeScanCode(), _WINDOWS_TOP_ROW),
    }.get(SYSTEM, (event.nativeScanCode(), _XKB_TOP_ROW))
    return (top_row.index(code) + 1) % 10 if code in top_row else None


def why_no_card(text: str, language: Language) -> str:
    """What to tell someone who types in another script. Nothing for any other text."""
    if not text.isalpha() or all(map(language.alphabet.is_card, language.to_cards(text))):
        return ""
    return tr("“{letter}” has no card. Switch to a Latin keyboard layout, or click a key.", letter=text[0])


def dead_accent(event: QKeyEvent) -> str | None:
    """For a dead key: its combining accent if that can make another card, else an empty string."""
    if not _Key.Key_Dead_Grave <= event.key() <= _Key.Key_Dead_Longsolidusoverlay:
        return None
    return {_Key.Key_Dead_Tilde.value: "\u0303", _Key.Key_Dead_Diaeresis.value: "\u0308"}.get(event.key(), "")


def is_modifier(event: QKeyEvent) -> bool:
    return event.key() in _MODIFIER_KEYS
