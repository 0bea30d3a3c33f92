"""Settings that hold for every game."""

from collections.abc import Callable, Mapping
from typing import Any

from probe_desktop.storage.settings import Speed, Theme
from probe_desktop.ui.help.about import AboutSheet
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Box, row
from probe_desktop.ui.kit.controls.options import Choice
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.sound import Sound
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.translation import interface_languages, native_name
from probe_desktop.ui.settings.own_name import ask_name
from probe_desktop.ui.settings.voice_switch import VoiceSwitch

_VOLUMES = (0, 25, 50, 75, 100)
_INTERRUPT_SECONDS = (30, 60, 120, 300)


class SettingsSheet(Sheet):
    """The name and the language are offered only with `rebuild`, since a game cannot take them up."""

    def __init__(
        self, context: AppContext, rebuild: Callable[[], None] | None = None, language: str = ""
    ) -> None:
        super().__init__(context.look, tr("Settings"))
        self._context = context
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
        confirming = {False: tr("Juniors only"), True: tr("Everyone")}
        rows = [
            self._row(tr("Colours"), "theme", themes, context.appearance.apply),
            self._row(tr("Text size"), "text_size", sizes, context.appearance.apply),
            self._row(tr("Animations"), "animations", speeds),
            self._row(tr("Sound"), "volume", volumes, lambda: context.play_sound(Sound.YOUR_TURN)),
            self._row(tr("Confirm each question"), "confirm_questions", confirming),
            self._row(tr("The animals’ remarks"), "remarks", {True: tr("On"), False: tr("Off")}),
        ]
        if rebuild:
            languages = {None: tr("System")} | {code: native_name(code) for code in interface_languages()}
            rows.insert(0, self._row(tr("Language of the menus"), "interface_language", languages, rebuild))
            rows.append(self._row(tr("Time to guess after a buzz"), "interrupt_seconds", times))
            rows.insert(0, self._name_row(rebuild))
        self.first_focus = self.closing_button(tr("Done"), role="primary")
        about = Button(tr("About"), lambda: context.sheets.open(AboutSheet(context.look)), "quiet")
        voice = VoiceSwitch(context, lambda: language or context.game_language)
        self.lay_out(*rows, voice, row(context.look, about, STRETCH, self.first_focus), width=880)

    def _name_row(self, changed: Callable[[], None]) -> Box:
        name = Label(self._context.settings.values.name or "–", "prompt", elide=True)
        change = Button(tr("Change"), lambda: ask_name(self._context, changed), "small")
        change.setAccessibleDescription(f"{tr('Your name')}: {name.text()}")
        return row(self.look, (Label(tr("Your name"), elide=True), 3), (row(self.look, (name, 1), change), 7))

    def _row(
        self, text: str, field: str, options: Mapping[Any, str], changed: Callable[[], None] | None = None
    ) -> Box:
        settings = self._context.settings
        choice = self.choices[field] = Choice(self.look, options, text)
        choice.select(getattr(settings.values, field))

        def remember() -> None:
            setattr(settings.values, field, choice.value)
            settings.save()
            if changed:
                changed()

        choice.chosen.connect(remember)
        return row(self.look, (Label(text, elide=True), 3), (choice, 7))
