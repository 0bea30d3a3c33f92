"""The moves so far, in words."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject

from probe_desktop.game import events as ev
from probe_desktop.game.cards import BLANK
from probe_desktop.storage.header import Header
from probe_desktop.ui.kit.art.activity import face_of
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.text import dotted, signed, tr

TARGET = "\ufffc"  # stands in a line for its target: drawn as a badge, and read out as a name


@dataclass(frozen=True)
class Entry:
    player: int | None  # None for the whole table
    text: str
    target: int | None = None
    points: int = 0
    starts_turn: bool = False


class LogModel(RowsModel[Entry]):
    def __init__(self, header: Header, parent: QObject | None = None) -> None:
        super().__init__([], parent)
        self.badges = header.badges
        self._header = header
        self._names = [player.name for player in header.players]
        self._keeps_notes = header.rules.show_misses
        self._new_turn = False

    def catch_up(self, history: Iterable[ev.Event]) -> None:
        """Start afresh. Views hear of it once, since they lay out every row at each change."""
        unwatched = LogModel(self._header)
        for event in history:
            unwatched.note(event)
        self._new_turn = unwatched._new_turn
        self.replace_all(unwatched.rows)

    def note(self, event: ev.Event) -> None:
        if isinstance(event, ev.TurnBegan):
            self._new_turn = True
            if not self._keeps_notes:
                self.replace_all([])
        elif isinstance(event, ev.Scored) and event.source is not ev.Source.SURVIVAL:
            self._add_points(event)
        elif entry := self._entry_for(event):
            self.append(replace(entry, starts_turn=self._new_turn and bool(self.rows)))
            self._new_turn = False

    def describe(self, item: Entry) -> str:
        target = "" if item.target is None else self._names[item.target]
        points = f" {signed(item.points)}" if item.points else ""
        who = "" if item.player is None else f"{self._names[item.player]}: "
        return f"{who}{item.text.replace(TARGET, target)}{points}"

    def describe_event(self, event: ev.Event) -> str:
        entry = self._entry_for(event)
        return self.describe(entry) if entry else ""

    def _add_points(self, event: ev.Scored) -> None:
        for row in reversed(range(len(self.rows))):
            if self.rows[row].player == event.player:
                self.set_row(row, replace(self.rows[row], points=self.rows[row].points + event.points))
                return

    def _entry_for(self, event: ev.Event) -> Entry | None:
        match event:
            case ev.Drew():
                return Entry(
                    event.player,
                    tr("Drew “{card}”", card=face_of(event.card, event.player, self._names).title),
                )
            case ev.Asked():
                card = tr("a blank") if event.card == BLANK else event.card
                answer = tr("yes") if event.yes else tr("no")
                text = tr("Asked {target} for {card}: {answer}", target=TARGET, card=card, answer=answer)
                return Entry(event.player, text, event.target)
            case ev.Interrupted():
                verdict = tr("right") if event.right else tr("wrong")
                word = dotted(event.cards)
                text = tr("Tried {target} for {word}: {verdict}", target=TARGET, word=word, verdict=verdict)
                return Entry(event.player, text, event.target)
            case ev.NothingTurnedUp():
                return Entry(event.owner, tr("Hides no blank") if event.blank_only else tr("Hides no card"))
            case ev.Passed():
                return Entry(event.player, tr("Ran out of time"))
            case ev.LastRoundsBegan():
                return Entry(event.survivor, tr("Last word standing"))
            case ev.EndedEarly():
                return Entry(None, tr("The table agreed to end here"))
            case ev.Scored():
                return Entry(event.player, tr("Kept cards hidden"), points=event.points)
        return None
