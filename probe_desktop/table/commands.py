"""What people ask of an evening. A host's clicks and a guest's messages are the same commands."""

from typing import Annotated

from msgspec import Meta

from probe_desktop.game.rules import MAX_PLAYERS
from probe_desktop.race.engine import LONGEST_SPELLING
from probe_desktop.storage.header import MAX_ROUNDS, Face
from probe_desktop.storage.race_record import Team
from probe_desktop.table.plan import Name
from probe_desktop.table.seat import Message

Badge = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]


class Ready(Message, frozen=True):
    """For the next game."""

    ready: bool


class Rest(Message, frozen=True):
    """Has the computer play the sender's seat, or takes the seat back."""

    resting: bool


class Nudge(Message, frozen=True):
    """Has the computer move for someone who has kept the table waiting too long."""

    seat: Badge


class SetFace(Message, frozen=True):
    """Between games. A host's screen says for which of its seats."""

    face: Face
    seat: Badge | None = None


class Sit(Message, frozen=True):
    """A spectator wants a seat: a new one, or the one that `was` theirs before they lost their token."""

    was: Badge | None = None


class Start(Message, frozen=True):
    """The computer plays for those who have gone, unless the game is to be played without them."""

    without_gone: bool = False


class EndMatch(Message, frozen=True):
    """Between rounds, with the totals as they stand."""


class Reopen(Message, frozen=True):
    """Between games, to change seats or rules."""


class Hold(Message, frozen=True):
    """Pauses the game until any player lets it go, even if the sender's phone sleeps."""

    held: bool


class StandIn(Message, frozen=True):
    """Has the computer play a person's seat, or gives the seat back."""

    seat: Badge
    plays: bool = True


class Remove(Message, frozen=True):
    """A guest is then kept out."""

    name: Name


class Readmit(Message, frozen=True):
    """Everyone who was removed may come again."""


class Shut(Message, frozen=True):
    """To newcomers."""

    shut: bool


class AllowChat(Message, frozen=True):
    allowed: bool


class Disbelieve(Message, frozen=True):
    """The spectator of that name is not the one whose seat they asked for."""

    name: Name


class GiveSeat(Message, frozen=True):
    """A seat that no person is playing, with its word, to the spectator of that name."""

    seat: Badge
    name: Name


class SetJunior(Message, frozen=True):
    seat: Badge
    junior: bool


class AddComputer(Message, frozen=True):
    level: Name


class SetRules(Message, frozen=True, kw_only=True):
    """In the lobby. What is left out stays as it is."""

    preset: Name | None = None
    language: Name | None = None
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] | None = None
    turn_seconds: Annotated[int, Meta(ge=0, le=3600)] | None = None


class Pick(Message, frozen=True):
    """A racer's. `word` and `beat` are those of the view that it answers."""

    card: Annotated[str, Meta(max_length=1)]
    word: int
    beat: int


class Spell(Message, frozen=True):
    """One that a beat overtakes counts in the next."""

    letters: Annotated[str, Meta(max_length=LONGEST_SPELLING)]
    word: int


class SkipWord(Message, frozen=True):
    word: int


class MoreTime(Message, frozen=True):
    """Another beat's length, in which the beat does not close early."""


class DealTeams(Message, frozen=True):
    wanted: bool


class ChangeRacer(Message, frozen=True):
    """What is left out stays as it is."""

    racer: int
    name: Name | None = None
    team: Team | None = None
    junior: bool | None = None
    leads: bool | None = None
    removed: bool = False


RaceCommand = Pick | Spell | SkipWord | MoreTime | DealTeams | ChangeRacer
PlayersCommand = Ready | Rest | Nudge | SetFace
DoorCommand = Remove | Readmit | Shut | AllowChat | GiveSeat | Disbelieve
LobbyCommand = SetJunior | AddComputer | SetRules
GameCommand = Start | EndMatch | Reopen | Hold | StandIn
Command = Sit | PlayersCommand | DoorCommand | LobbyCommand | GameCommand | RaceCommand
