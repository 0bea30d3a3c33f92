"""The players and their scores: a row each, in the order of their badges."""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import QObject

from probe_desktop.game.cards import BLANK
from probe_desktop.storage.header import Header
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.text import tr


@dataclass(frozen=True)
class Standing:
    player: int
    name: str
    badge: int
    score: int = 0
    misses: str = ""
    status: str = ""  # such as "Your turn"


class ScoreModel(RowsModel[Standing]):
    def __init__(self, header: Header, parent: QObject | None = None) -> None:
        rows = [
            Standing(seat, player.name, header.badges[seat]) for seat, player in enumerate(header.players)
        ]
        super().__init__(sorted(rows, key=lambda row: row.badge), parent)

    def row_of(self, player: int) -> int:
        return [row.player for row in self.rows].index(player)

    def standing(self, player: int) -> Standing:
        return self.rows[self.row_of(player)]

    def change(self, player: int, **fields: Any) -> None:
        self.set_row(self.row_of(player), replace(self.standing(player), **fields))

    def describe(self, item: Standing) -> str:
        text = tr("{name}: {score} points.", name=item.name, score=item.score)
        if item.misses:
            cards = ", ".join(tr("blank") if card == BLANK else card for card in item.misses)
            text += " " + tr("Said no to {cards}.", cards=cards)
        return text
