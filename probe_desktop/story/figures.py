"""Cards and points, as they stand in a sentence."""

from probe_desktop.game.cards import BLANK
from probe_desktop.phrases import Phrase


def number(value: int) -> str:
    return str(value).replace("-", "−")


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def dotted(cards: str) -> str:
    return cards.replace(BLANK, "•")


def quoted_card(card: str) -> Phrase:
    """A bare I or A would read as a word."""
    return Phrase("a blank") if card == BLANK else Phrase("“{letter}”", letter=card)


def score_of(name: str, points: int) -> Phrase:
    return Phrase("{name} has {points} {points:point|points}.", name=name, points=points)
