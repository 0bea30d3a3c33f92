import json
from random import Random

import pytest

from probe_desktop.arena.scorecard import Scorecard
from probe_desktop.arena.series import Series, play_out
from probe_desktop.arena.yardsticks import Frequency, Sharp, Solver
from probe_desktop.cli.main import main
from probe_desktop.game.cards import slot_value
from probe_desktop.game.moves import Ask, Draw, Expose, Interrupt, Lay, Pass
from probe_desktop.storage.records import read_record
from probe_desktop.words.vocabulary import load_vocabulary
from tests.support import ENGLISH, find, game_with, graded_words, probe


def decide(yardstick, game, seat=0):
    player = yardstick(load_vocabulary(ENGLISH), Random(0))
    return player.decide(game.view(seat), game.public.interruptible(seat))


def moves_of(bout, kind):
    return [move for move in bout.record.game.moves if isinstance(move, kind)]


def test_frequency_asks_in_its_order_and_gives_up_its_cheapest_card():
    game, asked = game_with("JINX", ".BANANA", activity_deck=False), ""
    while len(asked) < 9:
        move = decide(Frequency, game, game.public.waiting_for)
        asked += move.card if isinstance(move, Ask) and move.player == 0 else ""
        game.apply(Pass(1) if isinstance(move, Ask) and move.player == 1 else move)
    assert asked == "ESIAAAARN"
    assert [move.slot for move in game.moves if isinstance(move, Expose)] == [7, 5, 3]


def test_solver_asks_for_the_card_that_most_words_hide():
    game = game_with("JINX", "JUMPY", activity_deck=False, max_blanks=0)
    find(game, 0, 1, "UY")
    words = graded_words()
    hidden = [word[0] + word[2:4] for word in words if len(word) == 5 and word[1] + word[4] == "UY"]
    likeliest = max(ENGLISH.alphabet.letters, key=lambda letter: sum(letter in cards for cards in hidden))
    assert decide(Solver, game) == Ask(0, 1, likeliest)


def test_solver_interrupts_only_when_one_layout_fits():
    game = game_with("JINX", "ACKNOWLEDGES", activity_deck=False)
    find(game, 0, 1, "AKWG")
    assert isinstance(decide(Solver, game), Ask)
    find(game, 0, 1, "S")
    assert decide(Solver, game) == Interrupt(0, 1, "ACKNOWLEDGES")


def test_each_deal_is_played_once_in_every_rotation():
    series = Series(["solver", "easy", "frequency"], ENGLISH, 1, ["ZEBRA", "BANANA", "SQUONK", "ANTIDOTE"])
    *deal, next_deal = series.play(4)
    assert [bout.seats for bout in deal] == [(0, 1, 2), (1, 2, 0), (2, 0, 1)]
    for bout in deal:
        assert [bout.record.header.players[seat].name for seat in bout.seats] == series.entrants
        assert moves_of(bout, Lay) == moves_of(deal[0], Lay) != moves_of(next_deal, Lay)
        assert [d.card for d in moves_of(bout, Draw)[:3]] == [d.card for d in moves_of(deal[0], Draw)[:3]]


def test_lots_are_drawn_for_an_interrupt():
    first = set()
    for seed in range(8):
        game = game_with("JINX", "QUIXOTICALLY", "FUZZ", activity_deck=False)
        find(game, 0, 1, "QXTCY")
        play_out(game, [Solver(load_vocabulary(ENGLISH), Random(0))] * 3, Random(0), Random(seed))
        first.add(next(move.player for move in game.moves if isinstance(move, Interrupt)))
    assert first == {0, 2}


def test_the_interval_is_wilsons():
    assert Scorecard("easy", games=100, wins=50).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Scorecard("easy", games=10, wins=10).interval == pytest.approx((0.7225, 1), abs=1e-4)


def test_a_seed_repeats_the_games_and_the_results_agree_with_the_records(tmp_path):
    arguments = ["arena", "expert", "medium", "--games", "6", "--seed", "5", "--json", "--records"]
    list(Series(["expert", "hard"], ENGLISH, 9).play(2))  # what was thought before must not matter
    assert main([*arguments, str(tmp_path / "here")]) == 0
    result = probe(*arguments, tmp_path / "apart")
    assert (result.returncode, result.stderr) == (0, "")
    here, apart = (sorted((tmp_path / name).iterdir()) for name in ("here", "apart"))
    assert [path.read_bytes() for path in here] == [path.read_bytes() for path in apart]

    records, report = [read_record(path) for path in apart], json.loads(result.stdout)
    assert (report["games"], report["seed"], len(records)) == (6, 5, 6)
    for player in report["players"]:
        winners = [[r.header.players[seat].name for seat in r.game.public.winners] for r in records]
        assert player["wins"] == sum(names.count(player["level"]) / len(names) for names in winners)
        assert player["interval"][0] <= player["win_rate"] <= player["interval"][1]
        assert 0 < player["thinking_ms"]["mean"] <= player["thinking_ms"]["max"]


def test_words_that_cannot_be_laid_are_left_out_with_a_warning(tmp_path, capsys):
    (tmp_path / "words.txt").write_text("cat\nzebra\npizzazz\n")
    arguments = ["--games", "2", "--words", str(tmp_path / "words.txt"), "--records", str(tmp_path)]
    assert main(["arena", "easy", "frequency", *arguments]) == 0
    printed = capsys.readouterr()
    assert "Left out 2" in printed.err
    assert [line.split()[0] for line in printed.out.splitlines()] == ["player", "easy", "frequency"]
    words = read_record(tmp_path / "game-1.probe").game.public.words
    assert [word.cards.strip(".") for [word] in words] == ["ZEBRA", "ZEBRA"]


@pytest.mark.parametrize(
    ("option", "name", "reason"),
    [
        ("--words", "missing.txt", "missing.txt"),
        ("--words", "game-1.probe", "None of these words"),
        ("--records", "", "already there"),
        ("--records", "game-1.probe", "cannot be written"),
    ],
)
def test_a_bad_file_is_refused_and_left_alone(tmp_path, capsys, option, name, reason):
    (tmp_path / "game-1.probe").write_text("cat\n")
    assert main(["arena", "easy", "easy", "--games", "1", option, str(tmp_path / name)]) == 1
    assert reason in capsys.readouterr().err
    assert (tmp_path / "game-1.probe").read_text() == "cat\n"


@pytest.mark.parametrize("arguments", ["easy", "easy " * 7, "easy champion", "easy easy --games 0"])
def test_wrong_usage_exits_with_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(["arena", *arguments.split()])


def test_sharp_risks_no_blank_that_solver_would():
    game = game_with("JINX", "..FUZZ..", activity_deck=False)
    find(game, 0, 1, "FU")
    assert decide(Solver, game) == Ask(0, 1, ".") != decide(Sharp, game)


def test_sharp_gives_up_a_dearer_card_if_it_tells_less():
    def given_up(yardstick, word):
        game = game_with("JINX", word, activity_deck=False)
        game.apply(Ask(0, 1, "S"))
        return decide(yardstick, game, 1).slot

    words = "SISTERS", "ASSIST", "POSSESS", "SEASONS", "SUCCESS", "SCISSORS", "STRESS"
    assert any(slot_value(given_up(Sharp, word)) > slot_value(given_up(Solver, word)) for word in words)


def test_sharp_beats_solver():
    scorecard = Scorecard("sharp")
    for bout in Series(["sharp", "solver"], ENGLISH, 1).play(100):
        scorecard.add(bout, 0)
    assert scorecard.win_rate > 0.55
