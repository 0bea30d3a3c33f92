"""Hides the table while the computer changes hands."""

from collections.abc import Callable

from PySide6.QtCore import QEvent

from probe_desktop.storage.header import Emblem
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.face import FaceDisc
from probe_desktop.ui.kit.controls.layout import STRETCH, centred, column
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.text import tr


class CurtainScreen(Screen):
    def __init__(
        self, context: AppContext, name: str, emblem: Emblem, purpose: str, lift: Callable[[], None]
    ) -> None:
        super().__init__()
        look = context.look
        self._context = context
        self._last_input = context.runtime.now()
        self._listening = False
        self._ready = Button(tr("Nobody else is looking"), lift, "primary", large=True)
        self._ready.setAccessibleDescription(f"{tr('Pass the computer to {name}', name=name)}. {purpose}")
        self.notice = Label(role="caption", centre=True)
        self.setLayout(
            column(
                look,
                STRETCH,
                centred(look, FaceDisc(look, emblem, 170)),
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
        now = self._context.runtime.now()
        self._listening |= now - self._last_input >= 2 * self._context.pace.handover
        self._last_input = now
        return not self._listening
