"""The sheet that follows a buzz: who has a clock, and how the racks are named."""

import pytest
from PySide6.QtWidgets import QProgressBar

from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.records import Record
from probe_desktop.ui.board.interrupt_sheet import InterruptSheet
from tests.support import game_with, record_with
from tests.ui.driver import Key


def buzz_shows_a_clock(app):
    app.wait_for_turn()
    app.press(Key.Key_F2)
    app.until(lambda: isinstance(app.sheet, InterruptSheet))
    return app.sheet.findChild(QProgressBar).isVisible()


@pytest.mark.parametrize("juniors", [(), (0,)])
def test_only_an_adult_guesses_against_the_clock(app, juniors):
    app.open(record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False, juniors=juniors))
    assert buzz_shows_a_clock(app) == (not juniors)


def test_the_lesson_has_no_clock(app):
    app.click("Take the first lesson")
    app.lay("rhythm")
    assert not buzz_shows_a_clock(app)


def test_a_long_name_gets_the_room_that_a_short_one_leaves(app):
    names = ["Wolfgang-Maximilian Roth", "Cleo"]
    game = game_with("ZEBRA", "BANANA", "LEVEL", activity_deck=False)
    players = Player("Ann"), *(Player(name, "easy") for name in names)
    app.open(Record(Header(players=players, rules=game.rules), game))
    assert buzz_shows_a_clock(app)
    assert [button.text() for button in app.sheet.racks.buttons.values()] == names
