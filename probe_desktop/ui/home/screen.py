"""The first screen: four ways to play, and any games to go back to."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from probe_desktop.story.levels import level_name
from probe_desktop.ui.home.daily_tile import DailyTile
from probe_desktop.ui.home.logo import Logo
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, ButtonSpec, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.controls.tile import Tile
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.text import say, tr

if TYPE_CHECKING:
    from probe_desktop.storage.tickets import Ticket
    from probe_desktop.ui.home.progress import OwnProgress

_WIDTH = 860


class Ways(Protocol):
    """Where the home screen leads."""

    def play_computer(self) -> None: ...
    def play_level(self, level: str) -> None: ...
    def play_together(self) -> None: ...
    def open_daily(self) -> None: ...
    def join(self) -> None: ...
    def start_lesson(self) -> None: ...
    def open_history(self) -> None: ...
    def open_record(self, path: Path) -> None: ...
    def rejoin(self, ticket: "Ticket") -> None: ...


class HomeScreen(Screen):
    """`links` go to everything that is not a game."""

    def __init__(self, context: AppContext, ways: Ways, links: Sequence[ButtonSpec]) -> None:
        super().__init__()
        self._context, look, settings = context, context.look, context.settings.values
        self._ways = ways
        self._play = Tile(look, tr("Play the computer"), "", ways.play_computer, "primary")
        self._level = Tile(look, tr("Level"), "", self._ask_level)
        together = Tile(look, tr("Play together"), tr("At this screen, or on several"), ways.play_together)
        self.daily = DailyTile(context, ways.open_daily)
        join = Tile(look, tr("Join a table"), tr("On this network"), ways.join)
        invitation = tr("New to Probe? Learn it in three minutes.")
        self._lesson = Tile(look, tr("Take the first lesson"), invitation, ways.start_lesson, "offer")
        self._against_the_computer = row(look, (self._play, 7), (self._level, 2))
        self._suggested = row(look)
        self._progress: OwnProgress | None = None
        self._ways_to_play = column(
            look,
            self._lesson,
            self._against_the_computer,
            self._suggested,
            row(look, (together, 1), (self.daily, 1), (join, 1)),
        )
        self.setLayout(
            column(
                look,
                STRETCH,
                Logo(look),
                centred(look, Frame(look, self._ways_to_play, width=_WIDTH)),
                centred(look, *(Button(*link, "quiet") for link in links)),
                STRETCH,
                Label(tr("An unofficial version of the 1964 game by Parker Brothers"), "small", centre=True),
                gap=12,
                margin=14,
            )
        )
        self._lesson.setHidden(settings.lesson_taken or context.has_games)
        self._show_level()

    def fill_in(self) -> None:
        """Adds what is read from files. The code for that is slow to load, so the first paint goes ahead."""
        from probe_desktop.ui.home.unfinished import UnfinishedGames

        self._ways_to_play.add(UnfinishedGames(self._context, self._ways.open_record, self._ways.rejoin))
        self.daily.keep_current()
        if self._context.saves.history.exists():
            self._add_progress()

    def take_focus(self) -> None:
        self._play.setFocus()

    def shut(self) -> None:
        if self._progress:
            self._progress.shut()

    def _ask_level(self) -> None:
        from probe_desktop.ui.home.level_sheet import LevelSheet

        settings = self._context.settings

        def remember(level: str) -> None:
            settings.values.level = level
            settings.save()
            self._show_level()

        self._context.sheets.open(LevelSheet(self._context.look, settings.values.level, remember))

    def _show_level(self) -> None:
        self._level.explain(say(level_name(self._context.settings.values.level)))
        self._play.explain(tr("Hide a word. Uncover theirs."))
        if self._progress:
            self._progress.follow_level()

    def _add_progress(self) -> None:
        from probe_desktop.ui.home.progress import OwnProgress

        progress = OwnProgress(self._context, self, self._ways.open_history, self._ways.play_level)
        self._progress = progress
        progress.form_found.connect(self._play.explain)
        self._against_the_computer.add((progress.rating, 3))
        self._suggested.add(progress.offer)
