"""The work of showing a game grows no faster than the game. benchmarks/long_games.py times it."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from probe_desktop.computer import coach
from probe_desktop.computer.clues import Evidence, clues_about
from probe_desktop.game.moves import Ask
from probe_desktop.game.view import SeatView
from probe_desktop.review.analysis import key_moments
from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.records import Record
from probe_desktop.ui.board.log_model import LogModel
from probe_desktop.ui.board.log_view import LogView
from tests.support import random_move, record_with, tables


def asking_in_vain(questions):
    record = record_with("ZEBRA", "BANANA", activity_deck=False)
    for question in range(questions):
        record.game.apply(Ask(question % 2, 1 - question % 2, "Q"))
    return record


@pytest.fixture
def checked_models():
    """Qt's model tester would be counted too."""


def test_the_log_of_a_long_game_is_laid_out_a_few_times_and_shows_its_end(app, tmp_path, monkeypatch):
    (path := tmp_path / "long.probe").write_bytes(asking_in_vain(500).to_bytes())
    row_count, calls = LogModel.rowCount, []
    monkeypatch.setattr(LogModel, "rowCount", lambda *arguments: calls.append(1) or row_count(*arguments))
    app.navigator.open_record(path)
    app.until(lambda: app.visible(LogView))
    [log] = app.visible(LogView)
    app.until(lambda: log.viewport().rect().contains(log.visualRect(log.model().index(399)).center()))
    assert log.model().rows[-1].number == 501
    assert 400 < len(calls) < 20 * 400


def test_the_review_reads_no_more_history_for_a_late_move_than_for_an_early_one(monkeypatch):
    lengths, sound = [], coach.Judgement(0.0, 0.0, None, 0)
    monkeypatch.setattr(coach, "judge_move", lambda view, *_: lengths.append(len(view.history)) or sound)
    key_moments(asking_in_vain(200), lambda _: None)
    assert lengths[199] == lengths[10] > 0


@given(tables(), st.integers(0, 2**32).map(Random))
def test_the_evidence_gives_the_same_clues_as_the_whole_history(table, random):
    game, evidence = Record.new(Header(players=(Player("Ann"),) * table[0], rules=table[1])).game, Evidence()
    while len(game.moves) < 60 and not game.public.winners:
        for event in game.apply(random_move(game, random)):
            evidence.note(event)
    short = SeatView(game.public, game.hand(0), tuple(evidence.events))
    for owner, racks in enumerate(game.public.racks):
        for rack in range(len(racks)):
            assert clues_about(short, owner, rack) == clues_about(game.view(0), owner, rack)
