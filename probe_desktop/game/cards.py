"""Letter cards, and the slots that hold them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

BLANK = "."
HIDDEN = "?"
SLOT_VALUES = (5, 10, 15, 15, 10, 5, 5, 10, 15, 15, 10, 5)
RACK_SIZE = len(SLOT_VALUES)


class Place(NamedTuple):
    """Where one of a player's cards lies. Racks count from 0, slots from 1."""

    rack: int
    slot: int


@dataclass(frozen=True)
class Alphabet:
    """The letter cards of one language. `deck` counts each one's copies, where a language limits them."""

    letters: str
    deck: Mapping[str, int] | None = None

    @property
    def cards(self) -> str:
        return self.letters + BLANK

    def is_card(self, text: str) -> bool:
        return len(text) == 1 and text in self.cards


def slot_value(slot: int) -> int:
    return SLOT_VALUES[slot - 1]


def value_of(slots: Iterable[int]) -> int:
    return sum(slot_value(slot) for slot in slots)


def hidden_slots(face: str) -> tuple[int, ...]:
    """The face-down slots of a rack as everyone sees it, such as `?A??`."""
    return tuple(slot for slot, card in enumerate(face, 1) if card == HIDDEN)
