"""The home screen's list of games to go back to."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtWidgets import QWidget

from probe_desktop.errors import ProbeError
from probe_desktop.storage.saves import DamagedSave, SavedGame
from probe_desktop.storage.tickets import HeldTicket, Ticket, Tickets
from probe_desktop.ui.dialogs.message import MessageSheet
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import explain, number, tr
from probe_desktop.ui.widgets.controls import Button, Label
from probe_desktop.ui.widgets.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.widgets.scroller import Scroller

_ROW_HEIGHT = 62
_ROWS_SHOWN = 2.5  # part of a row shows that there are more
_Found = tuple[list[SavedGame], list[DamagedSave], list[HeldTicket]]


class SavedGames(QWidget):
    continue_game = Signal(Path)
    rejoin = Signal(Ticket)

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        self._list = centred(shell.look)
        self.setLayout(self._list)
        self._look_for_saves()

    def _look_for_saves(self) -> None:
        saves, folder = self._shell.saves, self._shell.data_folder

        def find() -> _Found:
            return *saves.unfinished(), [held for held in Tickets(folder).all() if held.ticket.playing]

        self._shell.runtime.in_background(find, self._show, owner=self)

    def _show(self, found: "Future[_Found]") -> None:
        games, damaged, tickets = found.result()
        look = self._shell.look
        rows = [
            *map(self._ticket_row, tickets),
            *map(self._saved_row, games),
            *map(self._damaged_row, damaged),
        ]
        self._list.clear()
        if rows:
            height = min(len(rows), _ROWS_SHOWN) * (_ROW_HEIGHT + 8)
            scroller = Scroller(column(look, *rows, STRETCH, gap=8))
            self._list.add(STRETCH, Frame(look, row(look, scroller), width=760, height=height), STRETCH)

    def _saved_row(self, game: SavedGame) -> Frame:
        scores = zip(game.header.players, game.public.scores, strict=True)
        standing = "  ·  ".join(f"{player.name}: {number(score)}" for player, score in scores)
        when = QLocale().toString(
            QDateTime.fromSecsSinceEpoch(int(game.changed.timestamp())), QLocale.FormatType.ShortFormat
        )
        note = f"{when}  ·  {tr('Hosted here')}" if game.hosted else when
        discard = partial(self._shell.saves.discard, game.path)
        return self._game_row(standing, note, lambda: self.continue_game.emit(game.path), discard)

    def _ticket_row(self, held: HeldTicket) -> Frame:
        def discard() -> None:
            if not held.take():
                raise ProbeError(tr("This game is open in another window."))
            held.release(spent=True)

        note = tr("On the network, as {name}", name=held.ticket.name)
        return self._game_row(held.ticket.table_name, note, lambda: self.rejoin.emit(held.ticket), discard)

    def _damaged_row(self, save: DamagedSave) -> Frame:
        title = tr("A saved game cannot be read")
        details = Button(tr("Details"), partial(self._tell, title, save.reason))
        return self._row(title, tr("The file has been kept as it is."), details)

    def _game_row(
        self, title: str, note: str, resume: Callable[[], None], discard: Callable[[], None]
    ) -> Frame:
        def ask() -> None:
            answers = [(tr("Discard"), partial(self._discard, discard))]
            self._shell.sheets.open(
                MessageSheet(self._shell.look, tr("Discard this game for good?"), title, answers)
            )

        return self._row(title, note, Button(tr("Discard"), ask, "quiet"), Button(tr("Continue"), resume))

    def _row(self, title: str, note: str, *buttons: Button) -> Frame:
        look = self._shell.look
        for button in buttons:
            button.setAccessibleDescription(title)
        texts = column(look, Label(title, elide=True), Label(note, "small", elide=True), gap=0)
        return panel(look, row(look, Label(), (texts, 1), *buttons, gap=8, margin=9), height=_ROW_HEIGHT)

    def _discard(self, discard: Callable[[], None]) -> None:
        try:
            discard()
        except ProbeError as error:
            self._tell(tr("The game was not discarded"), explain(error))
        self._look_for_saves()

    def _tell(self, title: str, text: str) -> None:
        self._shell.sheets.open(MessageSheet(self._shell.look, title, text))
