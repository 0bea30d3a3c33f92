"""Hides the table while the computer changes hands."""

from collections.abc import Callable

from probe_desktop.ui.screens.screen import Screen
from probe_desktop.ui.text import tr
from probe_desktop.ui.theme.look import Look
from probe_desktop.ui.widgets.controls import Badge, Button, Label
from probe_desktop.ui.widgets.layout import STRETCH, centred, column


class CurtainScreen(Screen):
    def __init__(self, look: Look, name: str, badge: int, purpose: str, lift: Callable[[], None]) -> None:
        super().__init__()
        self._ready = Button(tr("Nobody else is looking"), lift, "primary", large=True)
        self.setLayout(
            column(
                look,
                STRETCH,
                centred(look, Badge(look, badge, 110)),
                Label(tr("Pass the computer to {name}", name=name), "title", centre=True, wrap=True),
                Label(purpose, "note", centre=True, wrap=True),
                Label(),
                centred(look, self._ready),
                STRETCH,
                gap=16,
                margin=40,
            )
        )

    def take_focus(self) -> None:
        self._ready.setFocus()
