"""Who plays, and under which rules."""

from PySide6.QtCore import Signal

from probe_desktop.game.rules import MIN_PLAYERS
from probe_desktop.storage.header import Header
from probe_desktop.ui.screens.screen import Screen
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import tr
from probe_desktop.ui.widgets.controls import Button, Label
from probe_desktop.ui.widgets.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.widgets.rules_form import RulesForm
from probe_desktop.ui.widgets.seats_form import SeatsForm, default_header


class NewGameScreen(Screen):
    started = Signal(Header)
    cancelled = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._settings = shell.settings
        look, last = shell.look, shell.settings.values.new_game or default_header()
        self.seats = SeatsForm(look, last)
        self.rules = RulesForm(shell, shell.game_language, last.rules, last.table)
        self._problem = Label(wrap=True)
        back = Button(tr("Back"), self.go_back, large=True)
        self._start = Button(tr("Start"), self._begin, "primary", large=True)
        forms = row(
            look,
            panel(look, column(look, self.seats, margin=20), width=400),
            (panel(look, column(look, self.rules, margin=20)), 1),
            gap=14,
        )
        buttons = row(look, back, (self._problem, 1), self._start, gap=20)
        page = column(look, Label(tr("New game"), "title"), forms, buttons, gap=14)
        self.setLayout(
            column(look, STRETCH, centred(look, Frame(look, page, width=1104), gap=0), STRETCH, gap=0)
        )
        self.seats.changed.connect(self._check)
        self._check()

    def take_focus(self) -> None:
        self._start.setFocus()

    def go_back(self) -> None:
        self.cancelled.emit()

    def _check(self) -> None:
        problem = self.seats.problem()
        self._problem.tell(problem or "", "bad")
        self._start.setEnabled(problem is None)
        self.rules.set_players(len(self.seats.players()) or MIN_PLAYERS, len(self.seats.people()))

    def _begin(self) -> None:
        header = Header(
            language=self.rules.language,
            players=self.seats.players(),
            rules=self.rules.rules(),
            table=self.rules.table_options(),
        )
        self._settings.values.new_game, self._settings.values.game_language = header, header.language
        self._settings.save()
        self.started.emit(header)
