"""A junior guesses with no clock, and still cannot hold the table for ever."""

import pytest

from probe_desktop.game.moves import Interrupt
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.commands import Nudge
from probe_desktop.table.plan import Plan
from probe_desktop.table.seat import Buzz
from tests.support import record_with
from tests.table.sitting import Sitter, evening_of

ANN, BEN = Visitor("Ann", "Ann"), Visitor("Ben", "Ben", sleeps=True)


@pytest.fixture
def buzzed():
    """Ben, a junior, has buzzed in Ann's turn."""
    record = record_with("ZEBRA", "CAT", activity_deck=False, juniors=(1,))
    evening = evening_of(Plan.like(record.header, people_here=False), record)
    for visitor in (ANN, BEN):
        evening.arrive(visitor)
    ann, ben = Sitter(evening.table, 0), Sitter(evening.table, 1)
    ben.send(Buzz(1))
    return evening, ann, ben


def test_a_junior_may_take_an_hour(buzzed):
    evening, ann, ben = buzzed
    evening.runtime.run_for(3600)
    assert ann.update.floor.seconds_left == 0
    ben.play(Interrupt(1, 0, "ZEBRA"))
    assert ann.update.public.racks[0] == ("ZEBRA",)


def test_after_the_wait_the_others_may_end_the_guess_at_no_cost(buzzed):
    evening, ann, _ = buzzed
    for seconds, ended in ((59, False), (2, True)):
        evening.runtime.run_for(seconds)
        evening.obey(Nudge(1), ANN)
        assert (ann.update.floor is None) == ended
    assert ann.update.public.scores == (0, 0)


def test_a_junior_whose_phone_sleeps_loses_the_floor(buzzed):
    evening, ann, ben = buzzed
    evening.depart(BEN.token_hash)
    ben.seat.leave()
    evening.runtime.run_for(70)
    assert ann.update.floor is None
