"""Hides the table while the computer changes hands."""

from collections.abc import Callable

from PySide6.QtCore import QEvent

from probe_desktop.ui.screens.screen import Screen
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import tr
from probe_desktop.ui.widgets.controls import Badge, Button, Label
from probe_desktop.ui.widgets.layout import STRETCH, centred, column


class CurtainScreen(Screen):
    def __init__(self, shell: Shell, name: str, badge: int, purpose: str, lift: Callable[[], None]) -> None:
        super().__init__()
        look = shell.look
        self._shell = shell
        self._last_input = shell.runtime.now()
        self._listening = False
        self._ready = Button(tr("Nobody else is looking"), lift, "primary", large=True)
        self._ready.setAccessibleDescription(f"{tr('Pass the computer to {name}', name=name)}. {purpose}")
        self.notice = Label(role="caption", centre=True)
        self.setLayout(
            column(
                look,
                STRETCH,
                centred(look, Badge(look, badge, 110)),
                Label(tr("Pass the computer to {name}", name=name), "title", centre=True, wrap=True),
                Label(purpose, "note", centre=True, wrap=True),
                Label(),
                centred(look, self._ready),
                self.notice,
                STRETCH,
                gap=16,
                margin=40,
            )
        )

    def take_focus(self) -> None:
        self._ready.setFocus()

    def intercept(self, event: QEvent) -> bool:
        """The last player's extra Enter must not lift the curtain, so it first waits for quiet."""
        now = self._shell.runtime.now()
        self._listening |= now - self._last_input >= 2 * self._shell.pace.handover
        self._last_input = now
        return not self._listening
