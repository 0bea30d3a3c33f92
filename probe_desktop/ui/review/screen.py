"""The review: the table at any move, the chart of the scores, and the moves that mattered."""

from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy

from probe_desktop.game.view import Phase
from probe_desktop.review.analysis import Moment, key_moments, positions
from probe_desktop.storage.records import Record
from probe_desktop.ui.board.meanings import MeaningsSheet
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import Frame, column, panel, row
from probe_desktop.ui.kit.controls.options import Switch, step_button
from probe_desktop.ui.kit.long_job import JobBar
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.review.chart import ScoreChart
from probe_desktop.ui.review.moments import Advice, MomentsView
from probe_desktop.ui.review.playback import Playback

_ROOMY_RACKS = 3
_STEPS: dict[int, int] = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}


class ReviewScreen(Screen):
    closed = Signal()

    def __init__(self, context: AppContext, record: Record) -> None:
        super().__init__()
        self._own = [player.id == context.own_id for player in record.header.players]
        look, found = context.look, positions(record)
        self.playback = Playback(context, record, found, self)
        self.chart = ScoreChart(look, [position.public.scores for position in found], record.header.emblems)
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
        heading = Label(tr("Key moments"), "heading", elide=True)
        listing = panel(look, column(look, heading, self.bar, (self.moments, 1), gap=4, margin=16))
        self._secrets = Switch(look, tr("Show hidden cards"))
        leave = Button(tr("Back"), self.go_back)
        meanings = Button(tr("Meanings"), lambda: context.sheets.open(MeaningsSheet(context, record)))
        meanings.setEnabled(record.game.public.phase is Phase.OVER)
        buttons = row(look, (leave, 1), (meanings, 1), gap=8)
        advice = Advice(look, self.moments)
        side = column(look, (listing, 5), (advice, 7), self._secrets, buttons, gap=8)
        self.setLayout(row(look, (table, 1), Frame(look, side, width=312), gap=14, margin=14))

        self.chart.valueChanged.connect(self._show_position)
        self._secrets.toggled.connect(self._show_position)
        for signal in (self.moments.moved, self.moments.entered, self.moments.pressed):
            signal.connect(self._show_moment)
        self._show_position()
        self.bar.run(partial(key_moments, record), self._list_moments)

    def take_focus(self) -> None:
        self.chart.setFocus()

    def intercept(self, event: QEvent) -> bool:
        """Left and Right step through the game wherever the focus is."""
        if isinstance(event, QKeyEvent) and event.key() in _STEPS:
            self._step(_STEPS[event.key()])
            return True
        return False

    def go_back(self) -> None:
        self.closed.emit()

    def shut(self) -> None:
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

    def _show_moment(self) -> None:
        """The best move is shown made, and any other as the player faced it."""
        if not (moment := self.moments.current):
            return
        self.chart.setValue(moment.position + moment.best)
        if moment.best:
            self._story.tell(self.playback.story())
        else:
            self.playback.board.panels.point_at(moment.move.target)
            self._story.tell(tr("The table just before move {number}", number=moment.position + 1), "accent")

    def _list_moments(self, judging: "Future[list[Moment]]") -> None:
        self.moments.show_rows([], tr("The moves could not be judged."))  # stays if `result` raises
        moments = sorted(judging.result(), key=lambda moment: not self._own[moment.move.player])
        self.chart.mark(
            [(moment.position + moment.best, moment.move.player, moment.best) for moment in moments]
        )
        undisturbed = self.chart.value() == 0
        self.moments.show_rows(moments, tr("There is no move to judge."), 0 if undisturbed else None)
        if (first := self.moments.current) and not self.moments.hasFocus():
            announce(self, self.moments.wording.describe(first))
