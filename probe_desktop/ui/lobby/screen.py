"""Before a game: the seats and the rules, beside the way for others to join."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtWidgets import QWidget

from probe_desktop.story.evening import EveningStory
from probe_desktop.ui.kit.controls.basic import Button, ButtonSpec, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.kit.controls.scroller import Scroller
from probe_desktop.ui.kit.controls.tab_order import tab_stops
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import listed, tr
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.ui.lobby.seats import ROW_HEIGHT, SeatsModel, SeatsView


@dataclass(frozen=True, kw_only=True)
class HostActions:
    add_person: Callable[[], None]
    add_computer: Callable[[], None]
    change_rules: Callable[[], None]
    start: Callable[[], None]
    word_lists: Callable[[], str]  # a note on those in use


class LobbyScreen(Screen):
    """A guest's has no `host` actions. `side` is the panel on the left."""

    def __init__(
        self, look: Look, seats: SeatsModel, side: QWidget, leave: ButtonSpec, host: HostActions | None = None
    ) -> None:
        super().__init__()
        self._leave, self._host = leave[1], host
        self._seen = False  # until then, the focus is only where Qt dropped it
        self.title = Label(role="title", elide=True)
        self.note = Label(role="note", wrap=True)
        self._free = Label(role="note", elide=True)
        self._preset, self.summary = Label(role="prompt", elide=True), Label(role="small", elide=True)
        vacancy = row(look, Label(), (self._free, 1), gap=8, margin=7)
        rules = row(look, Label(), (column(look, self._preset, self.summary, gap=0), 1), gap=8, margin=10)
        footer = row(look, Button(*leave, large=True), (self.note, 1), gap=18)
        self._start: Button | None = None
        if host:
            self._start = Button(tr("Start"), host.start, "primary", large=True)
            vacancy.add(
                Button(tr("+ Someone here"), host.add_person), Button(tr("+ Computer"), host.add_computer)
            )
            rules.add(Button(tr("Rules…"), host.change_rules))
            footer.add(self._start)
        self._vacancy = Frame(look, vacancy.add(Label()), height=ROW_HEIGHT, role="vacant")
        seating = column(look, SeatsView(look, seats), self._vacancy, STRETCH, gap=6)
        self._table = Frame(look, column(look, (Scroller(seating), 1), panel(look, rules, height=72), footer))
        body = row(look, Frame(look, row(look, side), width=410), (self._table, 1), gap=18)
        page = Frame(look, column(look, self.title, (body, 1), gap=12), width=1104, height=672)
        self.setLayout(column(look, STRETCH, centred(look, page, gap=0), STRETCH, gap=0))

    def take_focus(self) -> None:
        """Where it was before a dialog, or on the next step: to start, or else to add a player."""
        ready = [self._start] if self._start and self._start.isEnabled() else []
        last = [stop for stop in tab_stops(self) if self._seen and stop is self.focusWidget()]
        self._seen = self.isVisible()
        [*last, *ready, *tab_stops(self._vacancy), *tab_stops(self), self][0].setFocus()

    def go_back(self) -> None:
        if self._start:  # a guest would lose their seat to a stray Esc
            self._leave()

    def show_story(self, story: EveningStory) -> None:
        self._free.tell(story.vacancy)
        had_focus = self._vacancy.isAncestorOf(self.window().focusWidget() or self)
        self._vacancy.setVisible(bool(story.vacancy))
        self._preset.tell(story.rules)
        self.summary.tell(listed(self._host.word_lists() if self._host else "", story.summary))
        if self._start:
            self._start.setEnabled(bool(story.onward and story.onward.command))
        if had_focus and not story.vacancy:
            self.take_focus()

    def tell(self, note: str, tone: str = "") -> None:
        if note != self.note.text() and self.isVisible():
            announce(self, note)
        self.note.tell(note, tone)
