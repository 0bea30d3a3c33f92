"""Evenings on a stepped clock, and people to sit at them."""

from random import Random

from probe_desktop.table.evening import Evening
from probe_desktop.table.local_seat import SeatKind
from probe_desktop.table.pace import Pace
from probe_desktop.table.plan import Computer, Plan
from probe_desktop.table.seat import (
    CaughtUp,
    Play,
    Refused,
    Shown,
    Update,
)
from tests.clock import SteppedRuntime
from tests.support import record_with


class Sitter:
    def __init__(self, table, *players, watching=True, kind=SeatKind.HOST):
        self.notices, self.watching = [], watching
        self.seat = table.seat(players, kind)
        self.send = self.seat.send
        self.seat.listen(self._hear)

    def _hear(self, notice):
        if not isinstance(notice, CaughtUp):
            self.notices.append(notice)
        if isinstance(notice, Update):
            self.update = notice
            if self.watching:
                self.send(Shown(notice.public.number))

    def play(self, move):
        self.send(Play(move, self.update.public.number))

    @property
    def refusal(self):
        return self.notices[-1].code if isinstance(self.notices[-1], Refused) else None


def evening_of(plan, record=None, saver=None, seed=1, saves=None):
    evening = Evening(plan, SteppedRuntime(), Pace(), Random(seed), saves and saves.create)
    if record:
        evening.resume(record, saver)
    return evening


def resumed(*racks, saver=None, **options):
    record = record_with(*racks, activity_deck=False, **options)
    return evening_of(Plan.like(record.header), record, saver)


def play_out(evening):
    Sitter(evening.table)
    evening.runtime.run_for(3600)
    assert evening.table.over
    return {
        p.name: s
        for p, s in zip(evening.table.header.players, evening.table.record.game.public.scores, strict=True)
    }


def computers(count, saves=None, **plan):
    evening = evening_of(Plan(**plan), saves=saves)
    for name in "ABCDEF"[:count]:
        evening.seat(Computer(name, "easy"))
    return evening
