"""Leads from screen to screen. Each is imported when first needed, which keeps the start quick."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer

from probe_desktop.errors import ProbeError
from probe_desktop.table.pace import Pace
from probe_desktop.ui.home.screen import HomeScreen
from probe_desktop.ui.kit.commands import Command, add_shortcuts
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import ButtonSpec
from probe_desktop.ui.kit.text import explain, say, tr
from probe_desktop.ui.kit.translation import use_language
from probe_desktop.ui.shell.window import Window

if TYPE_CHECKING:
    from probe_desktop.lan.guest.client import GuestClient
    from probe_desktop.storage.race_record import RaceRecord
    from probe_desktop.storage.tickets import Ticket
    from probe_desktop.storage.word_lists import StoredList
    from probe_desktop.table.plan import Plan
    from probe_desktop.ui.lobby.own_room import OwnRoom

_AFTER_FIRST_PAINT_MS = 100


class Navigator(QObject):
    def __init__(self, window: Window, data_folder: Path, pace: Pace, random: Random) -> None:
        super().__init__(window)
        self._window = window
        self.context = AppContext(self, window.look, window.sheets, data_folder, pace, random)
        use_language(self.context.settings.values.interface_language)
        add_shortcuts(
            window,
            {
                Command.RULES: self.toggle_rules,
                Command.FULL_SCREEN: window.toggle_full_screen,
                Command.MINIMISE: window.showMinimized,
                Command.QUIT: window.close,
            },
        )

    def go_home(self) -> None:
        links: list[ButtonSpec] = [
            (tr("Learn"), partial(self.toggle_rules, with_lesson=True)),
            (tr("History"), self.open_history),
            (tr("Words"), self.open_words),
            (tr("Settings"), self.open_settings),
        ]
        home = HomeScreen(self.context, self, links)
        self._window.show_page(home)
        QTimer.singleShot(0 if self._window.isVisible() else _AFTER_FIRST_PAINT_MS, home, home.fill_in)

    # Games at this computer's own table

    def open_alone(self) -> None:
        from probe_desktop.ui.home.alone import AloneScreen

        self._window.show_page(
            AloneScreen(self.context, self.play_level, self.open_history, self.start_lesson, self.go_home)
        )

    def ask_how_together(self) -> None:
        from probe_desktop.ui.home.together_sheet import TogetherSheet

        self.context.sheets.open(
            TogetherSheet(self.context.look, self.play_with_phones, self.play_together, self.join)
        )

    def play_with_phones(self) -> None:
        from probe_desktop.ui.lobby.plans import for_phones

        self._open_room(for_phones(self.context)).let_others_join()

    def play_computer(self) -> None:
        from probe_desktop.ui.lobby.plans import against_the_computer

        self._with_name(
            lambda: self._open_room(against_the_computer(self.context)).start(household_only=True)
        )

    def play_level(self, level: str) -> None:
        self.context.settings.values.level = level
        self.context.settings.save()
        self.play_computer()

    def play_together(self, *, with_opponent: bool = False) -> None:
        from probe_desktop.ui.lobby.plans import as_last_time, not_alone

        def open_lobby() -> None:
            plan = as_last_time(self.context)
            self._open_room(not_alone(self.context, plan) if with_opponent else plan).open_as_last_time()

        self._with_name(open_lobby)

    def open_record(self, path: Path, *, from_history: bool = False) -> None:
        from probe_desktop.storage.records import IsARace
        from probe_desktop.ui.lobby.plans import open_game

        try:
            game = open_game(self.context, path)
        except IsARace:
            self.open_race(path)
            return
        except ProbeError as error:
            self.context.tell(tr("This game cannot be opened"), explain(error))
            return
        room = self._open_room(game.plan, (tr("Back"), self.open_history) if from_history else None)
        room.resume(game)
        if game.record.warning:
            self.context.tell(tr("The last move was not saved in full"), say(game.record.warning))

    def host_race(self, language: str = "", earlier: "RaceRecord | None" = None) -> None:
        """On the hardest words of an `earlier` race, or else on those that the settings name."""
        from msgspec.structs import replace

        from probe_desktop.ui.lobby.plans import for_phones

        plan = for_phones(self.context)
        room = self._open_room(replace(plan, language=language or plan.language))
        room.choose_race(True)
        if room.evening.meet and earlier:
            room.evening.meet.race_the_hardest(earlier)

    def open_race(self, path: Path) -> None:
        """One of ours that is unfinished goes on. Any other shows its report."""
        from probe_desktop.ui.lobby.plans import open_race
        from probe_desktop.ui.race.report import ReportScreen

        with self.context.telling_of_failure(tr("This game cannot be opened")):
            record, save_file, (plan, port) = open_race(self.context, path)
            if save_file:
                self._open_room(plan).resume_race(record, save_file, port)
            else:
                again = partial(self.host_race, record.header.language, record)
                self._window.show_page(ReportScreen(self.context, record, again, self.open_history))

    def start_lesson(self) -> None:
        from probe_desktop.ui.lesson.screen import LessonScreen

        lesson = LessonScreen(self.context, self.go_home, self.play_computer)
        self._window.show_page(lesson)
        lesson.play.begin()

    # Someone else's table

    def join(self, address: str = "", name: str = "", code: str = "") -> None:
        from probe_desktop.ui.join.screen import JoinScreen

        def look_for_tables() -> None:
            screen = JoinScreen(self.context, name)
            screen.closed.connect(self.go_home)
            screen.admitted.connect(self._visit)
            self._window.show_page(screen)
            if address:
                screen.address.setText(address)
                screen.join_typed(code=code)

        if name:
            self._on_the_network(look_for_tables)
        else:
            self._with_name(partial(self._on_the_network, look_for_tables))

    def rejoin(self, ticket: "Ticket") -> None:
        from probe_desktop.ui.join.visited_room import returning_guest

        self._on_the_network(lambda: self._visit(returning_guest(self.context, ticket)))

    # Everything else

    def open_daily(self) -> None:
        from probe_desktop.ui.puzzle.room import PuzzleRoom

        room = PuzzleRoom(self.context, (tr("Home"), self.go_home))
        self._window.show_page(room)
        room.open_day()

    def toggle_rules(self, *, with_lesson: bool = False) -> None:
        from probe_desktop.ui.help.rules import RulesSheet

        if isinstance(top := self.context.sheets.top, RulesSheet):
            top.accept()
        elif getattr(self._window.page, "racing", False):
            from probe_desktop.story.race import RULES_OF_A_RACE

            if not top:
                self.context.tell(tr("Race"), say(RULES_OF_A_RACE))
        else:
            self.context.sheets.open(
                RulesSheet(self.context.look, self.start_lesson if with_lesson else None)
            )

    def open_settings(self) -> None:
        from probe_desktop.ui.settings.sheet import SettingsSheet

        self.context.sheets.open(SettingsSheet(self.context, self._rebuild_home))

    def open_history(self) -> None:
        from probe_desktop.ui.history.screen import HistoryScreen

        screen = HistoryScreen(self.context)
        screen.opened.connect(partial(self.open_record, from_history=True))
        screen.race_opened.connect(self.open_race)
        screen.level_chosen.connect(self.play_level)
        screen.closed.connect(self.go_home)
        self._window.show_page(screen)

    def open_words(self, language: str = "", list_name: str = "") -> None:
        from probe_desktop.ui.words.screen import OwnWordsScreen

        screen = OwnWordsScreen(self.context, language or self.context.game_language, list_name)
        screen.closed.connect(self.go_home)
        screen.list_chosen.connect(partial(self.play_together, with_opponent=True))
        screen.race_chosen.connect(self.host_race)
        screen.practice_chosen.connect(self._practise)
        self._window.show_page(screen)

    def _practise(self, stored: "StoredList", language: str) -> None:
        from probe_desktop.ui.puzzle.room import PuzzleRoom

        room = PuzzleRoom(self.context, (tr("Back"), partial(self.open_words, language, stored.name)))
        self._window.show_page(room)
        room.open_list(stored, language)

    def _rebuild_home(self) -> None:
        use_language(self.context.settings.values.interface_language)
        self.go_home()
        self.open_settings()

    def _with_name(self, then: Callable[[], object]) -> None:
        """`then` is not called if the question is cancelled."""
        from probe_desktop.ui.settings.own_name import ask_name

        if self.context.settings.values.name:
            then()
        else:
            ask_name(self.context, then)

    def _open_room(self, plan: "Plan", leave: ButtonSpec | None = None) -> "OwnRoom":
        from probe_desktop.ui.lobby.own_room import OwnRoom

        room = OwnRoom(self.context, plan, leave or (tr("Home"), self.go_home))
        self._window.show_page(room)
        return room

    def _visit(self, guest: "GuestClient") -> None:
        from probe_desktop.ui.join.visited_room import VisitedRoom

        self._window.show_page(VisitedRoom(self.context, guest, (tr("Home"), self.go_home)))

    def _on_the_network(self, way: Callable[[], None]) -> None:
        with self.context.telling_of_failure(tr("The network cannot be used")):
            way()
