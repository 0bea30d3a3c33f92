import pytest

from probe_desktop.computer.ladder import RUNGS
from probe_desktop.storage.climb import climb
from probe_desktop.storage.habits import recall_habits
from probe_desktop.storage.header import Header, Player, identity
from probe_desktop.storage.history import History
from probe_desktop.storage.notes import Remark
from probe_desktop.storage.rating import Forms, Suggestion
from tests.histories import duels, finished, keep

ANN = identity(Player("Ann"))


@pytest.fixture
def games(data_folder):
    return lambda records: History(keep(data_folder, records)).listing().games


def starred(games):
    stars, next_rung = climb(games, ANN)
    assert tuple(stars) == RUNGS
    return {rung: count for rung, count in stars.items() if count}, next_rung


def test_each_win_is_a_star_up_to_three(games):
    assert starred([]) == ({}, "rung1")
    played = duels("rung1", "WWLWW") + duels("rung2", "LW") + duels("rung3", "LL")
    assert starred(games(played)) == ({"rung1": 3, "rung2": 1}, "rung3")


@pytest.mark.parametrize(
    ("record", "stars", "next_rung"),
    [
        pytest.param(finished("rung6"), {"rung6": 1}, "rung7", id="none is locked"),
        pytest.param(finished("hard"), {"rung7": 1}, "rung8", id="a named level"),
        pytest.param(finished("rung1", "rung1", "rung2"), {"rung1": 1, "rung2": 1}, "rung3", id="several"),
        pytest.param(
            finished("rung1", juniors=(0,), notes=[Remark.HINT]), {"rung1": 1}, "rung2", id="helped"
        ),
        pytest.param(finished("rung1", give_up=True), {}, "rung1", id="given up while ahead"),
        pytest.param(finished("rung1", notes=[Remark.TAKEN_OVER]), {}, "rung1", id="taken over"),
        pytest.param(finished("rung1", None), {}, "rung1", id="not alone"),
        pytest.param(finished("rung1", name="Ben"), {}, "rung1", id="someone else"),
        pytest.param(finished("wizard"), {}, "rung1", id="a later release's level"),
    ],
)
def test_which_wins_count(games, record, stars, next_rung):
    assert starred(games([record])) == (stars, next_rung)


def test_from_the_top_the_next_is_the_lowest_that_lacks_a_star(games):
    assert starred(games(duels("rung1", "WWW") + duels("rung10", "W")))[1] == "rung2"
    assert starred(games([finished(rung) for rung in RUNGS * 3]))[1] == "rung10"


@pytest.mark.parametrize(
    ("rung", "results", "suggestion"),
    [
        ("rung1", "WWW", Suggestion("rung2", harder=True)),
        ("rung5", "LLLL", Suggestion("rung4", harder=False)),
        ("rung1", "LLLL", None),
        ("rung10", "W" * 20, None),
    ],
)
def test_a_rung_is_rated_and_leads_to_its_neighbours(games, rung, results, suggestion):
    form = Forms(games(duels(rung, results))).of(ANN)
    assert (form.rated_games, form.suggestion(rung)) == (len(results), suggestion)


def test_the_dragon_remembers_what_expert_laid(data_folder):
    keep(data_folder, duels("expert", "W"))
    _, dragon, other = recall_habits(
        data_folder, Header(players=(Player("Ann"), Player("Ember", "rung10"), Player("Otto", "rung9")))
    )
    assert (dragon.expert, dragon.racks, other.expert, other.racks) == (True, ("ZEBRA",), False, ())
