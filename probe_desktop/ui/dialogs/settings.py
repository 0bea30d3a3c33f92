"""Settings that hold for every game."""

from collections.abc import Callable, Mapping
from typing import Any

from probe_desktop.storage.settings import Speed, Theme
from probe_desktop.ui.dialogs.sheet import Sheet
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.sound import Sound
from probe_desktop.ui.text import tr
from probe_desktop.ui.translation import interface_languages, native_name
from probe_desktop.ui.widgets.controls import Label
from probe_desktop.ui.widgets.layout import Box, centred, row
from probe_desktop.ui.widgets.options import Choice

_VOLUMES = (0, 25, 50, 75, 100)
_INTERRUPT_SECONDS = (30, 60, 120, 300)


class SettingsSheet(Sheet):
    """The language is offered only with `retranslate`, since a game's screens cannot be built again."""

    def __init__(self, shell: Shell, retranslate: Callable[[], None] | None = None) -> None:
        super().__init__(shell.look, tr("Settings"))
        self._shell = shell
        self.choices: dict[str, Choice[Any]] = {}
        themes = {
            None: tr("System"),
            Theme.DARK: tr("Dark"),
            Theme.LIGHT: tr("Light"),
            Theme.HIGH_CONTRAST: tr("High contrast"),
        }
        sizes = {0: tr("Normal"), 1: tr("Large"), 2: tr("Larger")}
        speeds = {Speed.NORMAL: tr("Normal"), Speed.FAST: tr("Fast"), Speed.OFF: tr("Off")}
        volumes = {volume: tr("{percent}%", percent=volume) if volume else tr("Mute") for volume in _VOLUMES}
        times = {seconds: tr("{seconds} s", seconds=seconds) for seconds in _INTERRUPT_SECONDS}
        rows = [
            self._row(tr("Colours"), "theme", themes, shell.appearance.apply),
            self._row(tr("Text size"), "text_size", sizes, shell.appearance.apply),
            self._row(tr("Animations"), "animations", speeds),
            self._row(tr("Sound"), "volume", volumes, lambda: shell.play_sound(Sound.YOUR_TURN)),
        ]
        if retranslate:
            languages = {None: tr("System")} | {code: native_name(code) for code in interface_languages()}
            rows.insert(
                0, self._row(tr("Language of the menus"), "interface_language", languages, retranslate)
            )
            rows.append(self._row(tr("Time to interrupt"), "interrupt_seconds", times))
        self.first_focus = self.closing_button(tr("Done"), role="primary")
        self.lay_out(*rows, centred(shell.look, self.first_focus), width=880)

    def _row(
        self, text: str, field: str, options: Mapping[Any, str], changed: Callable[[], None] | None = None
    ) -> Box:
        settings = self._shell.settings
        choice = self.choices[field] = Choice(self.look, options, text)
        choice.select(getattr(settings.values, field))

        def remember() -> None:
            setattr(settings.values, field, choice.value)
            settings.save()
            if changed:
                changed()

        choice.chosen.connect(remember)
        return row(self.look, (Label(text, elide=True), 3), (choice, 7))
