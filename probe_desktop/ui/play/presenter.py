"""Plays a seat's updates one after another, and holds the one state that the play screen shows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from PySide6.QtCore import QObject, Signal

from probe_desktop.game.events import Event
from probe_desktop.game.view import Phase, PublicView
from probe_desktop.story.narrator import Occurrence, occurrences
from probe_desktop.story.situation import situation_in
from probe_desktop.table.runtime import Runtime
from probe_desktop.table.seat import Seat, Shown, Update
from probe_desktop.ui.board.animation import AnimationQueue, Step
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.kit.text import say
from probe_desktop.ui.play.state import PlayState

_MOST_BEHIND = 4  # updates; a spectator's screen, which no table waits for, must not fall further behind


class Direction(Protocol):
    """How a screen shows what happens."""

    def steps(self, events: Sequence[Event], public: PublicView | None = None) -> Iterator[Step]: ...

    def advance(self, heard: Occurrence) -> None: ...


class Presenter(QObject):
    """`state` and `history` are for reading. `changed` is sent once the models match the state."""

    changed = Signal()

    def __init__(
        self,
        seat: Seat,
        runtime: Runtime,
        models: TableModels,
        animations: AnimationQueue,
        choreography: Direction,
        *,
        shared: bool,
    ) -> None:
        super().__init__(animations)
        self._seat, self._runtime, self._models = seat, runtime, models
        self._animations, self._choreography = animations, choreography
        self._shared = shared
        self._updates_queued = 0
        self._settled_at = 0.0
        self.state: PlayState | None = None  # until the first update
        self.history: list[Event] = []

    @property
    def settled(self) -> Update | None:
        """The update that input answers. None while an animation plays."""
        return self.state.update if self.state and not self.state.animating else None

    @property
    def seconds_left(self) -> float | None:
        """On the clock now, which may be long after the last update."""
        if self.state is None or (seconds := self.state.seconds_left) is None:
            return None
        return max(0, seconds - (self._runtime.now() - self._settled_at))

    def queue(self, update: Update) -> None:
        self._updates_queued += 1
        if update.catching_up or self._updates_queued > _MOST_BEHIND:
            self._animations.finish()
        news = [] if update.catching_up else list(self._choreography.steps(update.events, update.public))
        before = [Step(start=self._begin_animation)] if news else []
        self._animations.play(*before, *news, Step(end=partial(self._settle, update)))

    def set_curtain(self, alone_with: int | None) -> None:
        """Lift it for this player, or drop it with None."""
        if self.state and alone_with != self.state.alone_with:
            self._adopt(replace(self.state, alone_with=alone_with))

    def _begin_animation(self) -> None:
        if state := self.state:
            laying = state.update.public.phase is Phase.LAY  # otherwise others are about to look again
            self._adopt(replace(state, animating=True, alone_with=state.alone_with if laying else None))

    def _settle(self, update: Update) -> None:
        self._updates_queued -= 1
        self._settled_at = self._runtime.now()
        if update.catching_up:
            self.history.clear()
            self._models.log.catch_up(occurrences(update))
        else:
            for incident in update.incidents:
                self._choreography.advance(incident)
        self.history += update.events
        state = PlayState(update, self._seat.header.badges, self._shared)
        if self.state and (hand := state.secret_move) and hand.player == self.state.alone_with:
            state = replace(state, alone_with=hand.player)
        self._adopt(state)
        self._seat.send(Shown(update.public.number))

    def _adopt(self, state: PlayState) -> None:
        self.state, public = state, state.update.public
        on_show = [state.hand_on_show] if state.hand_on_show else []
        choices = state.choosing.choices if state.choosing else ()
        situation = situation_in(state.update, self._seat.header)
        self._models.settle(public, on_show, choices, dict.fromkeys(situation.awaited, say(situation.duty)))
        self.changed.emit()
