from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from probe_desktop.arena.series import Series
from probe_desktop.computer.ladder import LADDER
from probe_desktop.game import events as ev
from probe_desktop.storage.header import Header, Player
from probe_desktop.story.remarks import Remarks
from tests.support import ENGLISH

TABLE = Header(players=(Player("Ann"), Player("Turbo", "rung2"), Player("Computer", "easy")))
TURBO = LADDER["rung2"]
BEGUN = [ev.TurnBegan(0, False)]


def possible(*events, header=TABLE):
    """All that may be said of the last event."""
    heard = ([*map(Remarks(header, Random(seed)).hear, events)][-1] for seed in range(200))
    return {(remark.player, str(remark.text)) for remark in heard if remark}


@cache
def evening():
    """By game, each remark with its turn."""
    games, said = [], ()
    for bout in Series(["casual", "rung2"], ENGLISH, 1).play(30):
        players = tuple(TABLE.players[bout.seats.index(seat)] for seat in (0, 1))
        remarks, turn, made = Remarks(Header(players=players), Random(len(games)), said=said), 0, []
        for event in bout.record.game.history:
            turn += isinstance(event, ev.TurnBegan)
            if remark := remarks.hear(event):
                made.append((None if isinstance(event, ev.Ended) else turn, remark.text))
        games.append(made)
        said = remarks.said
    return games


@pytest.mark.parametrize(
    ("events", "remark"),
    [
        ([], str(TURBO.hello)),
        ([ev.Interrupted(0, 1, 0, "ZEBRA", True)], "Well spotted, Ann!"),
        ([ev.Interrupted(0, 1, 0, "ZEBRA", False)], "That was a brave try, Ann."),
        ([ev.Interrupted(1, 0, 0, "ZEBRA", True)], str(TURBO.cheer)),
        ([ev.Interrupted(1, 0, 0, "ZEBRA", False)], str(TURBO.sigh)),
        ([ev.Asked(0, 1, card, True) for card in "ZEBR"], "You’re on a roll, Ann!"),
        ([ev.Asked(1, 0, card, False) for card in "ABCDEF"], "You’re making me think, Ann."),
        ([ev.Scored(0, 50, ev.Source.LAST_CARD)], "Nicely finished, Ann!"),
        ([ev.Scored(0, 30, ev.Source.MULTIPLIER)], "You made that card count, Ann!"),
        ([ev.Scored(1, -50, ev.Source.BLANK_PENALTY)], str(TURBO.sigh)),
        ([ev.Ended((0,))], "Well played, Ann!"),
        ([ev.Ended((1,))], "Thank you for the game!"),
        ([ev.EndedEarly(0), ev.Ended((0,))], "Thank you for the game!"),
    ],
)
def test_a_character_remarks_on_what_happened(events, remark):
    remarks = possible(*BEGUN, *events)
    assert (1, remark) in remarks
    assert {player for player, _ in remarks} == {1}


@pytest.mark.parametrize(
    "events",
    [
        pytest.param([ev.Asked(0, 1, "A", False)], id="a person's miss"),
        pytest.param([ev.Scored(0, -50, ev.Source.BLANK_PENALTY)], id="a person's penalty"),
        pytest.param(
            [ev.Asked(0, 1, "A", True), ev.TurnBegan(0, True)] * 3 + [ev.Asked(0, 1, "A", True)],
            id="no streak",
        ),
        pytest.param([ev.Asked(2, 0, card, False) for card in "ABCDEF"], id="another's misses"),
        pytest.param([ev.Interrupted(2, 0, 0, "ZEBRA", True)], id="a named level's guess"),
    ],
)
def test_some_things_are_passed_over(events):
    assert not possible(*BEGUN, *events)


def test_a_table_with_no_character_is_silent():
    assert not possible(ev.Ended((0,)), header=Header(players=TABLE.players[::2]))


def test_a_wrong_guess_draws_the_same_remarks_whatever_it_named():
    assert possible(ev.Interrupted(0, 1, 0, "ZEBRAS", False)) == possible(ev.Interrupted(0, 1, 0, "Q", False))


def test_remarks_are_few_and_far_between():
    assert 1 < mean(map(len, evening())) < 3.5
    for game in evening():
        turns = [turn for turn, _ in game if turn]
        assert len(turns) <= 3
        assert all(later - earlier >= 4 for earlier, later in pairwise(turns))


def test_nothing_is_said_twice_in_four_games():
    for first in range(len(evening())):
        texts = [text for game in evening()[first : first + 4] for _, text in game]
        assert len(texts) == len(set(texts))
    assert all(any(evening()[first : first + 4]) for first in range(0, 28, 4))
