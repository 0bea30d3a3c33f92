"""A race as one screen may see it. Nothing else about a race leaves the table."""

from typing import Annotated

from msgspec import Meta, Struct

from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.game.rules import Points
from probe_desktop.race.engine import MAX_RACERS
from probe_desktop.storage.header import Face
from probe_desktop.storage.race_record import Team
from probe_desktop.table.racing.course import Stretch

Text = Annotated[str, Meta(max_length=400)]
Cards = Annotated[str, Meta(max_length=64)]
Count = Annotated[int, Meta(ge=0, lt=2**30)]
Several = Meta(max_length=MAX_RACERS)


class Racer(Struct, frozen=True, kw_only=True, omit_defaults=True):
    name: Text
    colour: Team
    face: Face
    points: Points = 0
    team: Team | None = None


class Listed(Struct, frozen=True, kw_only=True):
    """For the host's screen alone."""

    number: int
    racer: Racer
    junior: bool
    computer: bool
    away: bool
    leads: bool
    has_it: bool


class Own(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """What only this racer knows."""

    racer: Racer
    junior: bool = False
    leads: bool = False
    pick: Cards = ""
    has_spelled: bool = False  # in this beat
    picked: dict[Cards, Points] = {}
    just_picked: Cards = ""  # in the beat that closed last
    barred: Cards = ""
    wrong: tuple[Cards, ...] = ()
    has_it: bool = False
    earned: Points = 0  # with this word


class RaceView(Struct, frozen=True, kw_only=True):
    stretch: Stretch
    race: Count = 0  # among the evening's
    word: Count = 0  # from 1
    words: Count
    beat: Count = 0  # how many this word has closed
    last_beat: bool = False
    clock: Count = 0  # it changes whenever `starts_in` is set anew
    pause: Annotated[float, Meta(ge=0, le=600)]  # a computer player should take a few of these over a move
    blanks: bool
    rack: Annotated[str, Meta(max_length=RACK_SIZE)] = ""  # face up once it is revealed
    struck: Cards = ""
    worth: Points = 0
    tally: Annotated[
        tuple[tuple[Cards, Count], ...], Several
    ] = ()  # the room's picks in the last closed beat
    turned_up: Cards = ""  # by that beat
    struck_out: Cards = ""
    clue: Text = ""
    picture: Face = ""  # for a junior, and for everyone once the word is revealed
    meaning: Text = ""
    top: Annotated[tuple[Racer, ...], Several] = ()  # between words. Never whoever is last
    teams: Annotated[tuple[Racer, ...], Several] = ()  # the same, with their means
    winners: Count = 0  # how many racers have the best total at the end, for `top` may not hold them all
    you: Own | None = None
    # For the host's screen alone
    everyone: tuple[Listed, ...] = ()
    awaited: int = 0
    to_say: str = ""
