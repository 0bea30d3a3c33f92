"""The first screen."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, Signal

from probe_desktop.errors import ProbeError
from probe_desktop.storage.saves import DamagedSave, SavedGame
from probe_desktop.ui.dialogs.message import MessageSheet
from probe_desktop.ui.screens.screen import Screen
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import number, tr
from probe_desktop.ui.widgets.controls import Button, Label
from probe_desktop.ui.widgets.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.widgets.logo import Logo
from probe_desktop.ui.widgets.scroller import Scroller

_ROW_HEIGHT = 62
_ROWS_SHOWN = 2.6  # part of a row shows that there are more


class HomeScreen(Screen):
    play_now = Signal()
    new_game = Signal()
    rules = Signal()
    settings = Signal()
    continue_game = Signal(Path)

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell = shell
        look = shell.look
        self._play = Button(tr("Play now"), self.play_now.emit, "primary", large=True)
        starts = row(
            look, (self._play, 1), (Button(tr("New game"), self.new_game.emit, large=True), 1), gap=12
        )
        rules = Button(tr("How to play"), self.rules.emit, "quiet")
        settings = Button(tr("Settings"), self.settings.emit, "quiet")
        self._saved = centred(look)
        self.setLayout(
            column(
                look,
                STRETCH,
                Logo(look),
                Label(tr("Hide a word. Uncover theirs."), "heading", centre=True),
                Frame(look, row(look), height=6),
                centred(look, Frame(look, starts, width=560)),
                centred(look, rules, settings),
                self._saved,
                STRETCH,
                Label(tr("An unofficial version of the 1964 game by Parker Brothers"), "small", centre=True),
                gap=12,
                margin=18,
            )
        )
        self._look_for_saves()

    def take_focus(self) -> None:
        self._play.setFocus()

    def _look_for_saves(self) -> None:
        self._shell.runtime.in_background(self._shell.saves.unfinished, self._list_saves, owner=self)

    def _list_saves(self, found: "Future[tuple[list[SavedGame], list[DamagedSave]]]") -> None:
        games, damaged = found.result()
        look, rows = self._shell.look, [*map(self._saved_row, games), *map(self._damaged_row, damaged)]
        self._saved.clear()
        if rows:
            height = min(len(rows), _ROWS_SHOWN) * (_ROW_HEIGHT + 8)
            scroller = Scroller(column(look, *rows, STRETCH, gap=8))
            self._saved.add(STRETCH, Frame(look, row(look, scroller), width=640, height=height), STRETCH)

    def _saved_row(self, game: SavedGame) -> Frame:
        scores = zip(game.header.players, game.public.scores, strict=True)
        standing = "  ·  ".join(f"{player.name} {number(score)}" for player, score in scores)
        changed = QDateTime.fromSecsSinceEpoch(int(game.changed.timestamp()))
        when = QLocale().toString(changed, "dddd d MMMM, hh:mm")
        discard = Button(tr("Discard"), partial(self._ask_to_discard, game.path, standing), "quiet")
        return self._row(
            standing, when, discard, Button(tr("Continue"), lambda: self.continue_game.emit(game.path))
        )

    def _damaged_row(self, save: DamagedSave) -> Frame:
        title = tr("A saved game cannot be read")
        details = Button(
            tr("Details"), lambda: self._shell.sheets.open(MessageSheet(self._shell.look, title, save.reason))
        )
        return self._row(title, tr("The file has been kept as it is."), details)

    def _row(self, title: str, note: str, *buttons: Button) -> Frame:
        look = self._shell.look
        texts = column(look, Label(title, elide=True), Label(note, "small", elide=True), gap=0)
        return panel(look, row(look, Label(), (texts, 1), *buttons, gap=8, margin=9), height=_ROW_HEIGHT)

    def _ask_to_discard(self, path: Path, standing: str) -> None:
        answers = [(tr("Discard"), partial(self._discard, path))]
        self._shell.sheets.open(
            MessageSheet(self._shell.look, tr("Discard this game for good?"), standing, answers)
        )

    def _discard(self, path: Path) -> None:
        try:
            self._shell.saves.discard(path)
        except ProbeError as error:
            self._shell.sheets.open(
                MessageSheet(self._shell.look, tr("The game was not discarded"), str(error))
            )
        self._look_for_saves()
