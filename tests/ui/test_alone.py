"""The ladder, and its characters at the table."""

import pytest

from probe_desktop.computer.ladder import LADDER
from probe_desktop.ui.kit.text import say
from tests.histories import duels, keep
from tests.ui.driver import Key
from tests.ui.looking import ScreenReader
from tests.ui.tables import end_now


def open_ladder(app):
    app.click("Alone")
    app.until(lambda: app.window.page.title.text().startswith("Next"))
    return app.window.page


def opponents(app):
    app.until(lambda: app.play is not app.window.page)
    return [(player.name, player.computer) for player in app.play.models.header.players if player.computer]


def test_a_newcomer_starts_at_the_bottom(app):
    open_ladder(app)
    app.click("Play")
    assert opponents(app) == [("Pip", "rung1")]


def test_it_opens_on_the_next_to_beat_with_stars_for_those_beaten(app):
    keep(app.data_folder, duels("rung1", "WW") + duels("rung2", "LW") + duels("rung3", "L"))
    screen = open_ladder(app)
    assert screen.ladder.rung == "rung3" and say(LADDER["rung3"].style) in app.texts()
    rungs = ScreenReader(app.window).said()
    assert [line.split(". ")[1] for line in rungs if " star" in line][:3] == ["2 stars", "1 star", "0 stars"]


def test_the_keyboard_reaches_any_rung_and_leaves(app):
    open_ladder(app)
    app.press(Key.Key_Escape)
    open_ladder(app)
    for key in (Key.Key_End, Key.Key_Left, Key.Key_Left, Key.Key_Right, Key.Key_Return):
        app.press(key)
    assert opponents(app) == [("Otto", "rung9")]


@pytest.mark.parametrize("hushed", [False, True])
def test_a_character_remarks_on_the_game_unless_hushed(app, hushed):
    app.settings.remarks = not hushed
    app.play_alone()
    app.lay("zebra")
    app.wait_for_turn()
    table = app.play.table
    end_now(app)
    app.until(lambda: app.public.phase == "over")
    assert table.aside.text.startswith("Pip: “") != hushed
