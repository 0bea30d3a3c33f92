"""Who sits where at a table, and what they will play. A plan never changes: a `Lobby` replaces it."""

import secrets
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from probe_desktop.computer.player import DEFAULT_LEVEL
from probe_desktop.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from probe_desktop.phrases import name_key
from probe_desktop.storage.header import MAX_NAME_LENGTH, MAX_ROUNDS, Header, Player, TableOptions
from probe_desktop.words.language import DEFAULT_LANGUAGE

BOX_SEATS = 4
TableId = Annotated[str, Meta(pattern=r"^[0-9a-f]{16}\Z")]
Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]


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


class Here(_Seat, frozen=True):
    """Someone at the host's own screen."""

    name: Name
    junior: bool = False
    resting: bool = False  # the computer plays until they take the seat back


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

    @classmethod
    def like(cls, header: Header, name: str = "", *, people_here: bool = True) -> "Plan":
        """The table of a game with this header. Its people sit here, or their seats are kept for them."""
        rules, rounds = replace(header.rules, juniors=()), (header.match and header.match.rounds) or 1
        plan = cls(name=name, language=header.language, rules=rules, options=header.table, rounds=rounds)
        for index, (badge, player) in enumerate(zip(header.badges, header.players, strict=True)):
            called, junior = player.name[:MAX_NAME_LENGTH], header.rules.is_junior(index)
            person = Here(called, junior) if people_here else Open(kept_for=called, junior=junior)
            plan = plan.with_seat(badge, Computer(called, player.computer) if player.computer else person)
        return plan

    @property
    def occupants(self) -> dict[int, Occupant]:
        """By badge."""
        return {badge: seat for badge, seat in enumerate(self.seats) if not isinstance(seat, Open)}

    def header(self) -> Header:
        """For a game among the occupants, in the order of their badges."""
        players = tuple(
            Player(seat.name, seat.level if isinstance(seat, Computer) else None, badge)
            for badge, seat in self.occupants.items()
        )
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

    def with_occupant(self, badge: int, occupant: Occupant) -> "Plan":
        """A name that another seat has gets a number."""
        taken = {name_key(seat.name) for other, seat in self.occupants.items() if other != badge}
        return self.with_seat(badge, replace(occupant, name=unused_name(occupant.name, taken)))

    def closed_up(self) -> "Plan":
        """Up to four players have the first four badges, so that release 1.0 can join and read the game."""
        plan = self
        for badge in self.occupants if len(self.occupants) <= BOX_SEATS else ():
            if badge >= BOX_SEATS:
                free = next(low for low in range(BOX_SEATS) if low not in plan.occupants)
                plan = plan.with_seat(free, plan.seats[badge]).with_seat(badge, Open())
        return plan

    def with_room_for(self, seats: int) -> "Plan":
        return replace(self, seats=self.seats + (Open(),) * (seats - len(self.seats)))


def name_on(seat: PlannedSeat) -> str:
    return seat.kept_for if isinstance(seat, Open) else seat.name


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
