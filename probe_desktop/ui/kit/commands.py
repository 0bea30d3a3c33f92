"""The keys that give commands, and what a Mac calls them."""

import re
import sys
from collections.abc import Callable, Mapping
from enum import Enum

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

ON_A_MAC = sys.platform == "darwin"


class Command(Enum):
    """Many keyboards hide their F keys, so each has another. Qt's Ctrl is a Mac's ⌘, and its Meta is ⌃."""

    RULES = "F1", "Ctrl+R"
    INTERRUPT = "F2", "Ctrl+I"
    PEEK = "F3", "Ctrl+L"
    CHAT = "F4", "Ctrl+T"
    HINT = "F5", "Ctrl+G"
    READ_SCORES = "F6", "Ctrl+S"
    READ_RACK = "F7", "Ctrl+B"
    WORD_LIST = "F8", "Ctrl+D"
    FULL_SCREEN = "F11", "Ctrl+F"
    PAUSE = ("Ctrl+P",)
    QUIT = ("Ctrl+Q",)
    MINIMISE = ()

    @property
    def keys(self) -> tuple[str, ...]:
        return (*self.value, *(_ONLY_ON_A_MAC.get(self, ()) if ON_A_MAC else ()))


_ONLY_ON_A_MAC = {
    Command.FULL_SCREEN: ("Ctrl+Meta+F",),
    Command.QUIT: ("Ctrl+W",),
    Command.MINIMISE: ("Ctrl+M",),
}
_INSTEAD_OF_F_KEY = dict(command.value for command in Command if len(command.value) == 2)
_MAC_NAMES = {"Ctrl+": "⌘", "Strg+": "⌘", "Enter": "Return", "Entrée": "Retour", "Intro": "Retorno"}


def add_shortcuts(owner: QWidget, actions: Mapping[Command, Callable[[], object] | None]) -> None:
    """They work while the focus is inside `owner`, and once for a held key."""
    for command, action in actions.items():
        if action:
            shortcut = QShortcut(owner)
            shortcut.setKeys([QKeySequence(keys) for keys in command.keys])
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(action)


def with_local_keys(text: str) -> str:
    """Our texts name a PC's keys. A Mac's F keys need fn, so there they name the other key."""
    if not ON_A_MAC:
        return text
    return with_local_key_names(re.sub(r"\bF\d+\b", lambda key: _INSTEAD_OF_F_KEY.get(key[0], key[0]), text))


def with_local_key_names(text: str) -> str:
    if not ON_A_MAC:
        return text
    return re.sub(rf"\b({'|'.join(map(re.escape, _MAC_NAMES))})\b", lambda name: _MAC_NAMES[name[0]], text)
