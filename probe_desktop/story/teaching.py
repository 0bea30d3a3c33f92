"""The game explained to a room that has not read the rules: in four pictures, and then a line at a time."""

from collections import Counter

from msgspec import Struct

from probe_desktop.catalogue import in_language
from probe_desktop.game import events as ev
from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.game.rules import INTERRUPT_BONUS, INTERRUPT_MIN_HIDDEN
from probe_desktop.phrases import Phrase, Text
from probe_desktop.storage.header import Header

ABOUT_BLANKS = Phrase("Blank cards at either end make a word look longer.")
_A_BLANK = Phrase("A blank is an empty card beside a word, to hide its length.")
_BUZZING = Phrase(
    "Know a whole word? Buzz at any time, and win {points} extra points.", points=INTERRUPT_BONUS
)
_LAST_TURNS = Phrase("Cards that stay hidden to the end score for their owner.")
_TURNS_ON_SHOW = 2


class Lesson(Struct, frozen=True):
    """A rack goes from one look to another. `call` is what someone says over it."""

    title: Phrase
    text: Phrase
    before: str
    after: str
    call: Text = ""


def how_to_play(language: str) -> tuple[Lesson, ...]:
    word = in_language(language, Phrase("garden")).upper()
    hidden, letter = HIDDEN * len(word), word[1]
    found = HIDDEN + letter + hidden[2:]
    return (
        Lesson(Phrase("Hide a word"), Phrase("Everyone hides one under their cards."), word, hidden),
        Lesson(
            Phrase("Ask for a letter"),
            Phrase("On a “yes”, you win that card’s points and ask again."),
            hidden,
            found,
            Phrase("Any {letter}?", letter=letter),
        ),
        Lesson(
            Phrase("A “no” ends your turn"),
            Phrase("Then the next player asks."),
            found,
            found,
            Phrase("No {letter}", letter="Z"),
        ),
        Lesson(
            Phrase("Know a word? Buzz!"),
            Phrase("A right guess wins big. The most points win the game."),
            found,
            word,
            Phrase("Buzz!"),
        ),
    )


class Teacher:
    """In a table's first game, `tip` explains each thing once, when it first matters."""

    def __init__(self, header: Header) -> None:
        self.tip: Text = ""
        self._untold = (
            {_A_BLANK, _LAST_TURNS, *([_BUZZING] * header.rules.interrupts)} if header.number == 1 else set()
        )
        self._hidden = Counter[tuple[int, int]]()
        self._turns_left = 0

    def hear(self, event: ev.Event) -> None:
        match event:
            case ev.Laid():
                self._hidden[event.player, event.rack] = event.size
            case ev.TurnBegan():
                self._turns_left -= 1
                self.tip = self.tip if self._turns_left > 0 else ""
            case ev.Asked(card=card) | ev.TurnedUp(cards=card) if card == BLANK and _A_BLANK in self._untold:
                self._tell(_A_BLANK)
            case ev.NothingTurnedUp(blank_only=True):
                self._tell(_A_BLANK)
            case ev.LastRoundsBegan():
                self._tell(_LAST_TURNS)
            case ev.Ended():
                self.tip = ""
        if isinstance(event, ev.TurnedUp):
            self._hidden[event.owner, event.rack] -= len(event.slots)
            if self._hidden[event.owner, event.rack] >= INTERRUPT_MIN_HIDDEN and not self.tip:
                self._tell(_BUZZING)

    def _tell(self, tip: Phrase) -> None:
        if tip in self._untold:
            self._untold.remove(tip)
            self.tip, self._turns_left = tip, _TURNS_ON_SHOW
