"""The game for the ears: sounds, announcements to screen readers, and a call for attention."""

from collections.abc import Sequence

from PySide6.QtWidgets import QApplication, QWidget

from probe_desktop.game import events as ev
from probe_desktop.game.view import Phase
from probe_desktop.phrases import Text, joined
from probe_desktop.story.calls import said_aloud
from probe_desktop.story.narrator import Occurrence
from probe_desktop.story.scenes import guess, question
from probe_desktop.table.seat import Update
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.sound import Sound
from probe_desktop.ui.kit.speech import announce, spelled
from probe_desktop.ui.kit.text import say


class Announcer:
    def __init__(
        self, context: AppContext, widget: QWidget, models: TableModels, mine: tuple[int, ...]
    ) -> None:
        self._context, self._widget, self._models, self._mine = context, widget, models, mine
        self._buzzed = False
        self._last_read = -1

    def tell(self, event: Occurrence, said: Sequence[Text]) -> None:
        match event:
            case ev.TurnedUp():
                self._context.play_sound(Sound.FLIP)
            case ev.Drew():
                self._context.play_sound(Sound.CARD)
            case ev.Asked(yes=False) | ev.Interrupted(right=False):
                self._context.play_sound(Sound.NO)
            case ev.TurnBegan() if self._mine == (event.player,):
                self._context.play_sound(Sound.YOUR_TURN)
            case ev.Ended() if not self._mine or set(event.winners) & set(self._mine):
                self._context.play_sound(Sound.WIN)
        announce(self._widget, say(joined(*said)))
        if isinstance(event, ev.Event):
            self._context.call_out(said_aloud(event, self._models.header), self._models.header.language)
        if isinstance(event, ev.Ended):
            self.read_scores()

    def call(self, event: ev.Asked | ev.Interrupted) -> None:
        header = self._models.header
        scene = question(event, header) if isinstance(event, ev.Asked) else guess(event, header)
        self._context.call_out(scene.spoken or scene.headline, header.language)

    def buzz(self) -> None:
        """A computer player's interrupt comes with no buzz before it."""
        if not self._buzzed:
            self._context.play_sound(Sound.BUZZER)
        self._buzzed = True

    def settled(self, update: Update) -> None:
        if update.floor:
            self.buzz()
        else:
            self._buzzed = False
        public, window = update.public, self._widget.window()
        to_lay = any(public.racks_to_lay(player) for player in self._mine)
        awaited = public.waiting_for in self._mine and public.phase is not Phase.DRAW and not update.paused
        if (to_lay or awaited) and not window.isActiveWindow():
            QApplication.alert(window)

    def read_scores(self) -> None:
        scores = self._models.scores
        announce(self._widget, " ".join(map(scores.describe, scores.rows)))

    def read_rack(self, target: int | None) -> None:
        """The rack being asked, or with none each in turn."""
        self._last_read = owner = (
            (self._last_read + 1) % len(self._models.names) if target is None else target
        )
        racks = "; ".join(spelled(rack.face) for rack in self._models.racks[owner])
        announce(self._widget, f"{self._models.scores.describe(self._models.scores.of(owner))} {racks}")
