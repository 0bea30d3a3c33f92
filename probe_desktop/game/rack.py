"""One rack, with its secret."""

from probe_desktop.game.cards import HIDDEN
from probe_desktop.game.view import Word


class Rack:
    def __init__(self, word: Word) -> None:
        self.word = word
        self.hidden = list(range(1, len(word.cards) + 1))
        self.face = HIDDEN * len(word.cards)

    def card_at(self, slot: int) -> str:
        return self.word.cards[slot - 1]

    def matches(self, card: str | None) -> list[int]:
        """The hidden slots that hold `card`; all of them for None."""
        return [slot for slot in self.hidden if card in (None, self.card_at(slot))]

    def turn_up(self, slots: tuple[int, ...]) -> str:
        self.hidden = [slot for slot in self.hidden if slot not in slots]
        self.face = "".join(HIDDEN if slot in self.hidden else c for slot, c in enumerate(self.word.cards, 1))
        return "".join(self.card_at(slot) for slot in slots)
