"""Who sits where at a table, and what they will play. A plan never changes: an `Evening` replaces it."""

import secrets
from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from probe_desktop.computer.ladder import LADDER, RUNGS, rung_of
from probe_desktop.computer.player import DEFAULT_LEVEL
from probe_desktop.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from probe_desktop.phrases import name_key
from probe_desktop.pictures import free_face
from probe_desktop.race.engine import MAX_RACERS
from probe_desktop.storage.header import (
    MAX_NAME_LENGTH,
    MAX_ROUNDS,
    Face,
    Header,
    PersonId,
    Player,
    TableId,
    TableOptions,
    computers_face,
    identity,
)
from probe_desktop.storage.race_options import RaceOptions
from probe_desktop.words.language import DEFAULT_LANGUAGE

Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
NOBODYS = "-"  # in place of the token hash of a removed guest, whose name must win nobody their word


class _Seat(Struct, frozen=True, tag_field="kind", tag=str.lower):
    """A hosted table stores these, so their names and fields must never change."""

    @property
    def kind(self) -> str:
        return type(self).__name__.lower()


class Open(_Seat, frozen=True):
    """Nobody's. In a game it waits for someone, unless the computer stands in."""

    stand_in: bool = False
    kept_for: Name = ""  # a record's player, where there is no token to know them by
    junior: bool = False
    id: PersonId = ""  # of that player


class Here(_Seat, frozen=True):
    """Someone at the host's own screen."""

    name: Name
    junior: bool = False
    resting: bool = False  # the computer plays until they take the seat back
    id: PersonId = ""
    face: Face = ""


class Computer(_Seat, frozen=True):
    name: Name
    level: str


class Guest(_Seat, frozen=True):
    """Someone at another screen, who is known by their token."""

    name: Name
    token_hash: str
    stand_in: bool = False  # the computer plays until they connect again
    sleeps: bool = False  # a phone, whose connection ends whenever it is locked
    junior: bool = False
    resting: bool = False
    id: PersonId = ""
    left: bool = False  # on purpose, so the seat is theirs only until the next game
    face: Face = ""


Occupant = Here | Computer | Guest
PlannedSeat = Open | Occupant


class Plan(Struct, frozen=True, kw_only=True):
    """A seat's index is its player's badge."""

    table: TableId = field(default_factory=lambda: secrets.token_hex(8))
    name: Name = ""
    code: str = ""  # that a guest must give, if any
    games: Annotated[int, Meta(ge=0, lt=2**30)] = 0  # begun so far
    seats: Annotated[tuple[PlannedSeat, ...], Meta(max_length=MAX_PLAYERS)] = (Open(),) * MAX_PLAYERS
    language: str = DEFAULT_LANGUAGE
    rules: Rules = field(default_factory=Rules)
    options: TableOptions = field(default_factory=TableOptions)
    rounds: Annotated[int, Meta(ge=1, le=MAX_ROUNDS)] = 1
    race: RaceOptions | None = None  # while the table races, and its seats stand idle
    lead: str = ""  # the token hash of the phone that acts for a host, where none sits at the table
    set_by_lead: bool = False  # so a restart keeps the lobby's choices
    shut: bool = False  # to newcomers
    chat: bool = True
    kept_out: tuple[str, ...] = ()  # the hashes of removed guests' tokens and devices
    full_at: Annotated[int, Meta(ge=0, le=MAX_RACERS)] = 0  # players with whom the first game starts unasked

    @classmethod
    def like(cls, header: Header, name: str = "", *, people_here: bool = True) -> "Plan":
        """The table of a game with this header. Its people sit here, or their seats are kept for them."""
        rules, rounds = replace(header.rules, juniors=()), (header.match and header.match.rounds) or 1
        plan = cls(name=name, language=header.language, rules=rules, options=header.table, rounds=rounds)
        for index, (badge, player) in enumerate(zip(header.badges, header.players, strict=True)):
            plan = plan.with_seat(badge, _seat_of(player, header.rules.is_junior(index), here=people_here))
        return plan

    def resuming(self, header: Header, *, over: bool) -> "Plan":
        """A stored plan is written after its record, so the record says who sits where in its own game."""
        if not header.origin or (over and self.games >= header.origin.game):
            return self
        recorded = Plan.like(header, people_here=False).seats
        seats = (
            own if _same_sitter(own, new) else new for own, new in zip(self.seats, recorded, strict=True)
        )
        return replace(self, seats=tuple(seats), games=header.origin.game)

    @property
    def seats_in_use(self) -> range:
        return range(len(self.seats))[: self.full_at if self.full_at and not self.games else None]

    @property
    def occupants(self) -> dict[int, Occupant]:
        """By badge."""
        return {badge: seat for badge, seat in enumerate(self.seats) if not isinstance(seat, Open)}

    def header(self) -> Header:
        """For a game among the occupants, in the order of their badges."""
        players = tuple(player_in(seat, badge) for badge, seat in self.occupants.items())
        seats = enumerate(self.occupants.values())
        rules = replace(
            self.rules,
            racks_each=self.rules.racks_each if len(players) <= MIN_PLAYERS else 1,
            juniors=tuple(player for player, seat in seats if not isinstance(seat, Computer) and seat.junior),
        )
        return Header(language=self.language, players=players, rules=rules, table=self.options)

    def seat_of(self, token_hash: str) -> int | None:
        guests = ((badge, seat) for badge, seat in enumerate(self.seats) if isinstance(seat, Guest))
        return next((badge for badge, guest in guests if guest.token_hash == token_hash), None)

    def with_seat(self, badge: int, seat: PlannedSeat) -> "Plan":
        return replace(self, seats=(*self.seats[:badge], seat, *self.seats[badge + 1 :]))


def character(level: str, others: Iterable[PlannedSeat] = ()) -> Computer:
    """The ladder's nearest to a level, of those that are not at the table yet."""
    place, taken = RUNGS.index(rung_of(level) or RUNGS[0]), set(map(face_on, others))
    rung = min(RUNGS, key=lambda rung: (LADDER[rung].face in taken, abs(RUNGS.index(rung) - place)))
    return Computer(LADDER[rung].name, rung)


def player_in(seat: Occupant, badge: int) -> Player:
    if isinstance(seat, Computer):
        return Player(seat.name, seat.level, badge)
    return Player(
        seat.name, None, badge, seat.token_hash if isinstance(seat, Guest) else "", seat.face, id=seat.id
    )


def _seat_of(player: Player, junior: bool, *, here: bool) -> PlannedSeat:
    name = player.name[:MAX_NAME_LENGTH]
    if player.computer:
        return Computer(name, player.computer)
    if here:
        return Here(name, junior, id=player.id, face=player.face)
    if player.token_hash == NOBODYS:
        return Open()
    if player.token_hash:
        return Guest(name, player.token_hash, junior=junior, id=player.id, face=player.face)
    return Open(kept_for=name, junior=junior, id=player.id)


def _same_sitter(stored: PlannedSeat, recorded: PlannedSeat) -> bool:
    if isinstance(stored, Guest) and isinstance(recorded, Guest):
        return stored.token_hash == recorded.token_hash
    return isinstance(recorded, Open) and isinstance(stored, Here | Open) and stored.id in (recorded.id, "")


def name_on(seat: PlannedSeat) -> str:
    return seat.kept_for if isinstance(seat, Open) else seat.name


def face_on(seat: PlannedSeat) -> str:
    if isinstance(seat, Computer):
        return computers_face(seat.level)
    return "" if isinstance(seat, Open) else seat.face or free_face("", identity(seat))


def computer_level(seat: PlannedSeat) -> str | None:
    """At which the computer plays this seat now, if it does."""
    if isinstance(seat, Computer):
        return seat.level
    stands_in = not isinstance(seat, Here) and seat.stand_in
    return DEFAULT_LEVEL if stands_in or (not isinstance(seat, Open) and seat.resting) else None


def unused_name(name: str, taken: set[str]) -> str:
    """`taken` holds a `name_key` for each name in use."""
    numbered = (f"{name[: MAX_NAME_LENGTH - 3]} {number}" for number in range(2, len(taken) + 3))
    return next(option for option in (name, *numbered) if name_key(option) not in taken)


def is_numbered_after(label: str, name: str) -> bool:
    """Whether `unused_name` could have made this label of that name."""
    stem, _, number = label.rpartition(" ")
    return name_key(label) == name_key(name) or (
        number.isdecimal() and name_key(stem) == name_key(name[: MAX_NAME_LENGTH - 3])
    )
