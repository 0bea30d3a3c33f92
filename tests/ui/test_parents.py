"""A widget with no Qt parent is left to Python's collector, which may free it amid Qt's own work."""

import gc

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from probe_desktop.game.moves import Interrupt
from probe_desktop.puzzle import daily
from probe_desktop.storage.records import read_record
from tests.support import ENGLISH, EXAMPLES, record_with
from tests.ui.driver import Key
from tests.ui.screens import blunder, review, show_history
from tests.ui.staging import Show
from tests.ui.tables import set_rounds


@pytest.fixture
def app(launch):
    """After each click and key, it notes any widget but the window that has no parent."""
    gc.collect()
    gc.disable()  # or the collector could take the evidence
    earlier, app, orphans = set(QApplication.allWidgets()), launch(), set()

    def look():
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        for widget in set(QApplication.topLevelWidgets()) - earlier - {app.window}:
            if widget.parent() is None:
                label = widget.property("text") or widget.accessibleName()
                orphans.add(f"{type(widget).__name__} “{label}” by {type(app.window.page).__name__}")
        return orphans

    def watched(act):
        return lambda *arguments, **options: (look(), act(*arguments, **options), look())

    app.click, app.press, app.orphans = watched(app.click), watched(app.press), look
    yield app
    gc.enable()


@pytest.mark.parametrize(
    "way",
    [
        ["Alone"],
        ["Settings"],
        ["History"],
        ["Learn"],
        ["Words"],
        ["Together", "Join another table"],
        ["Together", "With phones"],
        ["Together", "All at this computer", "More rules…"],
        ["Together", "All at this computer", "+ Someone here"],
        ["Together", "All at this computer", "Let others join", "Nobody arrives?"],
        ["Today’s rack", "More racks", "Earlier days"],
        ["Today’s rack", "More racks", "Set a rack for a friend"],
        ["Today’s rack", "More racks", "Play a friend’s rack"],
    ],
    ids=lambda way: way[-1],
)
def test_the_ways_from_home(app, way):
    for button in way:
        app.click(button)
    assert app.orphans() == set()


@pytest.mark.parametrize("way", [["Alone", "Play"], ["Take the first lesson"]], ids=lambda way: way[0])
def test_a_game_from_laying_to_the_history(app, way):
    for button in way:
        app.click(button)
    app.lay("zebra")
    app.wait_for_turn()
    for key in (Key.Key_F2, Key.Key_Escape, Key.Key_Escape, Key.Key_Escape):
        app.press(key)
    app.play_to_the_end()
    app.navigator.go_home()
    show_history(app)
    assert app.orphans() == set()


def test_a_hosted_match_at_a_shared_screen(app):
    app.set_table("Ben")
    app.click("Let others join")
    set_rounds(app, 2)
    app.click("Start")
    for way_on in ("Round 2", "And the champion is…"):
        app.lay("tree")
        app.lay("rear")
        app.play_to_the_end()
        app.click(way_on)
    assert app.orphans() == set()


def test_a_stage(app):
    Show(app, record_with("ZEBRA", "BANANA", activity_deck=False)).play(Interrupt(0, 1, "BANANA"))
    assert app.orphans() == set()


def test_records_and_the_review(app):
    for record in (record_with("ZEBRA", "BANANA", juniors=(0,)), read_record(EXAMPLES / "worked.probe")):
        app.open(record)
        app.orphans()
    review(app, blunder("GARDEN"))
    assert app.orphans() == set()


def test_a_finished_rack(app):
    app.click("Today’s rack")
    app.press(Key.Key_F2)
    app.answer(daily.rack_of(daily.today(), ENGLISH).lower())
    app.click("Keep practising")
    assert app.orphans() == set()
