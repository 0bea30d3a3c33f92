"""Settings that hold for every game."""

from probe_desktop.storage.settings import SettingsFile, Speed
from probe_desktop.ui.dialogs.sheet import Sheet
from probe_desktop.ui.text import tr
from probe_desktop.ui.theme.look import Look
from probe_desktop.ui.widgets.controls import Label
from probe_desktop.ui.widgets.layout import Box, centred, row
from probe_desktop.ui.widgets.options import Choice


class SettingsSheet(Sheet):
    def __init__(self, look: Look, settings: SettingsFile) -> None:
        super().__init__(look, tr("Settings"))
        speed = speed_row(look, settings)
        self.first_focus = self.closing_button(tr("Done"), role="primary")
        self.lay_out(speed, centred(look, self.first_focus))


def speed_row(look: Look, settings: SettingsFile) -> Box:
    choice = Choice(look, {Speed.NORMAL: tr("Normal"), Speed.FAST: tr("Fast"), Speed.OFF: tr("Off")})
    choice.select(settings.values.animations)

    def remember() -> None:
        settings.values.animations = choice.value or Speed.NORMAL
        settings.save()

    choice.chosen.connect(remember)
    return row(look, (Label(tr("Animations")), 1), choice)
