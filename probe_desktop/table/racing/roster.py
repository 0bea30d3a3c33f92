"""Who races, under which name and face, and in which team."""

from collections import Counter
from collections.abc import Collection, Mapping
from random import Random
from typing import Any

from msgspec.structs import replace

from probe_desktop.computer.ladder import LADDER
from probe_desktop.phrases import name_key, one_line
from probe_desktop.pictures import FACES, free_face
from probe_desktop.race.engine import MAX_RACERS
from probe_desktop.storage.race_record import Entrant
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.plan import Computer, Guest, Plan, character, face_on, unused_name

_TEAMS_FROM = (0, 0, 9, 16)  # racers, for each further team


class Roster:
    """Those who sat at the table's game bring their seats' names and faces."""

    def __init__(self, plan: Plan) -> None:
        self.entrants: list[Entrant] = []  # by racer
        self.lead = ""  # a token hash, if the host has named someone
        self._numbers: dict[str, int] = {}
        for seat in plan.seats:
            if isinstance(seat, Computer):
                self._add(Entrant(seat.name, face=face_on(seat), computer=seat.level))
            elif isinstance(seat, Guest) and not seat.left:
                self._add(
                    Entrant(
                        seat.name, seat.id, seat.token_hash, seat.face, None, seat.junior, sleeps=seat.sleeps
                    )
                )

    @property
    def is_full(self) -> bool:
        return len(self.entrants) >= MAX_RACERS

    @property
    def teams(self) -> Counter[int]:
        """Each one's size."""
        return Counter(e.team for e in self.entrants if e.team is not None and not e.removed)

    def number_of(self, token_hash: str) -> int | None:
        return self._numbers.get(token_hash)

    def take_up(self, entrants: list[Entrant]) -> None:
        self.entrants = entrants
        self._numbers = {e.token_hash: n for n, e in enumerate(entrants) if e.token_hash and not e.removed}

    def admit(self, visitor: Visitor, *, junior: bool) -> None:
        """A name wins a place only where another program's record has no token to go by."""
        if not visitor.wants_seat or visitor.token_hash in self._numbers:
            return
        for racer, entrant in enumerate(self.entrants):
            if entrant.name == visitor.name and not (
                entrant.token_hash or entrant.computer or entrant.removed
            ):
                self.change(racer, token_hash=visitor.token_hash)
                return
        guest = visitor.as_guest
        face = free_face(guest.face, guest.id, self._faces_taken())
        self._add(Entrant(guest.name, guest.id, guest.token_hash, face, None, junior, sleeps=guest.sleeps))

    def add_computer(self, level: str) -> None:
        rival = character(
            level, [Computer(e.name, e.computer) for e in self.entrants if e.computer and not e.removed]
        )
        self._add(Entrant(rival.name, face=LADDER[rival.level].face, computer=rival.level))

    def thin_out(self, visitors: Mapping[str, Visitor], kept_out: Collection[str]) -> None:
        """In a lobby, only a phone's place is kept while it is away."""
        staying = (e for e in self.entrants if e.computer or e.sleeps or e.token_hash in visitors)
        self.take_up(
            [entrant for entrant in staying if not (entrant.removed or entrant.token_hash in kept_out)]
        )

    def change(self, racer: int, **fields: Any) -> None:
        entrants = self.entrants.copy()
        entrants[racer] = replace(entrants[racer], **fields)
        self.take_up(entrants)

    def rename(self, racer: int, name: str) -> None:
        if name_key(name):
            self.change(racer, name=self._unused(one_line(name), racer))

    def change_face(self, racer: int, face: str) -> None:
        if face in FACES and face not in self._faces_taken():
            self.change(racer, face=face)

    def deal_teams(self, random: Random, *, wanted: bool) -> None:
        racers = [racer for racer, entrant in enumerate(self.entrants) if not entrant.removed]
        count = sum(len(racers) >= fewest for fewest in _TEAMS_FROM)
        for place, racer in enumerate(random.sample(racers, len(racers))):
            self.change(racer, team=place % count if wanted else None)

    def _add(self, entrant: Entrant) -> None:
        if not self.is_full:
            smallest = min(teams := self.teams, key=teams.__getitem__, default=None)
            self.take_up([*self.entrants, replace(entrant, name=self._unused(entrant.name), team=smallest)])

    def _unused(self, name: str, racer: int | None = None) -> str:
        return unused_name(
            name, {name_key(e.name) for number, e in enumerate(self.entrants) if number != racer}
        )

    def _faces_taken(self) -> list[str]:
        """Once every animal is in use, each is given out again."""
        uses = Counter(entrant.face for entrant in self.entrants)
        fewest = min(uses[face] for face in FACES)
        return [face for face in FACES if uses[face] > fewest]
