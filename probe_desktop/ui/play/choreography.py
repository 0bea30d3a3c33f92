"""Turns each event into animation steps, which advance the models at the moment they show it."""

from collections.abc import Iterator, Sequence
from functools import partial

from probe_desktop.game import events as ev
from probe_desktop.game.view import PublicView
from probe_desktop.phrases import Text
from probe_desktop.story.activity import ActivityFace, face_of
from probe_desktop.story.calls import call_for, denial, while_calling
from probe_desktop.story.narrator import Occurrence
from probe_desktop.story.scenes import podium_of
from probe_desktop.story.situation import whose_turn
from probe_desktop.ui.board.animation import AnimationQueue, Step
from probe_desktop.ui.board.announcer import Announcer
from probe_desktop.ui.board.effects import Bubbles, Where, flip
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.text import say
from probe_desktop.ui.play.activity_dialog import ActivityDialog
from probe_desktop.ui.play.moments import Moments
from probe_desktop.ui.play.table_screen import TableScreen


class Choreography:
    def __init__(
        self,
        context: AppContext,
        screen: TableScreen,
        models: TableModels,
        mine: tuple[int, ...],
        announcer: Announcer,
        animations: AnimationQueue,
    ) -> None:
        self._announcer, look = announcer, context.look
        self._moments = Moments(context, screen, models)
        self._look, self._screen, self._models, self._mine = look, screen, models, mine
        self._board = screen.board
        self._bubbles = Bubbles(look, screen.board, screen.bubble, screen.answer, animations)
        self._dialog: ActivityDialog | None = None

    def steps(self, events: Sequence[ev.Event], public: PublicView | None = None) -> Iterator[Step]:
        source: Where | None = None  # where the next points come from
        for count, event in enumerate(events):
            yield from self._moments.before(event, public)
            advance = Step(start=partial(self.advance, event))
            match event:
                case ev.Drew():
                    face = face_of(event.card, event.player, self._models.header)
                    yield from (
                        self._flip_on_the_deck(face, advance)
                        if face.plain
                        else self._draw(event, face, advance)
                    )
                case ev.Asked():
                    source = partial(self._board.racks_centre, event.target)
                    yield from self._ask(event, source, advance)
                case ev.Interrupted():
                    source = partial(self._board.racks_centre, event.target, event.rack)
                    yield from self._interrupt(event, source, advance)
                case ev.TurnedUp():
                    source = partial(self._board.card_centre, event.owner, event.rack, event.slots[-1])
                    yield flip(self._models.racks[event.owner][event.rack], event.slots, advance.start)
                case ev.Scored():
                    if source is None or event.source is ev.Source.SURVIVAL:
                        source = partial(self._board.racks_centre, event.player)
                    yield self._bubbles.points(event, source, partial(self._board.score_centre, event.player))
                    yield advance
                case ev.NothingTurnedUp():
                    yield advance
                    yield self._answer(denial(event), "card", event.owner)
                case ev.Ended() if public:
                    yield advance
                    yield from self._moments.podium(podium_of(self._models.header, public), 3)
                case _:
                    yield advance
            yield from self._moments.after(event, events[:count])
        if events:
            yield Step(start=self._moments.note_the_leader)

    def advance(self, heard: Occurrence) -> None:
        self._announcer.tell(heard, self._models.advance(heard))

    def _flip_on_the_deck(self, face: ActivityFace, advance: Step) -> Iterator[Step]:
        yield advance
        yield Step(
            motion=0.25,
            start=partial(self._screen.deck.show_card, face),
            frame=self._screen.deck.show_turning,
        )

    def _draw(self, event: ev.Drew, face: ActivityFace, advance: Step) -> Iterator[Step]:
        deck, caption = self._screen.deck, say(whose_turn(event.player, self._models.names, self._mine))

        def lift() -> None:
            deck.show_card(None)
            self._dialog = ActivityDialog(self._look, face, caption, self._screen, deck)
            self._dialog.show()
            self._screen.answer.raise_()
            self._screen.take_focus()

        def pose(away: float, turned: float) -> None:
            if self._dialog:
                self._dialog.pose(away, turned)

        def put_back() -> None:
            deck.show_card(face)
            if self._dialog:
                self._dialog.accept()
                self._dialog.deleteLater()
                self._dialog = None

        yield Step(motion=0.22, start=lift, frame=lambda progress: pose(progress, progress))
        yield advance
        yield Step(reading=1.25)
        yield Step(motion=0.13, frame=lambda progress: pose(1 - progress, 1), end=put_back)

    def _ask(self, event: ev.Asked, where: Where, advance: Step) -> Iterator[Step]:
        yield Step(start=partial(self._narrate, event))
        if event.player not in self._mine:
            yield from self._bubbles.announce(call_for(event), "card", where, 0.55)
        yield advance
        if not event.yes:
            yield self._answer(denial(event), "alarm", event.target)

    def _interrupt(self, event: ev.Interrupted, where: Where, advance: Step) -> Iterator[Step]:
        yield Step(start=self._announcer.buzz)
        yield Step(start=partial(self._narrate, event))
        yield from self._bubbles.announce(
            call_for(event), "card", where, 1 if event.player in self._mine else 2.2
        )
        yield advance
        if not event.right:
            yield self._answer(denial(event), "alarm", event.target, event.rack)

    def _narrate(self, event: ev.Asked | ev.Interrupted) -> None:
        self._announcer.call(event)
        self._screen.prompt.tell(while_calling(event, self._models.names))
        self._board.panels.point_at(event.target)

    def _answer(self, text: Text, tone: str, owner: int, rack: int | None = None) -> Step:
        """At the rack's far end, clear of the activity card."""
        return self._bubbles.answer(text, tone, partial(self._board.racks_end, owner, rack))
