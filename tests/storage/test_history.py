import os
import shutil

import pytest

from probe_desktop.storage.careers import careers
from probe_desktop.storage.history import History, LaidWord
from tests.support import EXAMPLES

WORKED = (EXAMPLES / "worked.probe").read_bytes()


@pytest.fixture
def history(data_folder):
    (data_folder / "history").mkdir(parents=True)
    return History(data_folder / "history")


def put(history, name, data=WORKED, second=0):
    (history.folder / name).write_bytes(data)
    os.utime(history.folder / name, (1e9 + second, 1e9 + second))


def test_a_record_gives_each_player_their_wins_best_score_and_toughest_words(history):
    put(
        history,
        "2026-01-01-120000-a.probe",
        WORKED.replace(b"Player 1", b"PLAYER 1").replace(b"times_3", b"times_5"),
        second=1,
    )
    put(history, "2026-01-02-090000-b.probe")
    games = history.listing().games
    assert [game.file[:10] for game in games] == ["2026-01-02", "2026-01-01"]
    first, second = careers(games)
    assert (first.name, first.won, first.shared, first.lost, first.best_score) == ("Player 1", 2, 0, 0, 195)
    assert first.toughest == (LaidWord(".ZEBRA.", misses=3, hidden=5),)
    assert (second.lost, second.toughest) == (2, (LaidWord("BANANA", misses=2, hidden=0),))


def test_a_summary_has_the_language_the_racks_and_what_the_notes_say(history):
    strays = b'{"note": "later", "player": 1}\n{"note": "hint", "player": 9}\n{"note": "A fine game"}\n'
    put(history, "notes.probe", (EXAMPLES / "notes.probe").read_bytes() + strays)
    [game] = history.listing().games
    assert game.language == "en_US"
    assert [(r.computer, r.words[0].cards, r.hints, r.taken_over) for r in game.results] == [
        (None, ".ZEBRA.", 1, True),
        ("easy", "BANANA", 0, False),
    ]


def test_the_cache_spares_replaying_but_the_records_decide(history):
    for second in range(3):
        put(history, f"{second}.probe", second=second)
    newest = history.listing(most_read=1)
    assert ([game.file for game in newest.games], newest.unread) == (["2.probe"], 2)
    whole = history.listing()
    assert history.listing(most_read=0) == whole
    history.cache.write_bytes(b"[{\xff")
    assert history.listing() == whole
    put(history, "1.probe", WORKED.replace(b"Player 1", b"Player 9"), second=9)
    history.delete(history.folder / "2.probe")
    assert [game.results[0].name for game in history.listing().games] == ["Player 9", "Player 1"]


def test_damaged_and_unfinished_records_are_reported_and_kept(history):
    put(history, "damaged.probe", WORKED.replace(b'"slot": 2', b'"slot": 1'))
    shutil.copy(EXAMPLES / "unfinished.probe", history.folder)
    unfinished, damaged = history.listing().damaged
    assert "line 6" in str(damaged.reason) and "before the end" in str(unfinished.reason)
    assert damaged.path.exists() and unfinished.path.exists()


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (b'"badge":1', b'"badge":9'),
        (b'"badge":1', b'"badge":-1'),
        (b'"hidden":5', b'"hidden":13'),
        (b'"misses":3', b'"misses":-3'),
        (b'"cards":".ZEBRA."', b'"cards":""'),
        (b'"results":', b'"results":[],"were":'),
        pytest.param(b'"results":', b'"deep":' + b"[" * 100_000, id="deep"),
    ],
)
def test_a_cache_with_an_impossible_value_is_rebuilt(history, old, new):
    put(history, "game.probe")
    whole, cache = history.listing(), history.cache.read_bytes()
    assert old in cache
    history.cache.write_bytes(cache.replace(old, new))
    assert history.listing() == whole
