"""What a move is worth. The engine scores by these, so a price that is shown is the one that is paid."""

from probe_desktop.game.cards import hidden_slots, slot_value, value_of
from probe_desktop.game.events import Source
from probe_desktop.game.rules import INTERRUPT_BONUS, LAST_CARD_BONUS


def card_price(face: str, slot: int, multiplier: int) -> dict[Source, int]:
    """What its scorer gets when this hidden card of a rack is turned up."""
    return {
        Source.CARD: slot_value(slot),
        Source.MULTIPLIER: slot_value(slot) * (multiplier - 1),
        Source.LAST_CARD: LAST_CARD_BONUS if hidden_slots(face) == (slot,) else 0,
    }


def interrupt_prize(face: str) -> int:
    return value_of(hidden_slots(face)) + INTERRUPT_BONUS
