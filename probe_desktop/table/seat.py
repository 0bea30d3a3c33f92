"""The one interface between a table and whoever sits at it, in this process or not."""

from collections.abc import Callable
from enum import StrEnum
from typing import Annotated, Protocol

from msgspec import UNSET, Meta, Struct, UnsetType

from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.game.events import Event
from probe_desktop.game.moves import Ask, Expose, Interrupt, Lay
from probe_desktop.game.view import Hand, PublicView
from probe_desktop.phrases import Phrase
from probe_desktop.storage.header import Header


class Message(Struct, frozen=True, tag_field="type", tag=str.lower):
    """These also cross the LAN as they are, so their names and fields must never change."""


class Play(Message, frozen=True):
    """`number` is that of the view which the move answers, so a stale or repeated move has no effect."""

    move: Lay | Ask | Expose | Interrupt
    number: int


class Buzz(Message, frozen=True):
    """Claims the floor for an interrupt. A shared screen claims it for None, then says for whom."""

    player: int | None


class BackOut(Message, frozen=True):
    """Gives the floor up without a guess."""


class Shown(Message, frozen=True):
    """This seat's people have seen everything up to the view with this number."""

    number: int


class Pause(Message, frozen=True):
    paused: bool


class Choosing(Message, frozen=True):
    """Whether this seat's people pick the card to turn up themselves, or leave it to the game."""

    by_hand: bool


class Vote(Message, frozen=True):
    """On ending the game now, with the scores as they stand. The first `agree` proposes it."""

    agree: bool
    overrule: bool = False  # the host or the lead ends it, whoever has yet to answer


class UseHint(Message, frozen=True):
    """A player has had a hint, which the record keeps. Unless it was `free`, it is one of a junior's few."""

    player: int
    free: bool = False


class Draft(Message, frozen=True):
    """What a player has typed so far. If their time runs out, it is laid where the table allows it."""

    player: int
    cards: Annotated[str, Meta(max_length=3 * RACK_SIZE)]


Request = Draft | Play | Buzz | BackOut | Shown | Pause | Choosing | Vote | UseHint


class Floor(Struct, frozen=True):
    """Someone has buzzed. While `held`, they wait for a card to be chosen and their time does not run."""

    player: int | None
    yours: bool
    held: bool
    seconds_left: float  # 0 where there is no limit


class Proposal(Struct, frozen=True):
    """To end the game. `player` is None for the host's screen. If `asked`, this seat's vote is awaited."""

    player: int | None
    asked: bool
    awaited: tuple[int, ...] = ()
    may_overrule: bool = False


class Incident(Struct, frozen=True):
    """Something that happened at the table and is no move, so no record has it."""

    kind: str  # one of `Happening`, or of a later release's
    player: int | None
    after: int  # how many of the game's events came before it


class Happening(StrEnum):
    BACKED_OUT = "backed_out"
    GUESS_TIMED_OUT = "guess_timed_out"
    WORD_TIMED_OUT = "word_timed_out"
    DRAFT_LAID = "draft_laid"
    CHOICE_TIMED_OUT = "choice_timed_out"
    MOVED_FOR = "moved_for"
    END_REFUSED = "end_refused"


class Update(Message, frozen=True, kw_only=True):
    """What happened, and how things now stand for this seat."""

    events: tuple[Event, ...]
    catching_up: bool  # the events are the whole game so far, and are not news
    public: PublicView
    hands: tuple[Hand, ...]  # one for each of the seat's players
    may_interrupt: tuple[tuple[int, int, int], ...]  # each (player, owner, rack) open to this seat
    chooses_by_hand: bool
    floor: Floor | None
    paused: bool  # by request, or for either reason below
    away: tuple[int, ...] = ()  # the players whose return is awaited
    idle: bool = False  # nothing but time-outs for too long; any `Pause(False)` ends it
    seconds_left: float | None = None  # on the turn timer, if it applies now
    proposal: Proposal | UnsetType = UNSET
    hints_left: tuple[tuple[int, int], ...] | UnsetType = UNSET  # each (junior, count) of this seat
    incidents: tuple[Incident, ...] = ()  # all of them, when catching up
    picked_for: tuple[int, ...] = ()  # this seat's players whose word the game chose, until they move

    def open_racks(self, player: int) -> list[tuple[int, int]]:
        """Each (owner, rack) that this one of the seat's players may interrupt."""
        return [(owner, rack) for candidate, owner, rack in self.may_interrupt if candidate == player]


class Refused(Message, frozen=True):
    """A request had no effect."""

    code: str
    reason: str


class SaveFailed(Message, frozen=True):
    """The game could not be written to disk. Play goes on. It is never sent to a guest."""

    reason: Phrase


class CaughtUp(Message, frozen=True):
    """Every screen has shown the view with this number, so a computer player's pause may begin."""

    number: int


Notice = Update | Refused | SaveFailed | CaughtUp


class Seat(Protocol):
    """A place at a table. It moves for `players`: several at a shared screen, none to watch."""

    @property
    def header(self) -> Header: ...

    @property
    def players(self) -> tuple[int, ...]: ...

    def listen(self, listener: Callable[[Notice], None]) -> None:
        """Start receiving notices, beginning with an update that catches up."""

    def send(self, request: Request) -> None: ...

    def leave(self) -> None: ...
