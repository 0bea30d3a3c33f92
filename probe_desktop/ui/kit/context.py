"""What the window lends to its screens. What the first paint does not need is loaded on first use."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from probe_desktop.errors import ProbeError
from probe_desktop.phrases import Text
from probe_desktop.storage.settings import SettingsFile
from probe_desktop.table.pace import Pace
from probe_desktop.ui.kit.controls.basic import ButtonSpec
from probe_desktop.ui.kit.sheets.message import MessageSheet
from probe_desktop.ui.kit.sheets.sheet import Sheets
from probe_desktop.ui.kit.text import explain, say, tr
from probe_desktop.ui.kit.theme.appearance import Appearance
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.ui.kit.translation import matching_game_language
from probe_desktop.words.language import language_codes

if TYPE_CHECKING:
    from probe_desktop.qt_runtime import QtRuntime
    from probe_desktop.storage.household import Household
    from probe_desktop.storage.puzzles import PuzzleFiles
    from probe_desktop.storage.saves import Saves
    from probe_desktop.ui.kit.sound import Sound, Speaker
    from probe_desktop.ui.kit.voice import Voice


class AppContext:
    def __init__(
        self, owner: QObject, look: Look, sheets: Sheets, data_folder: Path, pace: Pace, random: Random
    ) -> None:
        self._owner = owner
        self.look = look
        self.sheets = sheets
        self.data_folder = data_folder
        self.pace = pace
        self.random = random
        self.remarks_made: list[str] = []  # lately, so that the next game has others
        self.settings = SettingsFile(data_folder)
        self.appearance = Appearance(look, self.settings)

    @cached_property
    def runtime(self) -> "QtRuntime":
        from probe_desktop.qt_runtime import QtRuntime

        return QtRuntime(self._owner)

    @cached_property
    def saves(self) -> "Saves":
        from probe_desktop.storage.saves import Saves

        return Saves(self.data_folder)

    @cached_property
    def puzzles(self) -> "PuzzleFiles":
        from probe_desktop.storage.puzzles import PuzzleFiles

        return PuzzleFiles(self.data_folder)

    @cached_property
    def speaker(self) -> "Speaker":
        from probe_desktop.ui.kit.sound import Speaker

        return Speaker(self._owner)

    @cached_property
    def voice(self) -> "Voice":
        from probe_desktop.ui.kit.voice import Voice

        return Voice(self._owner)

    @property
    def has_games(self) -> bool:
        """Saved or finished. `saves` would load the engine."""
        return (self.data_folder / "history").exists() or any(self.data_folder.glob("games/*"))

    @property
    def household(self) -> "Household":
        from probe_desktop.storage.household import Household

        return Household(self.settings.values)

    @property
    def own_id(self) -> str:
        return self.household.id_of(self.settings.values.name)

    @property
    def table_pace(self) -> Pace:
        """For a table that this program runs."""
        return replace(
            self.pace, buzzer=self.pace.buzzer * self.settings.values.interrupt_seconds / Pace.buzzer
        )

    @property
    def game_language(self) -> str:
        """The one last chosen, or else that of the menus."""
        chosen = self.settings.values.game_language
        return chosen if chosen and chosen in language_codes() else matching_game_language()

    @property
    def puzzle_language(self) -> str:
        chosen = self.settings.values.puzzle_language
        return chosen if chosen and chosen in language_codes() else self.game_language

    def tell(self, title: str, text: str, *answers: ButtonSpec) -> None:
        """With `answers` it is a question, which can also be cancelled."""
        self.sheets.open(MessageSheet(self.look, title, text, answers))

    def tell_not_saved(self, reason: Text) -> None:
        text = tr(
            "{reason}. You can play on, and saving is tried again every few seconds.", reason=say(reason)
        )
        self.tell(tr("This game is not being saved"), text)

    @contextmanager
    def telling_of_failure(self, title: str) -> Iterator[None]:
        """A `ProbeError` ends the block, and is explained under this title."""
        try:
            yield
        except ProbeError as error:
            self.tell(title, explain(error))

    def call_out(self, text: Text, language: str) -> None:
        if self.settings.values.voice:
            self.voice.say(text, language)

    def face_of(self, name: str) -> str:
        """The one that this person here has chosen, if any."""
        return self.settings.values.faces.get(self.household.id_of(name), "")

    def play_sound(self, sound: "Sound") -> None:
        if volume := self.settings.values.volume:
            self.speaker.load()
            self.speaker.play(sound, volume / 100)
