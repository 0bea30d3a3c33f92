"""Which matching card to give up, for an owner who leaves that to the game."""

from collections.abc import Sequence
from random import Random

from probe_desktop.game.cards import Place, slot_value


def choose_card(choices: Sequence[Place], random: Random) -> Place:
    """Cheap slots are favoured but not certain: always the cheapest would prove there is no cheaper copy."""
    return random.choices(choices, [slot_value(place.slot) ** -2 for place in choices])[0]
