"""Which matching card to give up, for an owner who leaves that to the game."""

from collections.abc import Sequence
from random import Random

from probe_desktop.game.cards import Place, slot_value


def choose_card(choices: Sequence[Place], random: Random) -> Place:
    """Cheap slots are favoured but not certain: always the cheapest would prove there is no cheaper copy."""
    return random.choices(choices, [willingness(place.slot) for place in choices])[0]


def willingness(slot: int) -> float:
    """How readily an owner gives up this slot, against another that holds the same card."""
    return 1 / slot_value(slot) ** 2
