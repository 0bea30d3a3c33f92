"""The pause menu."""

from collections.abc import Callable

from probe_desktop.ui.help.rules import RulesSheet
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, ButtonSpec, Label
from probe_desktop.ui.kit.controls.layout import row
from probe_desktop.ui.kit.controls.options import Switch
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.play.abilities import Abilities
from probe_desktop.ui.settings.sheet import SettingsSheet


class PauseSheet(Sheet):
    """`by_hand` is whether this seat chooses its own cards, and None for one that has no cards."""

    def __init__(
        self,
        context: AppContext,
        abilities: Abilities,
        language: str,
        by_hand: bool | None,
        set_by_hand: Callable[[bool], None],
        end_early: ButtonSpec | None,
        leave: Callable[[], object],
    ) -> None:
        look = context.look
        super().__init__(look, tr("Paused") if abilities.pause else tr("The game goes on meanwhile"))
        self.first_focus = self.closing_button(tr("Play on"), role="primary")
        choosing = Switch(look, tr("Choose which card to turn up"))
        choosing.setChecked(bool(by_hand))
        choosing.toggled.connect(lambda on: set_by_hand(on))
        later = tr("A game that you leave can be continued from the home screen.")
        if not abilities.pause:
            later = tr(
                "If you leave, the computer plays for you. Continue, on the home screen, "
                "gets your seat back while this game lasts."
            )
        about_the_table = [
            *([Button(tr("Seats"), abilities.open_seats)] if abilities.open_seats else []),
            Button(tr("Settings"), lambda: context.sheets.open(SettingsSheet(context, language=language))),
            Button(tr("How to play"), lambda: context.sheets.open(RulesSheet(look))),
        ]
        ways_out = [*([end_early] if end_early else []), (tr("Leave the game"), leave)]
        self.lay_out(
            self.first_focus,
            choosing,
            row(look, *((button, 1) for button in about_the_table)),
            row(look, *((self.closing_button(text, way), 1) for text, way in ways_out)),
            Label(later if abilities.continue_later() else "", "small", centre=True, wrap=True),
            width=620,
        )
        choosing.setHidden(by_hand is None)
