"""Who is at a table, who is missing, and where a visitor belongs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from probe_desktop.phrases import name_key
from probe_desktop.storage.records import Record
from probe_desktop.table.plan import Guest, Here, Open, Plan, computer_level, name_on, unused_name


@dataclass(frozen=True)
class Visitor:
    """Someone who is connected from another screen, with a seat or without."""

    token_hash: str
    name: str
    wants_seat: bool = True
    sleeps: bool = False
    says_ready: bool = True  # release 1.0 cannot, and is not waited for

    @property
    def as_guest(self) -> Guest:
        return Guest(self.name, self.token_hash, sleeps=self.sleeps)


@dataclass(frozen=True)
class Attendance:
    """Seats are given by their badges. `record` is that of the game on the table, if there is one."""

    plan: Plan
    visitors: Mapping[str, Visitor]
    record: Record | None

    @property
    def in_play(self) -> tuple[int, ...]:
        """By player."""
        return self.record.header.badges if self.record else ()

    @property
    def open_seats(self) -> list[int]:
        in_use = sorted(self.in_play) or range(len(self.plan.seats))
        return [badge for badge in in_use if isinstance(self.plan.seats[badge], Open)]

    @property
    def absent(self) -> list[int]:
        """The seats whose person is not connected."""
        seats, present = self.plan.seats, {self.plan.seat_of(token_hash) for token_hash in self.visitors}
        in_use = sorted(self.in_play) or self.plan.occupants
        return [badge for badge in in_use if isinstance(seats[badge], Guest | Open) and badge not in present]

    @property
    def seatless(self) -> list[Visitor]:
        return [
            visitor for visitor in self.visitors.values() if self.plan.seat_of(visitor.token_hash) is None
        ]

    @property
    def spectators(self) -> list[Visitor]:
        """The seatless, each under a name that no player has, nor an earlier spectator."""
        taken, found = {name_key(name_on(seat)) for seat in self.plan.seats}, []
        for visitor in self.seatless:
            found.append(replace(visitor, name=unused_name(visitor.name, taken)))
            taken.add(name_key(found[-1].name))
        return found

    @property
    def players_here(self) -> tuple[int, ...]:
        """Those for whom the host's screen moves."""
        seats = enumerate(self.plan.seats[badge] for badge in self.in_play)
        return tuple(player for player, seat in seats if isinstance(seat, Here) and not seat.resting)

    @property
    def asked_if_ready(self) -> list[int]:
        """The seats whose people say when the next game may start."""
        silent = {
            self.plan.seat_of(token) for token, visitor in self.visitors.items() if not visitor.says_ready
        }
        return [b for b, seat in self.plan.occupants.items() if not computer_level(seat) and b not in silent]

    def players_of(self, token_hash: str) -> tuple[int, ...]:
        """The one that this visitor moves for, if any."""
        own = self.plan.seat_of(token_hash)
        playing = own is not None and not computer_level(self.plan.seats[own])
        return tuple(player for player, badge in enumerate(self.in_play) if playing and badge == own)

    def seat_for(self, visitor: Visitor) -> int | None:
        """The seat that this visitor has or would get. One that holds a word is never given by chance."""
        if (own := self.plan.seat_of(visitor.token_hash)) is not None or not visitor.wants_seat:
            return own
        namesakes = self._seats_named(visitor.name)
        # Before a game there is no secret to guard, so a phone that lost its token gets its seat back.
        by_name = self.open_seats if self.record else self.absent
        if len(namesakes) == 1 and namesakes[0] in by_name:
            return namesakes[0]
        free = [badge for badge in self.open_seats if not self._holds_a_word(badge)]
        if namesakes:  # one of the players, who must not take a seat that is kept for another
            free = [badge for badge in free if not name_on(self.plan.seats[badge])]
        return next(iter(free), None)

    def may_be_given(self, badge: int) -> bool:
        """Whether no person is playing this seat now."""
        seat = self.plan.seats[badge]
        return badge in self.absent or bool(computer_level(seat))

    def sleeps(self, badge: int) -> bool:
        return isinstance(seat := self.plan.seats[badge], Guest) and seat.sleeps

    def _seats_named(self, name: str) -> list[int]:
        """A record may have names that look alike, so the very same one comes first."""
        names = dict(enumerate(map(name_on, self.plan.seats)))
        same = [badge for badge, other in names.items() if other == name]
        return same or [badge for badge, other in names.items() if name_key(other) == name_key(name)]

    def _holds_a_word(self, badge: int) -> bool:
        return self.record is not None and bool(self.record.game.public.racks[self.in_play.index(badge)])
