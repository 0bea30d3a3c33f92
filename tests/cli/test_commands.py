import doctest
import json
import os
import sys

import pytest

from tests.support import EXAMPLES, ROOT, probe

NO_DISPLAY = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def test_replay_prints_one_object_for_each_file():
    expected = json.loads((EXAMPLES / "expected.json").read_text())
    result = probe("replay", "--json", *(EXAMPLES / name for name in expected))
    assert (result.returncode, result.stderr) == (0, "")
    assert [json.loads(line) for line in result.stdout.splitlines()] == list(expected.values())


def test_replay_goes_on_after_a_bad_file(tmp_path):
    bad = tmp_path / "bad.probe"
    bad.write_text((EXAMPLES / "worked.probe").read_text().replace('"slot": 2', '"slot": 3'))
    result = probe("replay", bad, EXAMPLES / "worked.probe")
    assert result.returncode == 1
    assert result.stderr.startswith(f"probe: {bad}, line 6: ")
    assert "Player 1   175  .ZEBRA." in result.stdout


def test_check_prints_the_documented_objects():
    result = probe("check", "café", "zebar", "--json")
    good, bad = map(json.loads, result.stdout.splitlines())
    assert (result.returncode, good) == (1, {"word": "café", "cards": "CAFE", "ok": True})
    assert bad.pop("suggestions")[0] == "zebra"
    assert bad == {"word": "zebar", "cards": "ZEBAR", "ok": False, "reason": "Not in the dictionary."}


def test_a_word_list_adds_to_the_dictionary(tmp_path):
    (tmp_path / "ours.txt").write_text("Quidditch\n")
    assert probe("check", "quidditch").returncode == 1
    assert probe("check", "quidditch", "zebra", "--word-list", tmp_path / "ours.txt").returncode == 0


def test_an_unclear_word_list_is_refused_with_the_option_that_settles_it(tmp_path):
    (tmp_path / "ours.txt").write_text("quidditch a sport\nzorp a person\n")
    check = ("check", "zorp", "--word-list", tmp_path / "ours.txt")
    assert "Choose the start with --column 1" in probe(*check).stderr
    assert [probe(*check, "--column", column).returncode for column in "12"] == [0, 1]


def test_a_number_past_its_limit_is_refused_with_the_cause(tmp_path):
    (tmp_path / "ours.csv").write_text("Word,Meaning\nzorp,a person\n")
    check = probe("check", "zorp", "--word-list", tmp_path / "ours.csv", "--column", "3")
    assert (check.returncode, "That column has no words" in check.stderr) == (1, True)
    arena = probe("arena", "easy", "easy", "--games", str(10**400))
    assert (arena.returncode, "from 1 to 1000000" in arena.stderr) == (2, True)


def test_doctor_names_enchant():
    result = probe("doctor")
    assert result.returncode == 0
    assert "ok     Spelling: Enchant" in result.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have Qt's libraries built in")
@pytest.mark.parametrize(
    ("library", "package"), [("libxcb-cursor.so.0", "libxcb-cursor0"), ("libEGL.so.1", "libegl1")]
)
def test_without_one_of_qts_libraries_the_window_gives_doctors_remedy(tmp_path, library, package):
    (tmp_path / library).touch()  # it is found first, and does not load
    environment = {key: value for key, value in os.environ.items() if key not in NO_DISPLAY}
    environment |= {"QT_QPA_PLATFORM": "xcb", "LD_LIBRARY_PATH": str(tmp_path)}
    [remedy] = [
        line.strip() for line in probe("doctor", env=environment).stdout.split("\n") if package in line
    ]
    result = probe(env=environment)
    assert result.returncode == 1
    assert result.stderr.startswith("probe: Qt ") and result.stderr.endswith(f"{remedy}\n")


def test_without_enchant_english_still_plays_and_doctor_says_how_to_add_it():
    environment = os.environ | {"PYENCHANT_LIBRARY_PATH": __file__}
    assert "the built-in word list" in (report := probe("doctor", env=environment).stdout)
    assert "C library was not found" in report
    verdicts = probe("check", "colour", "zebar", env=environment).stdout
    assert "colour: yes" in verdicts
    assert "Did you mean: zebra" in verdicts


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["check"], 2, "usage"),
        (["replay", "--jsn", "x"], 2, "usage"),
        (["check", "word", "--language", "xx"], 1, "no language"),
        (["missing.probe"], 1, "No such file"),
    ],
)
def test_refusals_have_a_reason_and_no_traceback(arguments, status, message):
    result = probe(*arguments, env={k: v for k, v in os.environ.items() if k not in (*NO_DISPLAY, "LANG")})
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_the_examples_in_the_api_page_run(monkeypatch):
    monkeypatch.chdir(ROOT)
    results = doctest.testfile("docs/development/api.md", module_relative=False, encoding="utf-8")
    assert (results.failed, results.attempted > 0) == (0, True)
