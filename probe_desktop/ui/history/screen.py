"""Finished games to reopen, export or delete, beside each player's record."""

from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, Signal

from probe_desktop.errors import ProbeError
from probe_desktop.phrases import name_key
from probe_desktop.storage.careers import Career, as_known_today, careers, join_namesakes
from probe_desktop.storage.history import FinishedGame, History, Listing
from probe_desktop.storage.matches import FinishedMatch, with_matches
from probe_desktop.storage.records import SUFFIX, Record, read_record
from probe_desktop.storage.saves import DamagedSave
from probe_desktop.ui.board.meanings import MeaningsSheet
from probe_desktop.ui.history.games import Entry, GamesView, describe
from probe_desktop.ui.history.players import PlayersView
from probe_desktop.ui.history.progress import ProgressPanel
from probe_desktop.ui.history.races import RacesSheet
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.kit.long_job import JobBar, Progress
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.sheets.files import choose_file
from probe_desktop.ui.kit.text import explain, say, tr

_READ_FIRST = 8  # a screenful, so that a lost cache does not leave the list empty for long


class HistoryScreen(Screen):
    closed = Signal()
    opened = Signal(Path)
    race_opened = Signal(Path)
    level_chosen = Signal(str)

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self._context, self._history, look = context, History(context.saves.history), context.look
        self.games, self.players = GamesView(look), PlayersView(look)
        self.progress = ProgressPanel(look, self.level_chosen.emit)
        self._entries: list[Entry] = []
        self._unfolded: set[str] = set()  # the matches whose rounds are listed, by id
        self.bar = JobBar(tr("Reading the records"))
        self._count, self._notice = Label(role="caption"), Label(elide=True)
        self._open_button = Button(tr("Open"), self._open, "primary", large=True)
        self._export_button = Button(tr("Export…"), self._ask_where_to_export, large=True)
        self._meanings_button = Button(tr("Meanings"), self._show_meanings, large=True)
        self._join_button = Button(tr("Join with namesakes…"), self._ask_to_join, "small")
        self._actions = [
            Button(tr("Delete"), self._ask_to_delete, large=True),
            self._export_button,
            self._meanings_button,
            self._open_button,
        ]
        heading = row(look, Label(tr("Finished games"), "caption"), (self.bar, 1), self._count, gap=20)
        games = panel(look, column(look, heading, self.games, margin=16))
        lists = row(
            look,
            (column(look, self.progress, (games, 1), gap=14), 1),
            panel(
                look,
                column(look, Label(tr("Players"), "caption"), self.players, self._join_button, margin=16),
                width=340,
            ),
            gap=14,
        )
        buttons = row(
            look, Button(tr("Back"), self.go_back, large=True), (self._notice, 1), *self._actions, gap=12
        )
        races = Button(tr("Races"), lambda: context.sheets.open(RacesSheet(context, self.race_opened.emit)))
        page = column(
            look, row(look, Label(tr("History"), "title"), STRETCH, races), (lists, 1), buttons, gap=14
        )
        self.setLayout(column(look, centred(look, Frame(look, page, width=1104), gap=0), margin=20))
        self.games.moved.connect(self._offer_actions)
        self.players.moved.connect(self._show_progress)
        self.games.entered.connect(self._open)
        self.games.delete_pressed.connect(self._ask_to_delete)
        self._offer_actions()
        self._join_button.hide()
        self._read(_READ_FIRST)

    def take_focus(self) -> None:
        self.games.setFocus()

    def go_back(self) -> None:
        self.closed.emit()

    def shut(self) -> None:
        self.bar.shut()

    def _read(self, most: int | None) -> None:
        history, settings = self._history, self._context.settings.values

        def work(progress: Progress) -> tuple[Listing, list[Career]]:
            listing = history.listing(progress, most)
            listing = replace(listing, games=as_known_today(listing.games, settings))
            return listing, [] if listing.unread else careers(listing.games)

        self.bar.run(work, self._show)

    def _show(self, reading: "Future[tuple[Listing, list[Career]]]") -> None:
        try:
            listing, players = reading.result()
        except ProbeError as error:
            self.games.show_rows([], explain(error))
            return
        self._entries = [*listing.damaged, *with_matches(listing.games)]
        self._list_entries()
        own = next((place for place, career in enumerate(players) if self._is_own(career)), 0)
        if not listing.unread:
            self.progress.hide()  # a game may have been deleted
        self.players.show_rows(players, current=own)
        self._count.tell(QLocale().toString(len(listing.games) + listing.unread))
        if listing.unread:
            self._read(None)

    def _is_own(self, career: Career) -> bool:
        return career.id == self._context.own_id

    def _show_progress(self) -> None:
        """Only this computer's person is offered a level, since the game would be played in their name."""
        if (career := self.players.current) is None:
            return
        self._join_button.setVisible(len(self._namesakes()) > 1)
        level = self._context.settings.values.level
        suggestion = career.form.suggestion(level) if self._is_own(career) else None
        self.progress.show_form(career.name, career.form, suggestion)

    def _namesakes(self) -> list[Career]:
        name = name_key(self.players.current.name) if self.players.current else ""
        return [c for c in self.players.source.rows if name_key(c.name) == name and not c.computer]

    def _ask_to_join(self) -> None:
        namesakes, settings = self._namesakes(), self._context.settings

        def join() -> None:
            join_namesakes(namesakes, settings.values)
            settings.save()
            self._read(None)

        text = tr("A phone can come back as someone new. Their games would count together.")
        self._context.tell(
            tr("Is every {name} here the same person?", name=namesakes[0].name), text, (tr("Yes"), join)
        )

    def _list_entries(self) -> None:
        rows: list[Entry] = []
        for entry in self._entries:
            rows.append(entry)
            if isinstance(entry, FinishedMatch) and self._is_unfolded(entry):
                rows += entry.rounds
        before, place = self.games.current, self.games.currentIndex().row()
        current = rows.index(before) if before and before in rows else place
        self.games.show_rows(rows, tr("Every game that you finish is kept here."), current)

    def _is_unfolded(self, match: FinishedMatch) -> bool:
        return match.rounds[0].match in self._unfolded

    def _path(self, entry: FinishedGame | DamagedSave) -> Path:
        return entry.path if isinstance(entry, DamagedSave) else self._history.folder / entry.file

    def _offer_actions(self) -> None:
        for button in self._actions:
            button.setEnabled(self.games.current is not None)
        self._meanings_button.setEnabled(isinstance(self.games.current, FinishedGame))
        if isinstance(entry := self.games.current, FinishedMatch):
            self._export_button.setEnabled(False)  # each of its rounds is a record
            self._open_button.retitle(tr("Hide rounds") if self._is_unfolded(entry) else tr("Show rounds"))
        else:
            self._open_button.retitle(tr("Details") if isinstance(entry, DamagedSave) else tr("Open"))

    def _open(self) -> None:
        if isinstance(entry := self.games.current, DamagedSave):
            self._context.tell(tr("A record cannot be read"), say(entry.reason))
        elif isinstance(entry, FinishedMatch):
            self._unfolded ^= {entry.rounds[0].match}
            self._list_entries()
        elif entry:
            self.opened.emit(self._path(entry))

    def _show_meanings(self) -> None:
        def show(reading: "Future[Record]") -> None:
            with self._context.telling_of_failure(tr("A record cannot be read")):
                self._context.sheets.open(MeaningsSheet(self._context, reading.result()))

        if isinstance(game := self.games.current, FinishedGame):
            self._context.runtime.in_background(partial(read_record, self._path(game)), show, owner=self)

    def _ask_where_to_export(self) -> None:
        if (entry := self.games.current) and not isinstance(entry, FinishedMatch):
            path, kinds = self._path(entry), f"{tr('Probe games')} (*{SUFFIX})"
            choose_file(self, tr("Save the record"), kinds, partial(self._export, path), save_as=path.name)

    def _export(self, path: Path, to: str) -> None:
        with self._context.telling_of_failure(tr("The record was not saved")):
            self._history.export(path, Path(to))
            self._notice.tell(tr("Saved as {file}", file=Path(to).name), "good")

    def _ask_to_delete(self) -> None:
        if entry := self.games.current:
            games = entry.rounds if isinstance(entry, FinishedMatch) else [entry]
            delete = tr("Delete"), partial(self._delete, list(map(self._path, games)))
            self._context.tell(tr("Delete this game for good?"), describe(entry), delete)

    def _delete(self, paths: list[Path]) -> None:
        with self._context.telling_of_failure(tr("The game was not deleted")):
            for path in paths:
                self._history.delete(path)
        self._read(_READ_FIRST)
