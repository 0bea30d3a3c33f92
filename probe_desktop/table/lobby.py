"""A table's life: who sits where, under which rules, and one game after another."""

import dataclasses
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random

from msgspec.structs import replace

from probe_desktop.computer.player import DEFAULT_LEVEL
from probe_desktop.errors import ProbeError
from probe_desktop.game.rules import MIN_PLAYERS, Rules
from probe_desktop.game.view import Phase
from probe_desktop.phrases import Phrase, name_key
from probe_desktop.storage.header import TableOptions
from probe_desktop.storage.records import Record
from probe_desktop.table.computer_seat import ComputerSeat
from probe_desktop.table.pace import Pace
from probe_desktop.table.plan import Computer, Guest, Here, Open, Plan, unused_name
from probe_desktop.table.runtime import Runtime
from probe_desktop.table.seating import draw_first_player, starting_after
from probe_desktop.table.table import Saver, Table


@dataclass(frozen=True)
class Visitor:
    """Someone who is connected from another screen, with a seat or without."""

    token_hash: str
    name: str
    wants_seat: bool = True
    sleeps: bool = False

    @property
    def as_guest(self) -> Guest:
        return Guest(self.name, self.token_hash, sleeps=self.sleeps)


class Lobby:
    """Its attributes are for reading. Only its commands change them, and each then tells the listeners."""

    def __init__(self, plan: Plan, runtime: Runtime, pace: Pace, random: Random) -> None:
        self.plan = plan
        self.runtime, self.pace = runtime, pace
        self.table: Table | None = None  # None while the seats and rules are being chosen
        self.record_path: Path | None = None  # where the game on the table is saved until it ends
        self.visitors: dict[str, Visitor] = {}  # by the hash of their token, in order of arrival
        self.listeners: list[Callable[[], None]] = []
        self._random = random
        self._computers: dict[int, ComputerSeat] = {}  # by player
        self._last_first: int | None = None  # the badge that began the last game

    # How things stand

    @property
    def playing(self) -> bool:
        return self.table is not None and not self.table.over

    @property
    def worth_keeping(self) -> bool:
        """False for a game in which no person has laid a word yet."""
        if self.table is None:
            return False
        public = self.table.record.game.public
        return public.phase is not Phase.LAY or any(public.racks[p] for p in self.table.header.people)

    @property
    def badges_in_play(self) -> tuple[int, ...]:
        """By player."""
        return self.table.header.badges if self.table else ()

    @property
    def open_seats(self) -> list[int]:
        in_use = sorted(self.badges_in_play) or range(len(self.plan.seats))
        return [badge for badge in in_use if isinstance(self.plan.seats[badge], Open)]

    @property
    def absent(self) -> list[int]:
        """The seats whose person is not connected."""
        seats, present = self.plan.seats, {self.plan.seat_of(token_hash) for token_hash in self.visitors}
        in_use = sorted(self.badges_in_play) or self.plan.occupants
        return [badge for badge in in_use if isinstance(seats[badge], Guest | Open) and badge not in present]

    @property
    def spectators(self) -> list[Visitor]:
        """Each under a name that no player has, nor an earlier spectator."""
        names = [seat.name for seat in self.plan.occupants.values()]
        names += [player.name for player in self.table.header.players] if self.table else []
        taken, found = set(map(name_key, names)), []
        for visitor in self._seatless():
            found.append(dataclasses.replace(visitor, name=unused_name(visitor.name, taken)))
            taken.add(name_key(found[-1].name))
        return found

    def seat_for(self, visitor: Visitor) -> int | None:
        """The seat that this visitor has or would get. One that holds a word is never given by chance."""
        if (own := self.plan.seat_of(visitor.token_hash)) is not None or not visitor.wants_seat:
            return own
        for badge in self.absent:
            seat = self.plan.seats[badge]
            # Before a game there is no secret to guard, so a phone that lost its token gets its seat back.
            name = seat.kept_for if isinstance(seat, Open) else "" if self.table else seat.name
            if name_key(name) == name_key(visitor.name):
                return badge
        return next((badge for badge in self.open_seats if not self._holds_a_word(badge)), None)

    @property
    def players_here(self) -> tuple[int, ...]:
        seats = enumerate(self.plan.seats[badge] for badge in self.badges_in_play)
        return tuple(player for player, seat in seats if isinstance(seat, Here))

    @property
    def problem(self) -> Phrase | None:
        """Why no game can start."""
        return (
            Phrase("A game needs at least two players.") if len(self.plan.occupants) < MIN_PLAYERS else None
        )

    # The host's commands

    def seat(self, occupant: Here | Computer, badge: int | None = None) -> None:
        """In the first open seat, or in place of someone here or a computer player."""
        if badge is None or isinstance(self.plan.seats[badge], Guest):  # one sat down meanwhile
            badge = next(iter(self.open_seats), None)
        if badge is None:
            raise ProbeError(Phrase("The table is full."))
        self._adopt(self.plan.with_occupant(badge, occupant))

    def vacate(self, badge: int) -> None:
        """Unless it holds a word, the seat goes to a spectator who wanted one, or the next to come."""
        if isinstance(seat := self.plan.seats[badge], Guest):
            self.visitors.pop(seat.token_hash, None)
        self._adopt(self.plan.with_seat(badge, Open()))

    def give_seat(self, badge: int, token_hash: str) -> None:
        """An absent person's seat, with its word, to a spectator."""
        visitor = next((visitor for visitor in self._seatless() if visitor.token_hash == token_hash), None)
        if visitor and badge in self.absent:
            self._adopt(self.plan.with_occupant(badge, visitor.as_guest))

    def stand_in(self, badge: int) -> None:
        """A computer player has an absent person's seat until they return."""
        if isinstance(seat := self.plan.seats[badge], Guest | Open) and badge in self.absent:
            self._adopt(self.plan.with_seat(badge, replace(seat, stand_in=True)))

    def set_rules(self, language: str, rules: Rules, options: TableOptions) -> None:
        """For the next game."""
        self._adopt(replace(self.plan, language=language, rules=rules, options=options))

    def set_name_and_code(self, name: str, code: str) -> None:
        self._adopt(replace(self.plan, name=name, code=code))

    def start(self, saver: Saver | None) -> None:
        """The first game, or another. The first player is drawn by lot, and after that the turn passes on."""
        if self.problem:
            raise ProbeError(self.problem)
        header, last = self.plan.header(), self._last_first
        header = draw_first_player(header, self._random) if last is None else starting_after(header, last)
        self.plan = replace(self.plan, games=self.plan.games + 1)
        self.resume(Record.new(header), saver)

    def resume(self, record: Record, saver: Saver | None) -> None:
        self._end_game()
        self.table = Table(record, self.runtime, saver, self.pace, self._random)
        self.record_path = saver.path if saver and self.playing else None
        self._last_first = record.header.badges[0]
        self._adopt(self.plan)

    def reopen(self) -> None:
        """Between games, to change seats or rules. Whoever has gone gives up their seat."""
        plan = self.plan
        for badge in self.absent:
            plan = plan if self._sleeps(badge) else plan.with_seat(badge, Open())
        self._end_game()
        self._adopt(plan)

    def close(self) -> None:
        self.listeners.clear()
        self._end_game()

    # Visitors

    def arrive(self, visitor: Visitor) -> None:
        self.visitors[visitor.token_hash], plan = visitor, self.plan
        if (badge := plan.seat_of(visitor.token_hash)) is not None:
            plan = plan.with_seat(badge, replace(plan.seats[badge], stand_in=False, sleeps=visitor.sleeps))
        self._adopt(plan)

    def depart(self, token_hash: str, *, for_good: bool = False) -> None:
        """A game keeps their seat for them. Before one, only a phone's is kept."""
        self.visitors.pop(token_hash, None)
        plan, badge = self.plan, self.plan.seat_of(token_hash)
        if badge is not None and self.table is None and (for_good or not self._sleeps(badge)):
            plan = plan.with_seat(badge, Open())
        self._adopt(plan)

    def _seatless(self) -> list[Visitor]:
        return [
            visitor for visitor in self.visitors.values() if self.plan.seat_of(visitor.token_hash) is None
        ]

    def _sleeps(self, badge: int) -> bool:
        return isinstance(seat := self.plan.seats[badge], Guest) and seat.sleeps

    def _holds_a_word(self, badge: int) -> bool:
        public = self.table.record.game.public if self.table else None
        return public is not None and bool(public.racks[self.badges_in_play.index(badge)])

    # What follows from any change

    def _adopt(self, plan: Plan) -> None:
        self.plan = plan
        for visitor in self._seatless():
            if (badge := self.seat_for(visitor)) is not None:
                self.plan = self.plan.with_occupant(badge, visitor.as_guest)
        if self.table and self.playing:
            self._fill_table(self.table)
        for listener in tuple(self.listeners):
            listener()

    def _fill_table(self, table: Table) -> None:
        """Seat the computer players, and have the table wait for whoever else is missing."""
        levels, absent = {}, self.absent
        away: list[int] = []
        asleep: list[int] = []
        for player, badge in enumerate(table.header.badges):
            match self.plan.seats[badge]:
                case Computer(level=level):
                    levels[player] = level
                case Guest(stand_in=True) | Open(stand_in=True):
                    levels[player] = DEFAULT_LEVEL
                case _ if badge in absent:
                    (asleep if self._sleeps(badge) else away).append(player)
        table.wait_for(tuple(away), tuple(asleep))
        for player in self._computers.keys() - levels.keys():
            self._computers.pop(player).leave()
        for player in sorted(levels.keys() - self._computers.keys()):
            seat = table.seat((player,), computer=True)
            self._computers[player] = ComputerSeat(
                seat, levels[player], self.runtime, self.pace, self._random
            )

    def _end_game(self) -> None:
        if self.table:
            self.table.close()
        for computer in self._computers.values():
            computer.leave()
        self.table, self.record_path, self._computers = None, None, {}
