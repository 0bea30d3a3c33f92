"""All the models of one table."""

from PySide6.QtCore import QObject

from probe_desktop.game import events as ev
from probe_desktop.game.cards import HIDDEN
from probe_desktop.game.view import Hand, PublicView
from probe_desktop.storage.header import Header
from probe_desktop.ui.models.log import LogModel
from probe_desktop.ui.models.rack import Mark, RackModel
from probe_desktop.ui.models.scores import ScoreModel


class TableModels(QObject):
    def __init__(self, header: Header, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.header = header
        self.names = [player.name for player in header.players]
        self.scores = ScoreModel(header, self)
        self.log = LogModel(header, self)
        self.racks = [
            [RackModel(badge, self) for _ in range(header.rules.racks_each)] for badge in header.badges
        ]

    def advance(self, event: ev.Event) -> None:
        """Take in one event, at the moment that its animation shows it."""
        self.log.note(event)
        match event:
            case ev.Laid():
                self.racks[event.player][event.rack].show_cards(HIDDEN * event.size)
            case ev.TurnedUp():
                for slot, card in zip(event.slots, event.cards, strict=True):
                    self.racks[event.owner][event.rack].turn_up(slot, card)
            case ev.Scored():
                self.scores.change(
                    event.player, score=self.scores.standing(event.player).score + event.points
                )
            case ev.Asked(yes=False) if self.header.rules.show_misses:
                misses = {*self.scores.standing(event.target).misses, event.card}
                self.scores.change(event.target, misses="".join(sorted(misses)))

    def settle(self, public: PublicView, on_show: Hand | None, *, choosing: bool) -> None:
        """Match the view, once its events have played. `on_show` is the hand that this screen may show."""
        for player in public.players:
            self.scores.change(player, score=public.scores[player], misses=public.misses[player])
            for rack, face in enumerate(public.racks[player]):
                if on_show and on_show.player == player:
                    marks = {p.slot: Mark.CHOICE for p in on_show.choices if choosing and p.rack == rack}
                    self.racks[player][rack].show_cards(face, on_show.racks[rack], marks)
                else:
                    self.racks[player][rack].show_cards(face)
