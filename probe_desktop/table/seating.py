"""Who gets which seat, and under which name, as people come and go."""

import dataclasses
from collections.abc import Collection
from typing import Any

from msgspec.structs import replace

from probe_desktop.errors import ProbeError
from probe_desktop.phrases import Phrase, name_key
from probe_desktop.pictures import FACES, free_face
from probe_desktop.storage.header import Player, identity
from probe_desktop.storage.household import person_id
from probe_desktop.table.attendance import Attendance, Visitor
from probe_desktop.table.plan import (
    Computer,
    Guest,
    Here,
    Occupant,
    Open,
    Plan,
    face_on,
    name_on,
    player_in,
    unused_name,
)
from probe_desktop.table.rounds import Rounds


class Seating:
    """`juniors` are names: whoever sits down under one has the junior rules."""

    def __init__(self, plan: Plan, rounds: Rounds, juniors: Collection[str]) -> None:
        self.plan = plan
        self.visitors: dict[str, Visitor] = {}  # by the hash of their token, in order of arrival
        self._met: dict[str, Visitor] = {}  # as they last were, since a phone says hello anew at each waking
        self._rounds, self._juniors = rounds, set(map(name_key, juniors))

    @property
    def who(self) -> Attendance:
        return Attendance(self.plan, self.visitors, self._rounds.table.record if self._rounds.table else None)

    def add(self, occupant: Here | Computer, badge: int | None = None) -> None:
        """In the first open seat, or in place of someone here or a computer player."""
        if badge is None or isinstance(self.plan.seats[badge], Guest):  # one sat down meanwhile
            badge = next(iter(self.who.open_seats), None)
        if badge is None:
            raise ProbeError(Phrase("The table is full."))
        self._seat(badge, occupant)

    def change(self, badge: int, **fields: Any) -> None:
        """Nothing changes for a kind of seat that lacks those fields."""
        if all(hasattr(seat := self.plan.seats[badge], name) for name in fields):
            self.plan = self.plan.with_seat(badge, replace(seat, **fields))

    def change_face(self, badge: int, face: str) -> None:
        if face in FACES and face not in self._faces_taken(badge):
            self.change(badge, face=face)

    def remove(self, name: str) -> None:
        """Unless it holds a word, a seat goes to a spectator who wanted one, or the next to come."""
        if spectator := self._spectator(name):
            self._keep_out(spectator.token_hash)
        for badge, seat in self.plan.occupants.items():
            if seat.name == name:
                self._vacate(badge)
                if isinstance(seat, Guest):
                    self._keep_out(seat.token_hash)

    def expel(self, token_hash: str) -> None:
        if (badge := self.plan.seat_of(token_hash)) is not None:
            self._vacate(badge)
        self._keep_out(token_hash)

    def is_junior(self, name: str) -> bool:
        return name_key(name) in self._juniors

    def sit(self, visitor: Visitor, was: int | None) -> None:
        asked = bool(self.who.perhaps_theirs(visitor))
        self._note(visitor, wants_seat=True, claim=was, is_new=was is None and (asked or visitor.is_new))

    def answer_claim(self, name: str, badge: int | None) -> None:
        """The spectator of that name gets this seat. With None, they are taken for a newcomer."""
        if (visitor := self._spectator(name)) is None:
            return
        if badge is None:
            self.sit(visitor, None)
        else:
            self.give(badge, self._guest_for(badge, visitor))

    def give(self, badge: int, newcomer: Here | Guest) -> None:
        """Under the name that the seat has, they are taken to be the same person."""
        if self.who.may_be_given(badge):
            self._seat_in_place_of(badge, newcomer)

    def door_for(self, visitor: Visitor) -> str:
        """Why they may not come in, as a code, if they may not."""
        if self.plan.seat_of(visitor.token_hash) is not None:
            return ""
        if visitor.is_kept_out(self.plan):
            return "removed"
        return "shut" if self._is_shut_to(visitor) and not self.who.perhaps_theirs(visitor) else ""

    def arrive(self, visitor: Visitor) -> None:
        before = self._met.get(visitor.token_hash, visitor)
        self._note(
            visitor,
            wants_seat=visitor.wants_seat or before.wants_seat,
            is_new=before.is_new,
            claim=before.claim,
            only_to_claim=self._is_shut_to(visitor),
        )
        if (badge := self.plan.seat_of(visitor.token_hash)) is not None:
            self.change(badge, stand_in=False, left=False, sleeps=visitor.sleeps)

    def depart(self, token_hash: str, *, for_good: bool) -> None:
        """A game keeps their seat for them. Before one, only a phone's is kept."""
        self.visitors.pop(token_hash, None)
        if for_good and token_hash in self._met:
            self._met[token_hash] = dataclasses.replace(self._met[token_hash], wants_seat=False, claim=None)
        if (badge := self.plan.seat_of(token_hash)) is None:
            return
        if self._rounds.table is None and (for_good or not self.who.sleeps(badge)):
            self._vacate(badge)
        elif for_good:
            self.change(badge, stand_in=True, resting=False, left=True)

    def clear_seats(self, *, without_gone: bool) -> None:
        """Between games. Those who left lose their seats, and latecomers take any that are free."""
        gone = self.who.gone
        for badge, seat in enumerate(self.plan.seats):
            if (
                isinstance(seat, Open)
                or (isinstance(seat, Guest) and seat.left)
                or (without_gone and badge in gone)
            ):
                self._vacate(badge)
            elif badge in gone:
                self.change(badge, stand_in=True)
        free = [badge for badge in self.plan.seats_in_use if badge not in self.plan.occupants]
        for badge, visitor in zip(free, self.who.latecomers, strict=False):
            self._seat(badge, visitor.as_guest)

    def settle(self) -> None:
        """What follows from any change."""
        if self._rounds.table is None:
            self._restore_guests_names()
        for visitor in self.who.seatless:
            if self.door_for(visitor):
                del self.visitors[visitor.token_hash]
            elif (badge := self.who.seat_for(visitor)) is not None:
                self._seat_in_place_of(badge, self._guest_for(badge, visitor))
        lead = self.plan.seat_of(self.plan.lead)
        gone = lead is None or (isinstance(seat := self.plan.seats[lead], Guest) and seat.stand_in)
        if gone or (lead in self.who.claims.values() and self.who.phones):
            self.pass_the_lead()

    def pass_the_lead(self) -> None:
        self.plan = replace(self.plan, lead=next(iter(self.who.phones), ""))

    def _is_shut_to(self, visitor: Visitor) -> bool:
        known = visitor.token_hash in self._met and not self._met[visitor.token_hash].only_to_claim
        return self.plan.shut and not known and self.plan.seat_of(visitor.token_hash) is None

    def _note(self, visitor: Visitor, **fields: Any) -> None:
        self.visitors[visitor.token_hash] = self._met[visitor.token_hash] = dataclasses.replace(
            visitor, **fields
        )

    def _guest_for(self, badge: int, visitor: Visitor) -> Guest:
        comes_back = visitor.claim == badge and badge in self.who.perhaps_theirs(visitor)
        return replace(visitor.as_guest, name=name_on(self.plan.seats[badge]) if comes_back else visitor.name)

    def _spectator(self, name: str) -> Visitor | None:
        return next((self.visitors[v.token_hash] for v in self.who.spectators if v.name == name), None)

    def _keep_out(self, token_hash: str) -> None:
        self.visitors.pop(token_hash, None)
        device = self._met.pop(token_hash).device if token_hash in self._met else ""
        self.plan = replace(self.plan, kept_out=(*self.plan.kept_out, *filter(None, (token_hash, device))))

    def _vacate(self, badge: int) -> None:
        if isinstance(seat := self.plan.seats[badge], Guest):
            self.visitors.pop(seat.token_hash, None)
        self.plan = self.plan.with_seat(badge, Open())

    def _restore_guests_names(self) -> None:
        """A host who scans the code is “Ann 2” only until they give up their seat at the screen."""
        for badge, seat in self.plan.occupants.items():
            visitor = self.visitors.get(seat.token_hash) if isinstance(seat, Guest) and seat.id else None
            if visitor and name_key(visitor.name) not in self._names_taken(badge, seat):
                self.change(badge, name=visitor.name)

    def _seat_in_place_of(self, badge: int, newcomer: Here | Guest) -> None:
        old = self.plan.seats[badge]
        self._vacate(badge)
        if not isinstance(old, Computer) and (
            name_key(newcomer.name) == name_key(name_on(old)) or (old.id and old.id == newcomer.id)
        ):
            self.plan = self.plan.with_seat(
                badge,
                replace(
                    newcomer, name=name_on(old), id=old.id, junior=old.junior, face=getattr(old, "face", "")
                ),
            )
        else:
            self._seat(badge, newcomer)

    def _seat(self, badge: int, occupant: Occupant) -> None:
        """No two seats have one id, and a name that is in use gets a number."""
        others = {identity(player_in(seat, b)) for b, seat in self.plan.occupants.items() if b != badge}
        if not isinstance(occupant, Computer):
            by_name = identity(Player(occupant.name))
            if by_name in set(map(identity, self._rounds.totals)) - others:  # from before there were ids
                occupant = replace(occupant, id="")
            elif occupant.id in others:
                occupant = replace(occupant, id=person_id(getattr(occupant, "token_hash", occupant.id)))
            occupant = replace(occupant, junior=occupant.junior or self.is_junior(occupant.name))
            occupant = replace(
                occupant, face=free_face(occupant.face, identity(occupant), self._faces_taken(badge))
            )
        name = unused_name(occupant.name, self._names_taken(badge, occupant))
        self.plan = self.plan.with_seat(badge, replace(occupant, name=name))

    def _faces_taken(self, badge: int) -> list[str]:
        return [face_on(seat) for other, seat in enumerate(self.plan.seats) if other != badge]

    def _names_taken(self, badge: int, occupant: Occupant) -> set[str]:
        """By the other seats, and by other people who have a total."""
        own = identity(player_in(occupant, badge))
        seated = (name_on(seat) for other, seat in enumerate(self.plan.seats) if other != badge)
        earlier = (total.name for total in self._rounds.totals if total.id and identity(total) != own)
        return set(map(name_key, [*seated, *earlier]))
