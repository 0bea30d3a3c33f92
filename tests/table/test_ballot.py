"""Ending a game early."""

import pytest

from probe_desktop.game.moves import Ask, End, Expose
from probe_desktop.table.local_seat import SeatKind
from probe_desktop.table.seat import Proposal, Vote
from tests.table.sitting import Sitter, resumed


@pytest.fixture
def guests():
    evening = resumed("ZEBRA", "BANANA", "LEVEL", "JINX", computers=[3])
    return evening, *(Sitter(evening.table, player, kind=SeatKind.GUEST) for player in range(3))


def test_a_game_ends_when_every_person_agrees_and_a_card_that_is_owed_is_turned_up(guests):
    evening, ann, ben, cleo = guests
    cleo.send(Vote(True))
    assert [s.update.proposal for s in (ann, cleo)] == [Proposal(2, True, (0, 1)), Proposal(2, False, (0, 1))]
    ann.play(Ask(0, 1, "B"))
    ann.send(Vote(True))
    assert not evening.table.over
    ben.send(Vote(True))
    assert (evening.table.record.game.moves[-2:], ann.update.public.scores[0]) == ([Expose(1, 1), End(2)], 5)


def test_one_no_drops_a_proposal_which_cannot_be_repeated_at_once(guests):
    _, ann, ben, cleo = guests
    ann.send(Vote(True))
    ben.send(Vote(False))
    assert [incident.kind for incident in cleo.update.incidents] == ["end_refused"]
    ann.send(Vote(True))
    assert (bool(cleo.update.proposal), ann.refusal) == (False, "proposed")


@pytest.mark.parametrize("plays_on", [True, False])
def test_after_a_minute_playing_on_is_a_no_and_silence_holds_nobody_up(guests, plays_on):
    evening, ann, ben, cleo = guests
    for sitter in (ben, cleo):
        sitter.send(Vote(True))
    if plays_on:
        ann.play(Ask(0, 1, "Q"))
    evening.runtime.run_for(59)
    assert cleo.update.proposal.awaited == (0,)
    evening.runtime.run_for(2)
    assert (bool(cleo.update.proposal), evening.table.over) == (False, not plays_on)


def test_a_program_and_the_absent_have_no_vote():
    evening = resumed("ZEBRA", "BANANA", "LEVEL")
    ann = Sitter(evening.table, 0, kind=SeatKind.GUEST)
    Sitter(evening.table, 1, kind=SeatKind.PROGRAM)
    ann.send(Vote(True))
    assert evening.table.over


@pytest.mark.parametrize("reloads", [True, False])
def test_a_voter_who_goes_is_not_waited_for_unless_the_page_only_reloads(guests, reloads):
    evening, ann, ben, cleo = guests
    for sitter in (ann, ben):
        sitter.send(Vote(True))
    cleo.seat.leave()
    evening.runtime.run_for(1)
    if reloads:
        Sitter(evening.table, 2, kind=SeatKind.GUEST)
    evening.runtime.run_for(5)
    assert evening.table.over is not reloads


def test_only_the_host_can_overrule(guests):
    evening, ann, *_ = guests
    host = Sitter(evening.table)
    ann.send(Vote(True, overrule=True))
    assert (ann.refusal, evening.table.over) == ("host_only", False)
    ann.send(Vote(True))
    assert (host.update.proposal.may_overrule, ann.update.proposal.may_overrule) == (True, False)
    host.send(Vote(True, overrule=True))
    assert evening.table.over
