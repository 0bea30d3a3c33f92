"""The home screen's list of games to go back to."""

from collections.abc import Callable
from concurrent.futures import Future
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QTimer
from PySide6.QtWidgets import QWidget

from probe_desktop.errors import ProbeError
from probe_desktop.puzzle import daily
from probe_desktop.storage.races import Races, SavedRace
from probe_desktop.storage.saves import DamagedSave, SavedGame
from probe_desktop.storage.tickets import HeldTicket, Ticket, Tickets
from probe_desktop.story.figures import number
from probe_desktop.story.results import round_name
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, column, panel, row
from probe_desktop.ui.kit.controls.scroller import Scroller
from probe_desktop.ui.kit.lists.rows_model import DescribedRows
from probe_desktop.ui.kit.lists.widget_list import WidgetList
from probe_desktop.ui.kit.text import listed, say, tr
from probe_desktop.ui.puzzle.day_watch import DayWatch

_ROW_HEIGHT = 62
_GAP = 8
_ROWS_SHOWN = 3.5  # part of a row shows that there are more
_DAYS_COUNTED = 30

Unfinished = HeldTicket | SavedGame | SavedRace | DamagedSave


def _when(day: date) -> str:
    ago = (daily.today() - day).days
    if ago in (0, 1):
        return tr("Yesterday") if ago else tr("Today")
    if 0 < ago <= _DAYS_COUNTED:
        return tr("{count} days ago", count=ago)
    return QLocale().toString(QDate(day.year, day.month, day.day), QLocale.FormatType.LongFormat)


def _title_and_note(game: Unfinished) -> tuple[str, str]:
    if isinstance(game, HeldTicket):
        return game.ticket.table_name, tr("On the network, as {name}", name=game.ticket.name)
    if isinstance(game, SavedRace):
        words = game.header.options.word_list if game.header else ""
        return listed(tr("Race"), words), _when(game.began.date()) if game.header else tr("Cannot be read")
    if isinstance(game, DamagedSave):
        return tr("A saved game cannot be read"), tr("The file has been kept as it is.")
    match, scores = game.header.match, zip(game.header.players, game.public.scores, strict=True)
    earlier = match.points_of if match and match.rounds else lambda _: 0
    return (
        listed(*(f"{player.name}: {number(earlier(player) + score)}" for player, score in scores)),
        listed(
            round_name(match),
            _when(game.changed.astimezone().date()),
            tr("Hosted here") * game.hosted,
        ),
    )


class _Note(Label):
    def __init__(self, game: Unfinished, days: DayWatch) -> None:
        super().__init__(role="small", elide=True)
        self._game = game
        self._refresh()
        days.changed.connect(self._refresh)

    def _refresh(self) -> None:
        self.setText(_title_and_note(self._game)[1])


class UnfinishedGames(Frame):
    def __init__(
        self, context: AppContext, continue_game: Callable[[Path], None], rejoin: Callable[[Ticket], None]
    ) -> None:
        look, holder = context.look, row(context.look)
        super().__init__(look, holder)
        self._context, self._continue_game, self._rejoin = context, continue_game, rejoin
        self._days = DayWatch(self)
        self.model = DescribedRows[Unfinished](lambda game: ". ".join(_title_and_note(game)), self)
        games = WidgetList(look, self.model, self._build_row, tr("Unfinished games"), _GAP)
        holder.add(Scroller(column(look, games, STRETCH, gap=0)))
        self.hide()
        QTimer.singleShot(0, self, self._look_for_games)  # once the last screen has put its game away

    def _look_for_games(self) -> None:
        saves, folder = self._context.saves, self._context.data_folder

        def find() -> list[Unfinished]:
            games, damaged = saves.unfinished()
            return [
                *(held for held in Tickets(folder).all() if held.ticket.playing),
                *Races(folder).unfinished(),
                *games,
                *damaged,
            ]

        self._context.runtime.in_background(find, self._show, owner=self)

    def _show(self, found: "Future[list[Unfinished]]") -> None:
        self.model.update_to(games := found.result())
        self.set_height(max(0, min(len(games), _ROWS_SHOWN) * (_ROW_HEIGHT + _GAP) - _GAP + 2))
        self.setVisible(bool(games))

    def _build_row(self, game: Unfinished) -> QWidget:
        look, title = self._context.look, _title_and_note(game)[0]
        if isinstance(game, DamagedSave):
            buttons = [Button(tr("Details"), partial(self._context.tell, title, say(game.reason)))]
        else:
            buttons = [
                Button(tr("Discard"), partial(self._ask_to_discard, game), "quiet"),
                Button(tr("Continue"), partial(self._resume, game)),
            ]
        for button in buttons:
            button.setAccessibleDescription(title)
        texts = column(look, Label(title, elide=True), _Note(game, self._days), gap=0)
        return panel(look, row(look, Label(), (texts, 1), *buttons, gap=8, margin=9), height=_ROW_HEIGHT)

    def _resume(self, game: HeldTicket | SavedGame | SavedRace) -> None:
        if isinstance(game, HeldTicket):
            self._rejoin(game.ticket)
        else:
            self._continue_game(game.path)

    def _ask_to_discard(self, game: HeldTicket | SavedGame | SavedRace) -> None:
        discard = tr("Discard"), partial(self._discard, game)
        self._context.tell(tr("Discard this game for good?"), _title_and_note(game)[0], discard)

    def _discard(self, game: HeldTicket | SavedGame | SavedRace) -> None:
        with self._context.telling_of_failure(tr("The game was not discarded")):
            if isinstance(game, SavedGame | SavedRace):
                self._context.saves.discard(game.path)
            elif game.take():
                game.release(spent=True)
            else:
                raise ProbeError(tr("This game is open in another window."))
        self._look_for_games()
