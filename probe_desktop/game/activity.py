"""The activity cards, and the decks that are made of them."""

from dataclasses import dataclass
from enum import Enum, auto


class Effect(Enum):
    NONE = auto()
    EXTRA_TURN = auto()
    NEIGHBOUR_EXPOSES = auto()
    OWN_BLANK = auto()
    MULTIPLY = auto()
    ADD = auto()


@dataclass(frozen=True)
class ActivityCard:
    """`amount` is the factor, the points, or how many seats to the left, as the effect needs."""

    count: int
    effect: Effect
    amount: int = 0


Deck = dict[str, ActivityCard]  # by the name that a record gives each card

FIRST_DECK = "box"
# Records name their deck, so a deck never changes. A new card goes into a new deck.
DECKS: dict[str, Deck] = {
    FIRST_DECK: {
        "normal": ActivityCard(18, Effect.NONE),
        "extra_turn": ActivityCard(5, Effect.EXTRA_TURN),
        "left_exposes": ActivityCard(4, Effect.NEIGHBOUR_EXPOSES, +1),
        "right_exposes": ActivityCard(4, Effect.NEIGHBOUR_EXPOSES, -1),
        "own_blank": ActivityCard(5, Effect.OWN_BLANK),
        "times_2": ActivityCard(2, Effect.MULTIPLY, 2),
        "times_3": ActivityCard(2, Effect.MULTIPLY, 3),
        "times_4": ActivityCard(1, Effect.MULTIPLY, 4),
        "times_5": ActivityCard(1, Effect.MULTIPLY, 5),
        "plus_10": ActivityCard(1, Effect.ADD, 10),
        "plus_15": ActivityCard(1, Effect.ADD, 15),
        "plus_20": ActivityCard(1, Effect.ADD, 20),
        "plus_25": ActivityCard(1, Effect.ADD, 25),
        "minus_10": ActivityCard(2, Effect.ADD, -10),
    }
}


def every_copy(deck: Deck) -> list[str]:
    return [name for name, card in deck.items() for _ in range(card.count)]
