"""All the models of one table, and the only code that writes to them."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QObject

from probe_desktop.game import events as ev
from probe_desktop.game.cards import HIDDEN, Place
from probe_desktop.game.view import Hand, PublicView
from probe_desktop.phrases import Phrase
from probe_desktop.storage.header import Header
from probe_desktop.story.narrator import Occurrence
from probe_desktop.ui.board.log_model import LogModel
from probe_desktop.ui.board.rack_model import Mark, RackModel
from probe_desktop.ui.board.score_model import ScoreModel


class TableModels(QObject):
    def __init__(self, header: Header, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.header = header
        self.names = header.names
        self.scores = ScoreModel(header, self)
        self.log = LogModel(header, self)
        self.racks = [
            [RackModel(badge, self) for _ in range(header.rules.racks_each)] for badge in header.badges
        ]

    def advance(self, event: Occurrence) -> Sequence[Phrase]:
        """Take it in, at the moment that its animation shows it. Returns what to say aloud."""
        match event:
            case ev.Laid():
                self.racks[event.player][event.rack].show_cards(HIDDEN * event.size)
            case ev.TurnedUp():
                for slot, card in zip(event.slots, event.cards, strict=True):
                    self.racks[event.owner][event.rack].turn_up(slot, card)
            case ev.Scored():
                self.scores.change(event.player, score=self.scores.of(event.player).score + event.points)
            case ev.Asked(yes=False) if self.header.rules.show_misses:
                misses = {*self.scores.of(event.target).misses, event.card}
                self.scores.change(event.target, misses="".join(sorted(misses)))
        return self.log.note(event)

    def settle(
        self,
        public: PublicView,
        on_show: Sequence[Hand] = (),
        choices: Sequence[Place] = (),
        statuses: Mapping[int, str] = {},
    ) -> None:
        """Match a view. The hands `on_show` are seen through their cards' backs, with `choices` marked."""
        secrets = {hand.player: hand.racks for hand in on_show}
        for player in public.players:
            score, misses = public.scores[player], public.misses[player]
            self.scores.change(player, score=score, misses=misses, status=statuses.get(player, ""))
            for rack, face in enumerate(public.racks[player]):
                if player in secrets:
                    marks = {place.slot: Mark.CHOICE for place in choices if place.rack == rack}
                    self.racks[player][rack].show_cards(face, secrets[player][rack], marks)
                else:
                    self.racks[player][rack].show_cards(face)
