"""The review: the table at any move, the chart of the scores, and the costliest moments."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from probe_desktop.game.view import Phase
from probe_desktop.puzzle.attempt import Puzzle
from probe_desktop.puzzle.in_play import PuzzleInPlay
from probe_desktop.review.analysis import Moment, costliest_moments, positions
from probe_desktop.review.second_try import puzzle_at
from probe_desktop.storage.records import Record
from probe_desktop.ui.board.meanings import MeaningsSheet
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import Frame, column, panel, row
from probe_desktop.ui.kit.controls.options import Switch, step_button
from probe_desktop.ui.kit.long_job import JobBar
from probe_desktop.ui.kit.pages import PageHost, Screen
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.puzzle.occasion import Occasion
from probe_desktop.ui.puzzle.screen import PuzzleScreen
from probe_desktop.ui.review.chart import ScoreChart
from probe_desktop.ui.review.moments import Advice, MomentsView
from probe_desktop.ui.review.playback import Playback

_ROOMY_RACKS = 3
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class ReviewScreen(PageHost):
    """A costly moment that is tried again takes its place for a while."""

    closed = Signal()

    def __init__(self, context: AppContext, record: Record) -> None:
        super().__init__(context.look, context.sheets)
        self._context, self._record, self._review = context, record, Screen()
        look, found = context.look, positions(record)
        self.playback = Playback(context, record, found, self)
        self.chart = ScoreChart(look, [position.public.scores for position in found], record.header.badges)
        self._story, self._counter = Label(role="prompt", elide=True), Label(role="caption")
        back, forward = step_button("‹", tr("Previous move")), step_button("›", tr("Next move"))
        back.clicked.connect(partial(self._step, -1))
        forward.clicked.connect(partial(self._step, 1))
        stepping = row(look, (self._story, 1), self._counter, back, forward, gap=8, margin=2)
        racks = len(record.header.players) * record.header.rules.racks_each
        table = column(
            look,
            (self.playback.board, 1),
            Frame(look, stepping, height=40),
            Frame(look, row(look, self.chart), height=136 if racks > _ROOMY_RACKS else 190),
            gap=4,
        )

        self.bar = JobBar(tr("Judging the moves"))
        self.moments = MomentsView(look, record.header)
        self.moments.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.moments.show_rows([], tr("The coach is looking at each move…"))
        heading = Label(tr("Costliest moments"), "heading", elide=True)
        basis = Label(tr("About how many points each one cost, if you leave out luck"), "small", wrap=True)
        listing = panel(look, column(look, heading, basis, self.bar, (self.moments, 1), gap=4, margin=16))
        self._secrets = Switch(look, tr("Show hidden cards"))
        leave = Button(tr("Back"), self.go_back)
        meanings = Button(tr("Meanings"), lambda: context.sheets.open(MeaningsSheet(context, record)))
        meanings.setEnabled(record.game.public.phase is Phase.OVER)
        self._again = Button(tr("Try again"), self._try_again, "primary")
        self._again.hide()
        buttons = row(look, (leave, 1), (meanings, 1), gap=8)
        advice = Advice(look, self.moments)
        side = column(look, (listing, 5), (advice, 6), self._again, self._secrets, buttons, gap=8)
        self._review.setLayout(row(look, (table, 1), Frame(look, side, width=312), gap=14, margin=14))
        self.keep(self._review)
        self.show_page(self._review)

        self.chart.valueChanged.connect(self._show_position)
        self._secrets.toggled.connect(self._show_position)
        for signal in (self.moments.moved, self.moments.entered, self.moments.pressed):
            signal.connect(self._show_moment)
        self._show_position()
        self.bar.run(partial(costliest_moments, record), self._list_moments)

    def take_focus(self) -> None:
        if self.page is self._review:
            self.chart.setFocus()
        else:
            super().take_focus()

    def intercept(self, event: QEvent) -> bool:
        """Left and Right step through the game wherever the focus is."""
        if self.page is not self._review:
            return super().intercept(event)
        if isinstance(event, QKeyEvent) and event.key() in _STEPS:
            self._step(_STEPS[event.key()])
            return True
        return False

    def go_back(self) -> None:
        if self.page is self._review:
            self.closed.emit()
        else:
            self.show_page(self._review)
            self.moments.setFocus()

    def shut(self) -> None:
        super().shut()
        self.bar.shut()
        self.playback.animations.abandon()

    def _step(self, by: int, *_: object) -> None:
        self.chart.setValue(self.chart.value() + by)

    def _show_position(self) -> None:
        self.playback.show(self.chart.value(), secrets=self._secrets.isChecked())
        self._story.tell(self.playback.story())
        self._counter.tell(
            tr("Move {number} of {count}", number=self.chart.value(), count=self.chart.maximum())
        )
        self.chart.setAccessibleDescription(self._story.text())

    def _try_again(self) -> None:
        def show(puzzle: "Future[Puzzle]") -> None:
            self.show_page(PuzzleScreen(self._context, PuzzleInPlay(puzzle.result()), occasion))

        if moment := self.moments.current:
            occasion = Occasion(
                title=tr("Try again"),
                caption=partial(self.moments.wording.where, moment),
                leave=(tr("Back"), self.go_back),
                onward=lambda: (tr("Back to the review"), self.go_back),
            )
            self._context.runtime.in_background(partial(puzzle_at, moment, self._record), show, self)

    def _show_moment(self) -> None:
        self._again.setVisible(self.moments.current is not None)
        if moment := self.moments.current:
            self.chart.setValue(moment.position)
            self.playback.board.panels.point_at(moment.move.target)
            self._story.tell(
                tr("The table just before move {number}", number=moment.position + 1),
                "accent",
            )

    def _list_moments(self, judging: "Future[list[Moment]]") -> None:
        self.moments.show_rows([], tr("The moves could not be judged."))  # stays if `result` raises
        moments = judging.result()
        self.chart.mark([(moment.position, moment.move.player) for moment in moments])
        undisturbed = self.chart.value() == 0
        self.moments.show_rows(moments, tr("No move lost much. Well played!"), 0 if undisturbed else None)
