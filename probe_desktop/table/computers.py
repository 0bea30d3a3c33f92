"""Keeps a table's seats filled as its plan says: with computer players, or by waiting for the missing."""

from random import Random

from probe_desktop.table.attendance import Attendance
from probe_desktop.table.computer_seat import ComputerSeat, Recall
from probe_desktop.table.local_seat import SeatKind
from probe_desktop.table.pace import Pace
from probe_desktop.table.plan import computer_level
from probe_desktop.table.presence import Turnout
from probe_desktop.table.runtime import Runtime
from probe_desktop.table.table import Table
from probe_desktop.table.word_bag import WordBag


class Computers:
    def __init__(
        self, table: Table, runtime: Runtime, pace: Pace, random: Random, bag: WordBag, recall: Recall | None
    ) -> None:
        self._bag, self._recall = bag, recall
        self._table, self._runtime, self._pace, self._random = table, runtime, pace, random
        self._seated: dict[int, ComputerSeat] = {}  # by player

    def follow(self, who: Attendance, *, held: bool) -> None:
        seats = enumerate(who.plan.seats[badge] for badge in who.in_play)
        levels = {player: level for player, seat in seats if (level := computer_level(seat))}
        missing = {p: badge for p, badge in enumerate(who.in_play) if badge in who.absent and p not in levels}
        asleep = tuple(player for player, badge in missing.items() if who.sleeps(badge))
        for player in self._seated.keys() - levels.keys():
            self._seated.pop(player).leave()
        for player in sorted(levels.keys() - self._seated.keys()):
            self._table.lay_for(player)
            seat = self._table.seat((player,), SeatKind.COMPUTER)
            self._seated[player] = ComputerSeat(
                seat, levels[player], self._runtime, self._pace, self._random, self._bag, recall=self._recall
            )
        away = tuple(player for player in missing if player not in asleep)
        lead = who.in_play.index(who.lead) if who.lead in who.in_play else None
        self._table.take_in(Turnout(away, asleep, lead, held))

    def leave(self) -> None:
        while self._seated:
            self._seated.popitem()[1].leave()
