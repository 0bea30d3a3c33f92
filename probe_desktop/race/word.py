"""One word of a race, from its laying to its reveal."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field

from probe_desktop.game.cards import BLANK, HIDDEN, Alphabet, hidden_slots, slot_value, value_of

MOST_BEATS = 10
_BONUS, _LESS_A_BEAT = 100, 10


@dataclass
class Effort:
    """One racer's, on one word. Only they may know it."""

    pick: str = ""  # in the open beat
    has_spelled: bool = False  # the same
    picked: dict[str, int] = field(default_factory=dict)  # in closed beats, with the points of each
    just_picked: str = ""  # in the last of them
    wrong: list[str] = field(default_factory=list)
    spelled_in: int | None = None  # the beat, from 1
    points: int = 0


class Word:
    """Its attributes are for reading. A `Race` checks each move before it comes here."""

    def __init__(self, cards: str, alphabet: Alphabet) -> None:
        self.cards, self.letters, self._alphabet = cards, cards.strip(BLANK), alphabet
        self.face, self.struck = HIDDEN * len(cards), ""
        self.beats = 0  # that have closed
        self.spent = False  # its last beat is among them
        self.efforts = defaultdict[int, Effort](Effort)  # by racer
        self.tally = Counter[str]()  # the picks of the beat that closed last
        self.turned_up = self.struck_out = ""  # by that beat
        self.racers = 0  # who had joined by the reveal

    @property
    def worth(self) -> int:
        """To whoever spells it now."""
        return value_of(hidden_slots(self.face)) + _BONUS - _LESS_A_BEAT * self.beats

    @property
    def in_last_beat(self) -> bool:
        return self.beats == MOST_BEATS - 1 or len(self._hidden - {BLANK}) == 1

    def barred_to(self, racer: int) -> str:
        """The cards that this racer may not pick."""
        used = {*self.face, *self.struck, *self.efforts[racer].picked}
        return "".join(card for card in self._alphabet.cards if card in used)

    def spell(self, racer: int, word: str) -> int:
        """Returns the points won."""
        effort = self.efforts[racer]
        effort.has_spelled = True
        if word != self.letters:
            effort.wrong.append(word)
            return 0
        effort.pick, effort.spelled_in = "", self.beats + 1
        effort.points += self.worth
        return self.worth

    def close_beat(self) -> dict[int, int]:
        """Returns the points won, by racer."""
        hidden, won = self._hidden, {}
        self.tally = Counter(effort.pick for effort in self.efforts.values() if effort.pick)
        for racer, effort in self.efforts.items():
            if card := effort.pick:
                won[racer] = effort.picked[card] = self._cheapest(card) if card in hidden else 0
                effort.points += won[racer]
            effort.just_picked, effort.pick, effort.has_spelled = card, "", False
        may_turn = hidden if len(hidden - {BLANK}) > 1 else hidden & {BLANK}
        self.turned_up = self._most_picked([card for card in self.cards if card in may_turn])
        self.struck_out = self._most_picked([card for card in self._alphabet.cards if card not in hidden])
        self.spent, self.beats = self.in_last_beat, self.beats + 1
        self.struck += self.struck_out
        pairs = zip(self.cards, self.face, strict=True)
        self.face = "".join(card if card == self.turned_up else shown for card, shown in pairs)
        return won

    @property
    def _hidden(self) -> set[str]:
        return set(self.cards) - set(self.face)

    def _cheapest(self, card: str) -> int:
        return min(slot_value(slot) for slot, held in enumerate(self.cards, 1) if held == card)

    def _most_picked(self, cards: list[str]) -> str:
        """The first, in a tie."""
        return max(filter(self.tally.__contains__, cards), key=self.tally.__getitem__, default="")
