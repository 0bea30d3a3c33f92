"""The pause menu."""

from collections.abc import Callable

from probe_desktop.ui.dialogs.rules import RulesSheet
from probe_desktop.ui.dialogs.settings import SettingsSheet
from probe_desktop.ui.dialogs.sheet import Sheet
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import tr
from probe_desktop.ui.widgets.controls import Button, Label
from probe_desktop.ui.widgets.options import Switch


class PauseSheet(Sheet):
    def __init__(
        self,
        shell: Shell,
        by_hand: bool,
        set_by_hand: Callable[[bool], None],
        leave: Callable[[], None],
        *,
        guest: bool,
        saved: bool,
    ) -> None:
        look = shell.look
        super().__init__(look, tr("The game goes on meanwhile") if guest else tr("Paused"))
        self.first_focus = self.closing_button(tr("Play on"), role="primary")
        choosing = Switch(look, tr("Choose which card to turn up"))
        choosing.setChecked(by_hand)
        choosing.toggled.connect(lambda on: set_by_hand(on))
        self.lay_out(
            self.first_focus,
            choosing,
            Button(tr("Settings"), lambda: shell.sheets.open(SettingsSheet(shell))),
            Button(tr("How to play"), lambda: shell.sheets.open(RulesSheet(look))),
            self.closing_button(tr("Leave the game"), leave),
            Label(
                tr("A game that you leave can be continued from the home screen.") if saved else "",
                "small",
                centre=True,
                wrap=True,
            ),
        )
