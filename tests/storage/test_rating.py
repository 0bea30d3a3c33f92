from random import Random
from statistics import mean

import pytest

from probe_desktop.storage.header import Player, TableOptions, identity
from probe_desktop.storage.history import History
from probe_desktop.storage.notes import Remark
from probe_desktop.storage.rating import Forms, Suggestion
from tests.histories import duels, finished, keep


@pytest.fixture
def form(data_folder):
    return lambda records, name="Ann": Forms(History(keep(data_folder, records)).listing().games).of(
        identity(Player(name))
    )


def test_a_rating_comes_with_the_third_game_and_is_kept_by_name_in_any_case(form):
    assert form(duels("easy", "WW") + duels("easy", "LLL", name="Ben")).rating is None
    ann = form(duels("easy", "L", name="ANN"))
    assert [round(rating) for rating in ann.ratings] == [853, 913, 956, 898]
    assert form([], "Ben").rating < 853


@pytest.mark.parametrize(
    ("level", "share"), [("beginner", 0.88), ("easy", 0.7), ("medium", 0.5), ("hard", 0.3), ("expert", 0.04)]
)
def test_a_casual_adult_settles_near_1000_at_any_level(data_folder, level, share):
    lost, won = History(keep(data_folder, duels(level, "WL"))).listing().games
    games = [won] * round(2000 * share) + [lost] * round(2000 * (1 - share))
    Random(1).shuffle(games)
    assert mean(Forms(games).of(identity(Player("Ann"))).ratings[200:]) == pytest.approx(1000, abs=30)


@pytest.mark.parametrize(
    "record",
    [
        pytest.param(finished("easy", notes=[Remark.HINT]), id="a hint"),
        pytest.param(finished("easy", notes=[Remark.TAKEN_OVER]), id="taken over"),
        pytest.param(finished("easy", juniors=(0,)), id="a junior"),
        pytest.param(finished("easy", insisted=True), id="a word insisted on"),
        pytest.param(finished("easy", table=TableOptions(words="ZEBRA", only_words=True)), id="only a list"),
        pytest.param(finished("easy", None), id="another person"),
        pytest.param(finished("wizard"), id="a later release's level"),
    ],
)
def test_an_unfair_game_is_not_rated(form, record):
    assert form([record]).rated_games == 0


@pytest.mark.parametrize(
    ("record", "change"),
    [
        pytest.param(
            finished("easy", table=TableOptions(hints=True, words="OKAPI")), 60, id="hints not taken"
        ),
        pytest.param(finished("easy", give_up=True), -60, id="given up while ahead"),
        pytest.param(finished("easy", "easy", "easy"), 60, id="three opponents are one game"),
        pytest.param(finished("easy", "easy", winner=1), -30, id="behind one and level with one"),
    ],
)
def test_what_a_first_game_is_worth(form, record, change):
    before, after = form([record]).ratings
    assert after - before == change


@pytest.mark.parametrize(
    ("level", "records", "suggested"),
    [
        ("easy", duels("easy", "WW"), None),
        ("easy", duels("easy", "WWW"), Suggestion("medium", harder=True)),
        ("easy", duels("easy", "WLWWW"), Suggestion("medium", harder=True)),
        ("easy", duels("easy", "WLWLW"), None),
        ("easy", duels("easy", "WWW", notes=[Remark.HINT]), None),
        ("medium", duels("easy", "WWW"), None),
        ("hard", duels("hard", "WWW"), None),  # Expert is still far off
        ("expert", duels("expert", "WWWWW"), None),
        ("medium", duels("medium", "WLLL"), None),
        ("medium", duels("medium", "LLLL", notes=[Remark.HINT]), Suggestion("easy", harder=False)),
        ("beginner", duels("beginner", "LLLLL"), None),
        ("easy", duels("easy", "WWWWWWWW") + duels("medium", "L") + duels("easy", "W"), None),
        ("wizard", duels("wizard", "LLLL"), None),
    ],
)
def test_the_level_suggested(form, level, records, suggested):
    assert form(records).suggestion(level) == suggested
