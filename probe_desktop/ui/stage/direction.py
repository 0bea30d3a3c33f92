"""Turns each event into the steps of a stage: the question, a breath, the flip, and the points."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QPoint

from probe_desktop.game import events as ev
from probe_desktop.game.view import PublicView
from probe_desktop.phrases import Phrase, Text
from probe_desktop.story import scenes
from probe_desktop.story.activity import face_of
from probe_desktop.story.calls import denial
from probe_desktop.story.narrator import Occurrence
from probe_desktop.ui.board.animation import AnimationQueue, Step
from probe_desktop.ui.board.announcer import Announcer
from probe_desktop.ui.board.effects import Bubbles, Where, flip
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.play.activity_dialog import ActivityDialog
from probe_desktop.ui.play.moments import Moments
from probe_desktop.ui.stage.view import GameStage

_STAYS = Step(reading=2.2)  # the last scene of a move, while play goes on
_BUBBLE_SIZE = 1.8


class StageDirection:
    def __init__(
        self,
        context: AppContext,
        stage: GameStage,
        models: TableModels,
        announcer: Announcer,
        animations: AnimationQueue,
    ) -> None:
        self._context, self._stage, self._models, self._header = context, stage, models, models.header
        self._announcer, self._animations = announcer, animations
        self._moments = Moments(context, stage, models)
        self._bubbles = Bubbles(context.look, stage, stage.bubble, stage.answer, animations, _BUBBLE_SIZE)
        self._stakes: Text = ""  # of the next question

    def steps(self, events: Sequence[ev.Event], public: PublicView | None = None) -> Iterator[Step]:
        source: Where = self._middle
        for count, event in enumerate(events):
            yield from self._moments.before(event, public)
            advance = Step(start=partial(self.advance, event))
            match event:
                case ev.Drew():
                    yield from self._draw(event, advance)
                case ev.Asked() | ev.Interrupted():
                    yield from self._ask(event, advance)
                case ev.TurnedUp():
                    rack = self._models.racks[event.owner][event.rack]
                    source = partial(self._stage.card_centre, rack, event.slots[-1])
                    yield Step(start=partial(self._bring_forward, event))
                    yield flip(rack, event.slots, advance.start)
                case ev.Scored():
                    yield self._bubbles.points(event, source, self._stage.plates[event.player].score_centre)
                    yield advance
                case ev.NothingTurnedUp():
                    yield advance
                    yield self._answer(denial(event), "card")
                case ev.Ended() if public:
                    yield advance
                    yield from self._ending(public)
                case _:
                    yield advance
            yield from self._moments.after(event, events[:count])
        if any(not isinstance(event, ev.Laid | ev.TurnBegan | ev.Drew) for event in events):
            yield Step(start=self._moments.note_the_leader, end=self._linger)

    def advance(self, heard: Occurrence) -> None:
        self._announcer.tell(heard, self._models.advance(heard))

    def _ending(self, public: PublicView) -> Iterator[Step]:
        totals = scenes.podium_of_the_match(self._header, public)
        yield from self._moments.podium(scenes.podium_of(self._header, public), 4 if totals else 0)
        if totals:
            yield from self._moments.podium(totals, 0)

    def _draw(self, event: ev.Drew, advance: Step) -> Iterator[Step]:
        face, stage = face_of(event.card, event.player, self._header), self._stage
        self._stakes = face.title if face.symbol.startswith("×") else ""

        def lift() -> None:
            stage.focus_on(scenes.drawing(event.player, self._header), ())
            stage.card = ActivityDialog(self._context.look, face, "", stage)
            stage.card.show()
            stage.take_focus()

        def pose(progress: float) -> None:
            if stage.card:
                stage.card.pose(progress, progress)

        if face.plain:
            yield advance
        else:
            yield Step(motion=0.18, start=lift, frame=pose)
            yield advance
            yield Step(reading=0.6, end=self._linger)

    def _ask(self, event: ev.Asked | ev.Interrupted, advance: Step) -> Iterator[Step]:
        racks = self._models.racks[event.target]

        def put() -> None:
            if isinstance(event, ev.Asked):
                refusals = scenes.refused(self._models.scores.of(event.target).misses)
                self._stage.focus_on(
                    scenes.question(event, self._header, stakes)._replace(note=refusals), racks
                )
            else:
                self._announcer.buzz()
                self._stage.focus_on(scenes.guess(event, self._header), racks[event.rack : event.rack + 1])
            self._announcer.call(event)

        stakes, asked = self._stakes, isinstance(event, ev.Asked)
        self._stakes = "" if asked else stakes
        yield Step(reading=0.7 if asked else 3, start=put)
        yield advance
        if not (event.yes if isinstance(event, ev.Asked) else event.right):
            yield self._answer(denial(event), "alarm")
            yield Step(reading=0.2 if asked else 1.5)
        elif asked:
            yield self._answer(Phrase("Yes!"), "accent")

    def _bring_forward(self, event: ev.TurnedUp) -> None:
        racks, stage = self._models.racks[event.owner], self._stage
        on_show = any(view.rack is racks[event.rack] for view in stage.spotlight.views) and not stage.card
        stage.focus_on(
            stage.spotlight.scene if on_show else scenes.giving_up(event.owner, self._header),
            [view.rack for view in stage.spotlight.views] if on_show else racks,
        )

    def _answer(self, text: Text, tone: str) -> Step:
        """Under the rack, or under an activity card, so that it hides neither."""
        stage = self._stage

        def right_edge() -> QPoint:
            above = stage if stage.card else stage.spotlight
            return QPoint(
                (stage.width() + stage.answer.width()) // 2, above.height() - stage.answer.height() // 2
            )

        return self._bubbles.answer(text, tone, right_edge)

    def _middle(self) -> QPoint:
        return self._stage.rect().center()

    def _linger(self) -> None:
        self._stage.lingering.start(self._animations.milliseconds(_STAYS))
