"""Leads from screen to screen. Each is imported when first needed, which keeps the start quick."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeySequence, QShortcut

from probe_desktop.errors import ProbeError
from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.records import Record
from probe_desktop.storage.saves import SaveFile, Saves, host_file_of
from probe_desktop.storage.settings import SettingsFile
from probe_desktop.table.pace import Pace
from probe_desktop.table.runtime import QtRuntime
from probe_desktop.table.seating import draw_first_player, rematch
from probe_desktop.ui.dialogs.message import MessageSheet
from probe_desktop.ui.screens.home import HomeScreen
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.sound import Speaker
from probe_desktop.ui.text import explain, tr
from probe_desktop.ui.theme.appearance import Appearance
from probe_desktop.ui.translation import use_language
from probe_desktop.ui.widgets.controls import Action
from probe_desktop.ui.window import Window

if TYPE_CHECKING:
    from probe_desktop.ui.lan.navigation import NetworkNavigation


class Navigator(QObject):
    def __init__(self, window: Window, data_folder: Path, pace: Pace, random: Random) -> None:
        super().__init__(window)
        self._window = window
        settings, saves = SettingsFile(data_folder), Saves(data_folder)
        use_language(settings.values.interface_language)
        appearance = Appearance(window.look, settings)
        self.shell = Shell(
            window.look,
            window.sheets,
            settings,
            saves,
            QtRuntime(self),
            pace,
            random,
            appearance,
            Speaker(self),
        )
        for keys, command in {
            "F1": self.toggle_rules,
            "F11": window.toggle_full_screen,
            "Ctrl+Q": window.close,
        }.items():
            QShortcut(QKeySequence(keys), window, autoRepeat=False).activated.connect(command)

    def go_home(self) -> None:
        starts: list[Action] = [
            (tr("Play now"), self.play_now),
            (tr("New game"), self.set_up_game),
            (tr("Host a table"), lambda: self._on_the_network(lambda network: network.host())),
            (tr("Join a table"), self.join),
        ]
        links: list[Action] = [
            (tr("First lesson"), self.start_lesson),
            (tr("How to play"), self.toggle_rules),
            (tr("History"), self.open_history),
            (tr("Own words"), self.open_own_words),
            (tr("Settings"), self.open_settings),
            (tr("About"), self.open_about),
        ]
        home = HomeScreen(self.shell, starts, links)
        home.saved.continue_game.connect(self.open_record)
        home.saved.rejoin.connect(lambda ticket: self._on_the_network(lambda network: network.rejoin(ticket)))
        self._window.show_page(home)

    def join(self, address: str = "", name: str = "", code: str = "") -> None:
        self._on_the_network(lambda network: network.join(address, name, code))

    def play_now(self) -> None:
        players = Player(tr("You")), Player(tr("Computer"), self.shell.settings.values.level)
        self.start_game(Header(language=self.shell.game_language, players=players), household_only=True)

    def set_up_game(self) -> None:
        from probe_desktop.ui.screens.new_game import NewGameScreen

        screen = NewGameScreen(self.shell)
        screen.started.connect(self.start_game)
        screen.cancelled.connect(self.go_home)
        self._window.show_page(screen)

    def start_game(self, header: Header, *, household_only: bool = False) -> None:
        from probe_desktop.ui.table_words import add_own_words

        seated = draw_first_player(header, self.shell.random)
        add_own_words(
            self.shell, seated, self._play_new, self._window.page or self, household_only=household_only
        )

    def open_record(self, path: Path, *, from_history: bool = False) -> None:
        try:
            record, save_file = self.shell.saves.open(path)
        except ProbeError as error:
            self._tell(tr("This game cannot be opened"), explain(error))
            return
        if save_file is None or not host_file_of(save_file.path).exists():
            self._play(record, save_file, from_history=from_history)
        elif not self._on_the_network(lambda network: network.host_again(record, save_file)):
            save_file.close()
        if record.warning:
            self._tell(tr("The last move was not saved in full"), record.warning)

    def toggle_rules(self) -> None:
        from probe_desktop.ui.dialogs.rules import RulesSheet

        if isinstance(top := self.shell.sheets.top, RulesSheet):
            top.accept()
        else:
            self.shell.sheets.open(RulesSheet(self.shell.look))

    def open_settings(self) -> None:
        from probe_desktop.ui.dialogs.settings import SettingsSheet

        self.shell.sheets.open(SettingsSheet(self.shell, self._retranslate))

    def open_about(self) -> None:
        from probe_desktop.ui.dialogs.about import AboutSheet

        self.shell.sheets.open(AboutSheet(self.shell.look))

    def open_history(self) -> None:
        from probe_desktop.ui.history.screen import HistoryScreen

        screen = HistoryScreen(self.shell)
        screen.opened.connect(partial(self.open_record, from_history=True))
        screen.closed.connect(self.go_home)
        self._window.show_page(screen)

    def open_own_words(self) -> None:
        from probe_desktop.ui.own_words.screen import OwnWordsScreen

        screen = OwnWordsScreen(self.shell, self.shell.game_language)
        screen.closed.connect(self.go_home)
        self._window.show_page(screen)

    def start_lesson(self) -> None:
        from probe_desktop.ui.lesson.screen import LessonScreen

        lesson = LessonScreen(self.shell, self.go_home, self.play_now)
        self._window.show_page(lesson)
        lesson.session.begin()

    def _retranslate(self) -> None:
        use_language(self.shell.settings.values.interface_language)
        self.go_home()
        self.open_settings()

    def _play_new(self, header: Header) -> None:
        self._play(Record.new(header), self.shell.saves.create())

    def _play(self, record: Record, save_file: SaveFile | None, *, from_history: bool = False) -> None:
        from probe_desktop.ui.play.local_game import LocalGame

        game = LocalGame(
            self.shell,
            record,
            save_file,
            partial(self._play_new, rematch(record.header)),
            from_history=from_history,
        )
        game.left.connect(self.open_history if from_history else self.go_home)
        self._window.show_page(game)
        game.begin()

    def _on_the_network(self, way: "Callable[[NetworkNavigation], None]") -> bool:
        from probe_desktop.ui.lan.navigation import NetworkNavigation

        try:
            way(NetworkNavigation(self.shell, self._window, self.go_home))
        except ProbeError as error:
            self._tell(tr("The network cannot be used"), explain(error))
            return False
        return True

    def _tell(self, title: str, text: str) -> None:
        self.shell.sheets.open(MessageSheet(self.shell.look, title, text))
