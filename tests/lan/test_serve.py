"""`probe serve`'s options, with real processes."""

import pytest

from probe_desktop.game.rules import PRESETS
from probe_desktop.storage.records import read_record
from tests.lan.peers import port_of
from tests.support import probe

SERVE = "serve", "--bind", "127.0.0.1", "--port", 0, "--pause", 0


@pytest.mark.slow
def test_a_match_keeps_each_round_and_has_its_language_rules_and_words(run, tmp_path):
    (words := tmp_path / "zoo.txt").write_text("Okapi\nLama\nPuma\nEmu\n")
    (tmp_path / "night-round-1.probe").write_text("another evening")
    options = "--language", "de_DE", "--rules", "family", "--word-list", words, "--only-words"
    server = run(*SERVE, "--players", 2, "--rounds", 3, "--record", tmp_path / "night.probe", *options)
    address = f"127.0.0.1:{port_of(server)}"
    guests = [run("join", address, "--computer", "easy") for _ in range(2)]
    assert [process.wait(120) for process in (server, *guests)] == [0] * 3
    for number, name in enumerate(["night-round-1", "night-round-2", "night"], 1):
        record = read_record(tmp_path / f"{name}.probe")
        assert (record.header.match.round, record.header.language, record.header.rules) == (
            number,
            "de_DE",
            PRESETS["family"],
        )
        assert {word.cards.strip(".") for [word] in record.game.public.words} <= {
            "OKAPI",
            "LAMA",
            "PUMA",
            "EMU",
        }
    assert [path.read_text() for path in tmp_path.glob("night-round-1-earlier-*")] == ["another evening"]


@pytest.mark.parametrize(
    ("options", "status", "cause"),
    [
        (["--language", "xx"], 1, "xx"),
        (["--rules", "mine"], 2, "classic"),
        (["--word-list", "nowhere.txt"], 1, "nowhere.txt"),
        (["--only-words"], 1, "--word-list"),
    ],
)
def test_a_wrong_option_is_refused_with_its_cause(options, status, cause):
    result = probe(*SERVE, "--players", 2, *options)
    assert (result.returncode, cause in result.stderr) == (status, True)
