"""The first screen: three ways in, and any games to go back to."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from probe_desktop.ui.home.daily_tile import DailyTile
from probe_desktop.ui.home.logo import Logo
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, ButtonSpec, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.controls.tile import Tile
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.text import tr

if TYPE_CHECKING:
    from probe_desktop.storage.tickets import Ticket

_WIDTH = 900


class Ways(Protocol):
    """Where the home screen leads."""

    def open_alone(self) -> None: ...

    def ask_how_together(self) -> None: ...

    def open_daily(self) -> None: ...

    def start_lesson(self) -> None: ...

    def open_record(self, path: Path) -> None: ...

    def rejoin(self, ticket: "Ticket") -> None: ...


class HomeScreen(Screen):
    """`links` go to everything that is not a game."""

    def __init__(self, context: AppContext, ways: Ways, links: Sequence[ButtonSpec]) -> None:
        super().__init__()
        self._context, self._ways, look = context, ways, context.look
        self._alone = Tile(look, tr("Alone"), tr("Against the computer"), ways.open_alone, "primary")
        together = Tile(
            look, tr("Together"), tr("With phones, or at this screen"), ways.ask_how_together, "primary"
        )
        self.daily = DailyTile(context, ways.open_daily)
        invitation = tr("New to Probe? Learn it in three minutes.")
        lesson = Tile(look, tr("Take the first lesson"), invitation, ways.start_lesson, "offer")
        self._ways_to_play = column(look, row(look, (self._alone, 1), (together, 1), (self.daily, 1)), lesson)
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
        lesson.setHidden(context.settings.values.lesson_taken or context.has_games)

    def fill_in(self) -> None:
        """Adds what is read from files. The code for that is slow to load, so the first paint goes ahead."""
        from probe_desktop.ui.home.unfinished import UnfinishedGames

        self._ways_to_play.add(UnfinishedGames(self._context, self._ways.open_record, self._ways.rejoin))
        self.daily.keep_current()

    def take_focus(self) -> None:
        self._alone.setFocus()
