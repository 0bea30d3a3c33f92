"""Shows any position of a game on the real table."""

from collections.abc import Sequence

from msgspec.structs import replace
from PySide6.QtCore import QEasingCurve, QObject

from probe_desktop.game.events import TurnedUp
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.view import Phase
from probe_desktop.storage.records import Record
from probe_desktop.ui.models.log import LogModel
from probe_desktop.ui.models.table import TableModels
from probe_desktop.ui.play.director import Director, Step
from probe_desktop.ui.review.analysis import Position
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import tr
from probe_desktop.ui.widgets.board import Board

_FLIP_SECONDS = 0.45
_GLIDE = QEasingCurve(QEasingCurve.Type.InOutCubic)


class Playback(QObject):
    def __init__(self, shell: Shell, record: Record, positions: Sequence[Position], parent: QObject) -> None:
        super().__init__(parent)
        header = record.header
        self.models = TableModels(header, self)
        self.board = Board(shell.look, self.models)
        self.director = Director(shell.settings, shell.pace, self)
        self._positions, self._shown = positions, 0
        self._secrets = [record.game.hand(player).racks for player in record.game.public.players]
        # Under the no-notes rule a log forgets a move as soon as it ends the turn.
        self._log = LogModel(replace(header, rules=replace(header.rules, show_misses=True)), self)

    def show(self, index: int, *, secrets: bool) -> None:
        """A single step forward turns its cards over. Anything else is a jump."""
        self.director.finish()
        position, stepped, self._shown = self._positions[index], index == self._shown + 1, index
        public, move = position.public, position.move
        for player in public.players:
            self.models.scores.change(
                player,
                score=public.scores[player],
                misses=public.misses[player],
                status=tr("Winner") if player in public.winners else "",
            )
            for rack, face in enumerate(public.racks[player]):
                secret = self._secrets[player][rack] if secrets or public.phase is Phase.OVER else ""
                self.models.racks[player][rack].show_cards(face, secret)
        self.point_at(move.target if isinstance(move, Ask | Interrupt) else None)
        if stepped:
            self.director.play(
                *(self._flip(event) for event in position.events if isinstance(event, TurnedUp))
            )

    def point_at(self, target: int | None) -> None:
        for player in range(len(self.models.names)):
            self.models.scores.change(player, targeted=player == target)

    def story(self) -> str:
        """What led to the position on show."""
        self._log.replace_all([])
        for event in self._positions[self._shown].events:
            self._log.note(event)
        return "  ·  ".join(map(self._log.describe, self._log.rows)) or tr("The words are laid.")

    def _flip(self, event: TurnedUp) -> Step:
        view = self.board.racks[event.owner][event.rack]
        return Step(
            motion=_FLIP_SECONDS,
            frame=lambda progress: view.show_turning(
                dict.fromkeys(event.slots, _GLIDE.valueForProgress(progress))
            ),
            end=lambda: view.show_turning({}),
        )
