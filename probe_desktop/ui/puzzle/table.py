"""A puzzle's rack under its scoreboard, and how each answer shows on them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from probe_desktop.game import events as ev
from probe_desktop.game.cards import hidden_slots
from probe_desktop.phrases import Text
from probe_desktop.puzzle.attempt import MISSES, SETTER, SOLVER, PuzzleView, Try
from probe_desktop.storage.header import Player
from probe_desktop.story.calls import denial, said_to_a_solver
from probe_desktop.ui.board.animation import AnimationQueue, Step
from probe_desktop.ui.board.announcer import Announcer
from probe_desktop.ui.board.bubble import Bubble
from probe_desktop.ui.board.effects import Bubbles, flip
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.board.rack_model import Mark
from probe_desktop.ui.board.tray import Tray
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.layout import Frame, centred, column, row
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.puzzle.scoreboard import Scoreboard

WIDTH = 1080
_MARGIN = 10


class PuzzleTable(Frame):
    def __init__(self, context: AppContext, view: PuzzleView, screen: QWidget) -> None:
        look, layout = context.look, column(context.look, gap=6, margin=_MARGIN)
        super().__init__(look, layout, role="panel")
        header = replace(view.header, players=(Player(tr("You")), Player(tr("The rack"))))
        self.models = TableModels(header, self)
        self.animations = AnimationQueue(context.settings, context.pace, self)
        self.announcer = Announcer(context, screen, self.models, (SOLVER,))
        self.scoreboard = Scoreboard(look)
        self.tray = Tray(look, SETTER, WIDTH - 2 * _MARGIN - 4, self.models.racks[SETTER][0])
        layout.add(Frame(look, row(look, self.scoreboard), height=64), centred(look, self.tray, gap=0))
        self._answer = Bubble(look, screen)
        self._bubbles = Bubbles(look, self, Bubble(look, screen), self._answer, self.animations)

    def settle(self, view: PuzzleView) -> None:
        self.models.settle(view.public)
        self.scoreboard.tell([each for each in view.tries if not each.right], view.score)
        if view.answer:
            self._answer.hide()
            self._show_answer(view)

    def animate(self, events: Sequence[ev.Event], view: PuzzleView, then: Callable[[], None]) -> None:
        """`view` is what the events lead to."""
        steps = list(self._steps(events))
        if view.answer and not view.uncovered:
            never_found = hidden_slots(view.clues.face)
            steps += [flip(self.tray.view.rack, never_found, partial(self.settle, view))]
        self._answer.hide()
        self.animations.play(*steps, Step(start=then))

    def _steps(self, events: Sequence[ev.Event]) -> Iterator[Step]:
        source = partial(self._card_centre, len(self.tray.rack.face) // 2 + 1)
        for event in events:
            advance = partial(self._advance, event)
            match event:
                case ev.TurnedUp():
                    source = partial(self._card_centre, event.slots[-1])
                    yield flip(self.tray.view.rack, event.slots, advance)
                case ev.Scored():
                    yield self._bubbles.points(event, source, self._score_centre)
                    yield Step(start=advance)
                case ev.Asked(yes=False):
                    yield from self._miss(event, Try(event.card, False), denial(event))
                case ev.Interrupted(right=False):
                    yield from self._miss(event, Try(event.cards, False), denial(event))
                case _:
                    yield Step(start=advance)

    def _miss(self, event: ev.Event, missed: Try, answer: Text) -> Iterator[Step]:
        def count() -> None:
            self._advance(event)
            if len(self.scoreboard.misses) < MISSES:
                self.scoreboard.tell([*self.scoreboard.misses, missed], self.scoreboard.score)
                announce(self, self.scoreboard.misses_left())

        yield Step(start=count)
        yield self._bubbles.answer(
            answer, "alarm", lambda: self._score_centre() - QPoint(self._look.px(130), 0)
        )

    def _advance(self, event: ev.Event) -> None:
        self.models.advance(event)
        self.announcer.tell(event, [said_to_a_solver(event)])
        self.scoreboard.tell(self.scoreboard.misses, self.models.scores.of(SOLVER).score)

    def _show_answer(self, view: PuzzleView) -> None:
        marks = dict.fromkeys(hidden_slots(view.clues.face), Mark.PENCILLED)
        self.tray.rack.show_cards(view.answer or "", marks=marks)

    def _card_centre(self, slot: int) -> QPoint:
        return self.tray.view.viewport().mapTo(self, self.tray.view.card_rect(slot).center())

    def _score_centre(self) -> QPoint:
        return self.scoreboard.mapTo(self, self.scoreboard.score_centre())
