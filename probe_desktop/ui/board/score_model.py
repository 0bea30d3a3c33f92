"""The players and their scores: a row each, in the order of their badges."""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject

from probe_desktop.game.cards import BLANK
from probe_desktop.storage.header import Emblem, Header
from probe_desktop.story.figures import score_of
from probe_desktop.table.match import earlier_points
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.text import say, tr


@dataclass(frozen=True)
class ScoreRow:
    player: int
    name: str
    emblem: Emblem
    junior: bool
    earlier: int | None  # points from a match's earlier rounds
    score: int = 0
    misses: str = ""
    status: str = ""  # such as "Your turn"; it lights the panel up

    @property
    def total(self) -> int | None:
        return None if self.earlier is None else self.earlier + self.score


class ScoreModel(RowsModel[ScoreRow]):
    def __init__(self, header: Header, parent: QObject | None = None) -> None:
        earlier = earlier_points(header) if header.match else [None] * len(header.players)
        rows = [
            ScoreRow(seat, player.name, header.emblems[seat], header.rules.is_junior(seat), earlier[seat])
            for seat, player in enumerate(header.players)
        ]
        super().__init__(sorted(rows, key=lambda row: row.emblem.badge), parent)

    @property
    def leader(self) -> int | None:
        """In this game, if one player is ahead of all the others."""
        best, second, *_ = sorted(self.rows, key=lambda row: -row.score)
        return best.player if best.score > max(0, second.score) else None

    def row_of(self, player: int) -> int:
        return [row.player for row in self.rows].index(player)

    def of(self, player: int) -> ScoreRow:
        return self.rows[self.row_of(player)]

    def change(self, player: int, **fields: Any) -> None:
        self.set_row(self.row_of(player), replace(self.of(player), **fields))

    def describe(self, item: ScoreRow) -> str:
        text = say(score_of(item.name, item.score))
        if item.total is not None:
            text += f" {tr('Total {points}', points=item.total)}."
        if item.junior:
            text += f" {tr('Junior')}."
        if item.misses:
            cards = ", ".join(tr("blank") if card == BLANK else card for card in item.misses)
            text += " " + tr("Said no to {cards}.", cards=cards)
        return text
