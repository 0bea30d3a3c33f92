"""Shows any position of a game on the real table."""

from collections.abc import Sequence

from PySide6.QtCore import QEasingCurve, QObject

from probe_desktop.game.events import TurnedUp
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.view import Phase
from probe_desktop.phrases import joined
from probe_desktop.review.analysis import Position
from probe_desktop.storage.records import Record
from probe_desktop.story.narrator import Narrator
from probe_desktop.ui.board.animation import AnimationQueue, Step
from probe_desktop.ui.board.board import Board
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.text import say, tr

_FLIP_SECONDS = 0.45
_GLIDE = QEasingCurve(QEasingCurve.Type.InOutCubic)


class Playback(QObject):
    def __init__(
        self, context: AppContext, record: Record, positions: Sequence[Position], parent: QObject
    ) -> None:
        super().__init__(parent)
        header = record.header
        self.models = TableModels(header, self)
        self.board = Board(context.look, self.models)
        self.animations = AnimationQueue(context.settings, context.pace, self)
        self._positions, self._shown = positions, 0
        self._hands = [record.game.hand(player) for player in record.game.public.players]

    def show(self, index: int, *, secrets: bool) -> None:
        """A single step forward turns its cards over. Anything else is a jump."""
        self.animations.finish()
        position, stepped, self._shown = self._positions[index], index == self._shown + 1, index
        public, move = position.public, position.move
        on_show = self._hands if secrets or public.phase is Phase.OVER else []
        self.models.settle(public, on_show, statuses=dict.fromkeys(public.winners, tr("Winner")))
        self.board.panels.point_at(move.target if isinstance(move, Ask | Interrupt) else None)
        if stepped:
            self.animations.play(
                *(self._flip(event) for event in position.events if isinstance(event, TurnedUp))
            )

    def story(self) -> str:
        """What led to the position on show."""
        narrator = Narrator(self.models.header, self._positions[self._shown].events)
        return (
            say(joined(*(line.text for line in narrator.lines))) if self._shown else tr("The words are laid.")
        )

    def _flip(self, event: TurnedUp) -> Step:
        view = self.board.racks[event.owner][event.rack]
        return Step(
            motion=_FLIP_SECONDS,
            frame=lambda progress: view.rack.show_turning(
                dict.fromkeys(event.slots, _GLIDE.valueForProgress(progress))
            ),
            end=lambda: view.rack.show_turning({}),
        )
