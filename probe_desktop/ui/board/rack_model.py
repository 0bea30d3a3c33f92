"""One rack: a row for each of its twelve slots."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from probe_desktop.game.cards import BLANK, HIDDEN, RACK_SIZE, slot_value
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.text import tr


class Mark(Enum):
    NONE = auto()
    CHOICE = auto()  # may be turned up now
    CURSOR = auto()  # the next letter typed goes here
    PENCILLED = auto()  # a guess, or a card that was never found


@dataclass(frozen=True)
class Slot:
    """`card` is None for an empty slot, and `?` for a face-down card. `secret` is for an owner's eyes."""

    number: int
    card: str | None = None
    secret: str | None = None
    mark: Mark = Mark.NONE


class RackModel(RowsModel[Slot]):
    turned = Signal()

    def __init__(self, badge: int, parent: QObject | None = None) -> None:
        super().__init__([Slot(number) for number in range(1, RACK_SIZE + 1)], parent)
        self.badge = badge
        self.turning: dict[int, float] = {}  # by slot: how far its card has turned over, from 0 to 1

    @property
    def face(self) -> str:
        return "".join(slot.card or "" for slot in self.rows)

    def show_cards(self, face: str, secret: str = "", marks: dict[int, Mark] | None = None) -> None:
        for row in range(RACK_SIZE):
            card = face[row : row + 1] or None
            faint = secret[row] if secret and card == HIDDEN else None
            self.set_row(row, Slot(row + 1, card, faint, (marks or {}).get(row + 1, Mark.NONE)))

    def show_turning(self, turning: dict[int, float]) -> None:
        self.turning = turning
        self.turned.emit()

    def turn_up(self, slot: int, card: str) -> None:
        self.set_row(slot - 1, replace(self.rows[slot - 1], card=card, mark=Mark.NONE))

    def describe(self, item: Slot) -> str:
        """Never the secret: a screen reader speaks aloud."""
        states = {None: tr("empty"), HIDDEN: tr("hidden"), BLANK: tr("blank")}
        state = states.get(item.card, item.card)
        return tr(
            "slot {slot}, {points} points, {state}",
            slot=item.number,
            points=slot_value(item.number),
            state=state,
        )
