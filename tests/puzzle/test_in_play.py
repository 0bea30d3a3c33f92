import json
import os
import shutil
import subprocess
import sys
from datetime import date, timedelta
from unittest.mock import Mock

import pytest

from probe_desktop.puzzle import daily, par
from probe_desktop.puzzle.attempt import SHOW, Attempt
from probe_desktop.puzzle.in_play import open_daily, open_friends
from probe_desktop.puzzle.streaks import Form, form_of
from probe_desktop.storage.puzzles import PuzzleFiles, Result
from probe_desktop.storage.settings import SettingsFile
from probe_desktop.words.language import load_language
from tests.puzzles import DAY, absent_from, play, set_clock
from tests.support import ENGLISH, EXAMPLES, ROOT

RACK = daily.rack_of(DAY, ENGLISH)
KILLED = """
import os, sys
from datetime import date
from pathlib import Path
from probe_desktop.puzzle.in_play import open_daily
from probe_desktop.storage.puzzles import PuzzleFiles, Result
from probe_desktop.words.language import load_language
in_play = open_daily(date(2027, 1, 4), load_language(), PuzzleFiles(Path(sys.argv[1])))
for card in sys.argv[2]:
    in_play.play(card)
os._exit(9)
"""


@pytest.fixture
def open_rack(data_folder):
    """Each call is a new run of the program."""
    return lambda day=DAY: open_daily(day, ENGLISH, PuzzleFiles(data_folder))


@pytest.fixture
def path(files):
    path = files.path_of("en_US", DAY.isoformat())
    path.parent.mkdir(parents=True)
    return path


@pytest.fixture
def finish(open_rack, monkeypatch):
    def finish(day, *, on=None, misses=0):
        """Days count from `DAY`."""
        set_clock(monkeypatch, DAY + timedelta(day if on is None else on))
        cards = daily.rack_of(DAY + timedelta(day), ENGLISH)
        play(open_rack(DAY + timedelta(day)), [*absent_from(cards, misses), cards][:6])

    return finish


@pytest.fixture
def form(files):
    return lambda day: form_of(files.days("en_US"), DAY + timedelta(day), files.days_set_aside("en_US"))


def test_a_killed_program_resumes_with_its_misses(open_rack, data_folder):
    moves = f".{absent_from(RACK, 2)}"
    assert subprocess.run([sys.executable, "-c", KILLED, data_folder, moves], cwd=ROOT).returncode == 9
    assert [(made.cards, made.right) for made in open_rack().view.tries] == [
        (card, card == ".") for card in moves
    ]


def test_a_second_window_catches_up_and_the_rack_counts_once(open_rack, form):
    one, other = open_rack(), open_rack()
    play(one, absent_from(RACK))
    assert other.play(RACK) is None
    assert other.view == one.view == open_rack().view
    assert form(0).spread == (0, 0, 0, 0, 0, 0, 1)


def test_each_language_has_its_own_progress(open_rack, files):
    play(open_rack(), [RACK])
    assert (open_daily(DAY, load_language("fr_FR"), files).view.tries, files.days("fr_FR")) == ((), {})


def test_a_finished_rack_keeps_its_par_when_the_solver_changes(open_rack, monkeypatch):
    first = play(open_rack(), [RACK]).par()
    monkeypatch.setattr(par, "play_for_par", lambda puzzle: Attempt(puzzle, absent_from(RACK)).view)
    assert first.solved
    assert open_rack().par() == first


def test_a_damaged_par_is_worked_out_again_and_costs_no_result(open_rack, path):
    first = play(open_rack(), [RACK]).par()
    path.write_text(json.dumps(json.loads(path.read_text()) | {"par": ["7"]}))
    assert (open_rack().view.solved, open_rack().par()) == (True, first)


def test_a_streak_is_of_racks_finished_solved_or_not(finish, form):
    for day, misses in enumerate([0, 2, 6, 2]):
        finish(day, misses=misses)
    assert form(3) == Form(streak=4, best_streak=4, spread=(1, 0, 2, 0, 0, 0, 1))
    assert [form(day).streak for day in (4, 5)] == [4, 0]
    finish(6)
    assert (form(6).streak, form(6).best_streak, form(6).played) == (1, 4, 5)


@pytest.mark.parametrize(("on", "streak"), [(2, 4), (3, 2)])
def test_catching_up_mends_a_streak_only_on_the_next_day(finish, form, on, streak):
    for day in (0, 2, 3):
        finish(day)
    finish(1, on=on)
    assert (form(3).streak, form(3).played) == (streak, 4)


def test_a_streak_is_at_stake_for_the_one_day_on_which_it_can_be_mended(finish, form):
    finish(0)
    finish(1)
    assert [form(day).at_stake for day in (1, 2, 3, 4)] == [0, 0, 2, 0]
    finish(3)
    assert (form(3).at_stake, form(3).streak) == (2, 1)
    finish(2, on=3)
    assert (form(3).at_stake, form(3).streak) == (0, 4)


def test_finishing_unscored_on_a_later_day_leaves_the_result_alone(finish, open_rack, files, monkeypatch):
    finish(0, misses=6)
    set_clock(monkeypatch, DAY + timedelta(5))
    assert open_rack().view.answer is None
    play(open_rack(), RACK)
    assert (open_rack().view.answer, files.days("en_US")[DAY].result) == (RACK, Result(0, 6, False, DAY))


def test_a_late_save_keeps_what_was_asked_after_the_sixth_miss(files, open_rack, monkeypatch):
    in_play = play(open_daily(DAY, ENGLISH, files), absent_from(RACK))
    with monkeypatch.context() as patch:
        patch.setattr("probe_desktop.storage.puzzles.write_atomically", Mock(side_effect=OSError(28, "Full")))
        assert play(in_play, [SHOW]).unsaved
    files.retry_unsaved()
    assert open_rack().view.answer == RACK


def test_an_unfinished_rack_counts_for_nothing(open_rack, form):
    play(open_rack(), ".")
    assert form(0) == Form(0, 0, (0,) * 7)


@pytest.mark.parametrize("wrong_day", [-9000, -1, 400])
def test_a_wrong_clock_loses_nothing(finish, form, open_rack, monkeypatch, wrong_day):
    finish(1)
    finish(2)
    begun = play(open_rack(DAY + timedelta(3)), ".").view
    finish(wrong_day)
    set_clock(monkeypatch, DAY + timedelta(3))
    assert (form(3).streak, form(3).played, open_rack(daily.today()).view) == (2, 3, begun)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no TZ variable of this kind")
def test_today_is_the_local_date():
    def today_in(zone):
        command = [sys.executable, "-c", "from probe_desktop.puzzle.daily import today; print(today())"]
        printed = subprocess.check_output(command, cwd=ROOT, env=os.environ | {"TZ": zone}, text=True)
        return date.fromisoformat(printed.strip())

    assert today_in("WEST+12") < today_in("EAST-14")


@pytest.mark.parametrize(
    "content",
    [
        b"",
        b'{"cards": ".LANT',
        b"\xff\xfe\x00",
        b"[]",
        b'{"cards": ""}',
        b'{"cards": "LAN.TERN"}',
        b'{"cards": ".LANTERN", "moves": ["7"]}',
        b'{"cards": ".LANTERN", "moves": [".LANTERN", "A"]}',
        pytest.param(b"[" * 100_000, id="deep"),
    ],
)
def test_a_damaged_file_is_kept_and_told_once_and_the_rack_begins_again(open_rack, path, content):
    path.write_bytes(content)
    in_play = open_rack()
    [kept] = path.parent.iterdir()
    assert (kept.read_bytes(), kept.name in str(in_play.take_damage())) == (content, True)
    assert in_play.take_damage() is None
    play(in_play, [RACK])
    assert open_rack().view.solved


def test_a_newer_releases_file_is_left_alone(open_rack, path):
    path.write_text(newer := '{"version": 3}')
    assert "newer release" in str(play(open_rack(), [RACK]).unsaved)
    assert path.read_text() == newer


def test_with_nowhere_to_save_play_goes_on_and_counts_once(files, data_folder):
    data_folder.write_text("not a folder")
    assert play(open_daily(DAY, ENGLISH, files), [RACK]).unsaved
    assert open_daily(DAY, ENGLISH, files).view.solved
    assert list(files.days("en_US")) == [DAY]


def test_an_unsaved_rack_says_so_when_reopened_and_is_saved_once_it_can_be(files, open_rack, data_folder):
    data_folder.write_text("not a folder")
    play(open_daily(DAY, ENGLISH, files), [RACK])
    assert open_daily(DAY, ENGLISH, files).unsaved
    data_folder.unlink()
    assert not open_daily(DAY, ENGLISH, files).unsaved
    assert open_rack().view.solved


def test_a_late_save_leaves_another_windows_result_alone(files, open_rack, data_folder):
    data_folder.write_text("not a folder")
    play(open_daily(DAY, ENGLISH, files), ".")
    data_folder.unlink()
    play(open_rack(), [RACK])
    files.retry_unsaved()
    assert open_rack().view.solved and open_daily(DAY, ENGLISH, files).view.solved


def test_a_zeroed_day_keeps_its_place_in_the_streak_even_when_played_again(finish, form, files):
    for day in range(4):
        finish(day)
    zeroed = files.path_of_day("en_US", DAY + timedelta(1))
    zeroed.write_bytes(bytes(zeroed.stat().st_size))
    assert (form(3).streak, form(3).unreadable, form(3).played) == (4, 1, 3)
    finish(1, on=3)
    assert (form(3).streak, form(3).unreadable, form(3).played) == (4, 1, 4)
    assert (form(9).streak, form(9).unreadable, form(9).best_streak) == (0, 0, 4)


def test_files_of_version_1_open_whole(files, open_rack, data_folder):
    shutil.copytree(EXAMPLES / "puzzles-1", data_folder / "puzzles")
    done, begun = open_rack(date(2026, 12, 1)), open_rack(date(2026, 12, 2))
    # Both name it with five or more cards hidden: 90 for the slots, and 100 more.
    assert (done.view.score, done.view.misses, done.view.solved) == (190, 1, True)
    assert (done.par().score, done.par().misses) == (190, 4)
    assert ([made.cards for made in begun.view.tries], begun.view.over) == ([".", "Q"], False)
    assert form_of(files.days("en_US"), date(2026, 12, 2)) == Form(1, 1, (0, 1, 0, 0, 0, 0, 1))
    assert open_friends("574N8-A4118-TJ83C", files).view.clues.face == "??A??????"


def test_a_rack_that_was_lost_in_version_1_still_shows_its_word(open_rack, data_folder):
    shutil.copytree(EXAMPLES / "puzzles-1", data_folder / "puzzles")
    lost = open_rack(date(2026, 11, 28))
    assert (lost.view.answer, lost.view.score, lost.par().score) == (".LANTERN.", 15, 190)
    name = "en_US/2026-11-28.json"
    assert (data_folder / "puzzles" / name).read_bytes() == (EXAMPLES / "puzzles-1" / name).read_bytes()


def test_files_of_version_2_open_whole(open_rack, data_folder):
    shutil.copytree(EXAMPLES / "puzzles-2", data_folder)
    clued, going_on, shown = (open_rack(date(2026, 12, day)).view for day in (1, 2, 3))
    assert (clued.score, clued.paid_for_clue, clued.solved) == (140, True, True)
    assert (going_on.score, going_on.clues.face, going_on.answer) == (15, "?LA??????", None)
    assert (shown.score, shown.answer, shown.solved) == (15, ".LANTERN.", False)
    assert SettingsFile(data_folder).values.puzzle_language == "de_DE"
