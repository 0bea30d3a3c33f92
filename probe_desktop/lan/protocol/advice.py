"""The messages of the feature `advice`, for a guest that has no rules or dictionary of its own."""

from typing import Annotated

from msgspec import Meta, Struct

from probe_desktop.computer.junior_help import PictureWord
from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.rules import Rules
from probe_desktop.phrases import Phrase
from probe_desktop.table.seat import Message

Cards = Annotated[str, Meta(max_length=2 * RACK_SIZE)]


class Check(Message, frozen=True):
    """May these cards be laid? A `thorough` check is slower, and adds spellings, or a meaning and rating."""

    cards: Cards
    thorough: bool = False
    pad: bool = False  # the player has not chosen any blanks, so the game may


class Suggest(Message, frozen=True):
    """Asks for a word to lay."""


class ShowPictures(Message, frozen=True):
    """Asks for a few words to lay, with their pictures."""


class Coach(Message, frozen=True):
    """Asks for a hint."""


class CheckGuess(Message, frozen=True, tag="doubt"):
    """Does this interrupt look like a slip?"""

    target: int
    rack: int
    cards: Cards


class Activity(Struct, frozen=True):
    effect: str
    amount: int


class Equipment(Message, frozen=True, tag="kit"):
    """What this game is played with. It follows `began`."""

    letters: str
    slot_values: tuple[int, ...]
    activities: dict[str, Activity]
    rules: Rules  # as they hold for this seat
    junior: bool


class Problem(Struct, frozen=True):
    """An English sentence with its placeholders still open, so that it can be translated."""

    template: str
    values: dict[str, str]
    text: Phrase  # in the guest's language


class Checked(Message, frozen=True, kw_only=True):
    cards: str
    problem: Problem | None
    unfinished: bool  # it is too short to be called wrong
    may_insist: bool
    spare_blanks: int  # how many more would be allowed
    worth: int
    spellings: tuple[str, ...] = ()
    meaning: str = ""
    picture: str | None = None  # an emoji
    stars: int | None = None
    harder: str | None = None  # the same word with better blanks
    padded: str | None = None  # with the game's blanks, if it adds any


class Suggested(Message, frozen=True):
    word: str


class Pictures(Message, frozen=True):
    words: list[PictureWord]


class Glowing(Message, frozen=True):
    """For each of a junior's questions: whom to ask, and the keys to light."""

    number: int  # of the view that it is about
    target: int
    cards: str


class Explained(Message, frozen=True):
    """What the words of a finished game mean, by their cards. It follows the last `update`."""

    meanings: dict[str, str]
    pictures: dict[str, str | None]


class Hinted(Message, frozen=True):
    number: int  # of the view that it is about
    move: Ask | Interrupt
    chance: float | None  # None if no known word fits
    text: Phrase


class Doubted(Message, frozen=True):
    number: int  # of the view that it is about
    target: int
    rack: int
    cards: str
    problem: Problem | None


Query = Check | Suggest | ShowPictures | Coach | CheckGuess
