"""Who is at a table, who is missing, and where a visitor belongs."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from probe_desktop.game.view import Phase
from probe_desktop.phrases import SOURCE_LANGUAGE, name_key
from probe_desktop.storage.household import person_id
from probe_desktop.storage.records import Record
from probe_desktop.table.plan import (
    Guest,
    Here,
    Open,
    Plan,
    computer_level,
    is_numbered_after,
    name_on,
    unused_name,
)


@dataclass(frozen=True)
class Visitor:
    """Someone who is connected from another screen, with a seat or without."""

    token_hash: str
    name: str
    wants_seat: bool = True
    sleeps: bool = False
    is_asked: bool = True  # for votes, and whether they are ready. A computer program is not
    id: str = ""
    language: str = SOURCE_LANGUAGE
    face: str = ""  # that they would like
    device: str = ""  # a hash, the same under any name
    is_new: bool = False  # they are not the one whose empty seat has their name
    claim: int | None = None  # the seat that they say is theirs
    only_to_claim: bool = False  # let in at a closed table, to ask for their seat back

    def is_kept_out(self, plan: Plan) -> bool:
        return self.token_hash in plan.kept_out or self.device in plan.kept_out

    @property
    def as_guest(self) -> Guest:
        return Guest(
            self.name,
            self.token_hash,
            sleeps=self.sleeps,
            id=self.id or person_id(self.token_hash),
            face=self.face,
        )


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
        in_use = sorted(self.in_play) or self.plan.seats_in_use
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
    def latecomers(self) -> list[Visitor]:
        """Those who get a seat as soon as one is free."""
        return [v for v in self.seatless if v.wants_seat and not (self.plan.shut and v.only_to_claim)]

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
    def gone(self) -> list[int]:
        """The absent who are not just asleep, and have not said that they left."""
        seats = {badge: self.plan.seats[badge] for badge in self.absent}
        return [b for b, seat in seats.items() if isinstance(seat, Guest) and not (seat.sleeps or seat.left)]

    @property
    def has_host(self) -> bool:
        return any(isinstance(seat, Here) for seat in self.plan.seats)

    @property
    def lead(self) -> int | None:
        """The seat whose phone may do what a host can."""
        return None if self.has_host else self.plan.seat_of(self.plan.lead)

    @property
    def phones(self) -> list[str]:
        """The token hashes of those that are seated and awake, in order of arrival."""
        return [v.token_hash for v in self.visitors.values() if v.sleeps and v not in self.seatless]

    def next_players(self, *, without_gone: bool) -> int:
        staying = [
            b for b, seat in self.plan.occupants.items() if not (isinstance(seat, Guest) and seat.left)
        ]
        return len(staying) + len(self.latecomers) - (len(self.gone) if without_gone else 0)

    def asked_if_ready(self, *, without_gone: bool) -> list[int]:
        """The seats whose people say when the next game may start."""
        unasked = [self.plan.seat_of(v.token_hash) for v in self.visitors.values() if not v.is_asked]
        unasked += self.gone if without_gone else []
        return [b for b, seat in self.plan.occupants.items() if not computer_level(seat) and b not in unasked]

    def players_of(self, token_hash: str) -> tuple[int, ...]:
        """The one that this visitor moves for, if any. A seat may have changed hands since a game ended."""
        own = self.plan.seat_of(token_hash)
        if self.record is None or own not in self.in_play or computer_level(seat := self.plan.seats[own]):
            return ()
        player = self.in_play.index(own)
        played = self.record.header.players[player].id in ("", getattr(seat, "id", ""))
        return (player,) if played or self.record.game.public.phase is not Phase.OVER else ()

    def seat_for(self, visitor: Visitor) -> int | None:
        """The seat that this visitor has or would get. One that holds a word is never given by chance."""
        if (own := self.plan.seat_of(visitor.token_hash)) is not None or not visitor.wants_seat:
            return own
        if perhaps := self.perhaps_theirs(visitor):  # where no token was ever kept, their word must do
            return visitor.claim if visitor.claim in perhaps and visitor.claim in self.open_seats else None
        namesakes = self._seats_named(visitor.name)
        if len(namesakes) == 1 and namesakes[0] in self.open_seats:  # a record's player, who has no token
            return namesakes[0]
        free = [badge for badge in self.open_seats if not self._holds_a_word(badge)]
        if namesakes:  # one of the players, who must not take a seat that is kept for another
            free = [badge for badge in free if not name_on(self.plan.seats[badge])]
        return next(iter(free), None)

    def perhaps_theirs(self, visitor: Visitor) -> list[int]:
        """The empty seats of which this visitor may have lost the token. Only a person can be asked."""
        if (
            visitor.is_new
            or not (visitor.id and visitor.wants_seat)
            or self.plan.seat_of(visitor.token_hash) is not None
        ):
            return []
        seats = {badge: self.plan.seats[badge] for badge in self.absent}
        alike = [badge for badge, seat in seats.items() if is_numbered_after(name_on(seat), visitor.name)]
        return [
            badge
            for badge, seat in seats.items()
            if (
                not seat.left and (badge in alike or seat.id == visitor.id)
                if isinstance(seat, Guest)
                else badge in alike and len(alike) > 1
            )
        ]

    @property
    def claims(self) -> dict[str, int]:
        """By the spectator's name: the seat that they wait to be given back."""
        return {
            v.name: v.claim
            for v in self.spectators
            if v.claim is not None and v.claim in self.perhaps_theirs(self.visitors[v.token_hash])
        }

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
