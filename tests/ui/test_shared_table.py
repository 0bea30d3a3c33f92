"""The screen at which nobody sits, and the pace at which any screen shows the moves."""

from dataclasses import replace

import pytest
from PySide6.QtWidgets import QAbstractButton, QLineEdit

from probe_desktop.game.events import Drew
from probe_desktop.game.moves import Ask
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.table.presence import Turnout
from probe_desktop.table.seat import BackOut, Buzz, Play, Vote
from probe_desktop.table.table import Table
from probe_desktop.ui.board import announcer
from probe_desktop.ui.kit.sound import Sound
from probe_desktop.ui.kit.text import say
from probe_desktop.ui.play.abilities import Abilities
from probe_desktop.ui.play.activity_dialog import ActivityDialog
from probe_desktop.ui.results.post_game import NextGame, PostGameActions
from probe_desktop.ui.stage.screen import StageScreen
from tests.support import record_with


@pytest.fixture
def room(app):
    """A table of six on show, and each player's seat elsewhere."""
    context = app.navigator.context
    record = record_with(*["BANANA"] * 6, activity_deck=False)
    table = Table(record, context.runtime, None, NO_PAUSES, context.random)
    seats = [table.seat((player,)) for player in range(6)]
    for seat in seats:
        seat.listen(lambda _notice: None)
    abilities = Abilities(pause=True, rate_words=True, hints=True, continue_later=lambda: True)
    screen = StageScreen(
        context,
        table.seat(()),
        abilities,
        PostGameActions(leave=("Leave", table.close), next_game=lambda: NextGame("Wait", None)),
    )
    app.window.show_page(screen)
    screen.begin()
    return table, seats


def headline(app):
    return say(app.play.stage.spotlight.scene.headline)


def test_it_shows_no_secret_and_no_control(app, room):
    assert not [slot for racks in app.play.models.racks for slot in racks[0].rows if slot.secret]
    assert app.visible(QAbstractButton) == app.visible(QLineEdit) == []


def test_it_says_whose_turn_it_is_and_who_is_awaited(app, room):
    table, seats = room
    assert headline(app) == "It is Ann’s turn."
    seats[0].send(Play(Ask(0, 1, "Q"), app.public.number))
    app.until(lambda: headline(app) == "It is Ben’s turn.")
    table.take_in(Turnout(asleep=(1, 2)))
    assert headline(app) == "Nobody is in the seat of Ben, so the game waits."
    table.take_in(Turnout())
    seats[1].send(Play(Ask(1, 3, "A"), app.public.number))
    app.until(lambda: say(app.play.stage.spotlight.scene.note) == "Dev is turning up a card.")
    assert headline(app) == "“Dev, any A?”"
    assert [row.name for row in app.play.models.scores.rows if row.status] == ["Dev"]


def test_it_says_who_interrupts_and_counts_their_time_down(app, room):
    eve, spotlight = room[1][4], app.play.stage.spotlight
    eve.send(Buzz(4))
    seconds = round(app.play.shown.floor.seconds_left)
    assert (headline(app), spotlight.clock[0]) == ("Eve buzzed, and is guessing a word.", f"{seconds} s")
    app.until(lambda: spotlight.clock[0] == f"{seconds - 1} s")
    eve.send(BackOut())
    assert spotlight.clock[0] == ""


def test_an_early_end_is_logged_and_spoken_and_anyones_win_is_heard(app, room, monkeypatch):
    spoken, sounds = [], []
    monkeypatch.setattr(announcer, "announce", lambda _widget, text: spoken.append(text))
    monkeypatch.setattr(type(app.navigator.context), "play_sound", lambda _, sound: sounds.append(sound))
    for seat in room[1]:
        seat.send(Vote(True))
    log = app.play.models.log
    assert log.describe(log.rows[-2]) == "The table agreed to end the game here."
    assert "The table agreed to end the game here." in spoken
    assert Sound.WIN in sounds


@pytest.mark.parametrize(("card", "dialogs"), [("normal", 0), ("times_2", 1)])
def test_only_a_normal_turn_has_no_dialog(app, card, dialogs):
    app.open(record_with("ZEBRA", "BANANA"))
    app.wait_for_turn()
    opened = set()
    for step in app.play.choreography.steps([Drew(0, card, 1)]):
        step.start()
        opened.update(app.visible(ActivityDialog))
        step.end()
    assert len(opened) == dialogs
    assert str(app.play.table.deck.face.title) == {"normal": "Normal turn", "times_2": "Times 2"}[card]


def test_a_no_stays_on_show_while_the_next_turn_begins(launch):
    app = launch(pace=replace(NO_PAUSES, reading=1000))
    app.open(record_with("ZEBRA", "BANANA", activity_deck=False))
    app.type("q")
    answer = app.play.table.answer
    assert (app.play.controls.asking.target, answer.isVisible(), answer.text) == (0, True, "No Q")
