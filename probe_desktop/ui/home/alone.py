"""Choosing an opponent from the ladder. It opens on the next one to beat."""

from collections.abc import Callable

from probe_desktop.computer.ladder import LADDER, RUNGS, rung_of
from probe_desktop.phrases import Phrase
from probe_desktop.storage.climb import Climb
from probe_desktop.story.levels import introduction
from probe_desktop.ui.home.progress import OwnProgress
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.progress.ladder import Ladder


class AloneScreen(Screen):
    def __init__(
        self,
        context: AppContext,
        play: Callable[[str], None],
        history: Callable[[], None],
        lesson: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__()
        self._leave, self._next, look = leave, "", context.look
        self.title, self.ladder = Label(role="title", centre=True, elide=True), Ladder(look)
        self._style, self._hello = (
            Label(role="prompt", centre=True, elide=True),
            Label(role="note", centre=True),
        )
        self._progress = OwnProgress(context, self, history)
        self._progress.climbed.connect(self._show_climb)
        self._at_first = (rung_of(context.settings.values.level) if context.has_games else None) or RUNGS[0]
        self.ladder.moved.connect(self._introduce)
        self.ladder.entered.connect(lambda: play(self.ladder.rung))
        self.ladder.choose(self._at_first)
        start = Button(tr("Play"), self.ladder.entered.emit, "primary", large=True)
        ways_out = row(
            look, Button(tr("Back"), leave, large=True), Button(tr("Lesson"), lesson, "quiet"), STRETCH
        )
        rating = Frame(look, row(look, self._progress.rating), width=260, height=80)
        footer = row(
            look, (ways_out, 1), Frame(look, row(look, start), width=320), (row(look, STRETCH, rating), 1)
        )
        page = column(look, self.title, self._style, self._hello, (self.ladder, 1), footer, gap=8)
        self.setLayout(
            column(look, STRETCH, centred(look, Frame(look, page, width=1100, height=640)), STRETCH)
        )

    def take_focus(self) -> None:
        self.ladder.setFocus()

    def go_back(self) -> None:
        self._leave()

    def shut(self) -> None:
        self._progress.shut()

    def _show_climb(self, climb: Climb) -> None:
        self._next = climb.next_rung
        self.ladder.show_stars(climb.stars)
        self.ladder.choose(self._next if self.ladder.rung == self._at_first else self.ladder.rung)
        announce(self, f"{self.title.text()}. {self._style.text()}")  # Orca reads only the list's name

    def _introduce(self) -> None:
        rung = self.ladder.rung
        name = introduction(rung)
        self.title.tell(Phrase("Next: {name}", name=name) if rung == self._next else name)
        self._style.tell(LADDER[rung].style)
        self._hello.tell(Phrase("“{words}”", words=LADDER[rung].hello))
