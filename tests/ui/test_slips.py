"""No turn is lost to a slip of the fingers."""

from dataclasses import replace

import pytest

from probe_desktop.game.events import Asked
from probe_desktop.game.moves import Ask, Pass
from probe_desktop.storage.settings import Speed
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.ui.board.interrupt_sheet import READING_MS
from tests.support import record_with
from tests.ui.driver import Key

HURRIED = replace(NO_PAUSES, typing=1000)


def three(**options):
    return record_with("ZEBRAS", "BANANA", "ANTIDOTE", activity_deck=False, **options)


def asked(app):
    """Once nothing more is to come."""
    app.until(lambda: app.play.presenter.state.asking and "Next" not in app.play.table.notice.text())
    return "".join(event.card for event in app.play.presenter.history if isinstance(event, Asked))


def keys_look_live(app):
    return app.play.table.keyboard.keys["E"].live


@pytest.mark.parametrize("speed", [Speed.OFF, Speed.FAST])
@pytest.mark.parametrize(
    ("typed", "questions"),
    [("bana", "BANA"), ("baxna", "BAX"), ("bananant", "BANANA")],
    ids=["all", "until a no", "never of another rack"],
)
def test_letters_typed_quickly_are_asked_in_turn(launch, speed, typed, questions):
    app = launch(pace=HURRIED, speed=speed)
    app.open(three())
    app.type(typed)
    assert asked(app) == questions


@pytest.mark.parametrize("costly", "Q.")
def test_a_run_stops_at_a_card_that_needs_enter(launch, costly):
    app, record = launch(pace=HURRIED), three()
    for move in (Ask(0, 1, "Q"), Pass(1), Pass(2)):
        record.game.apply(move)
    app.open(record)
    app.type(f"b{costly.lower()}a")
    assert (asked(app), app.play.controls.asking.selected) == ("QB", costly)


def test_letters_that_wait_are_shown_and_can_be_taken_back(launch):
    app = launch(pace=replace(HURRIED, expose=1000))
    app.open(three())
    app.type("ban")
    assert (app.play.table.notice.text(), keys_look_live(app)) == ("Next: A N", False)
    app.press(Key.Key_Escape)
    assert (app.play.table.notice.text(), app.sheet) == ("", None)


def test_keys_look_dead_during_an_animation(launch):
    app = launch(pace=replace(NO_PAUSES, reading=1000))
    app.open(record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False))
    app.type("q")
    app.until(lambda: app.play.table.bubble.isVisible())
    assert not keys_look_live(app)
    app.until(lambda: app.play.animations.finish() or app.play.controls.asking.target)
    assert keys_look_live(app)


@pytest.mark.parametrize(("handover", "wakes"), [(1000, False), (0.05, True)])
def test_keys_look_dead_until_a_new_turn_listens(launch, handover, wakes):
    app = launch(pace=replace(NO_PAUSES, handover=handover))
    app.open(three())
    app.type("q")
    app.until(lambda: (app.public.turn, keys_look_live(app)) == (1, wakes))


def test_with_the_setting_each_question_waits_to_be_confirmed(app):
    app.click("Settings")
    app.click("Everyone")
    app.click("Done")
    app.open(three())
    app.type("qb")
    assert asked(app) == ""
    app.press(Key.Key_Return)
    app.wait_for_turn()
    app.click(app.play.table.keyboard.keys["X"])
    assert asked(app) == "B"
    app.click("Ask")
    assert (asked(app), app.play.table.ask.isVisible()) == ("BX", False)


@pytest.fixture
def doubted(app):
    app.open(record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False))
    app.press(Key.Key_F2)
    app.answer("bananq")
    app.press(Key.Key_Return)  # before the question could be read
    app.until(lambda: "Not in the dictionary. Guess it anyway?" in app.texts())
    app.qtbot.wait(2 * READING_MS)
    assert app.public.scores == (0, 0)
    return app


def test_a_doubled_enter_does_not_answer_the_question_however_soon_that_appears(app, monkeypatch):
    monkeypatch.setattr("probe_desktop.ui.board.interrupt_sheet.READING_MS", 60_000)
    app.open(record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False))
    app.press(Key.Key_F2)
    app.answer("bananq")
    app.button("Guess it anyway")
    app.press(Key.Key_Return)
    assert (app.sheet is not None, app.public.scores) == (True, (0, 0))


def test_blanks_that_were_filled_in_are_seen_before_they_count(app, monkeypatch):
    monkeypatch.setattr("probe_desktop.ui.board.interrupt_sheet.READING_MS", 60_000)
    app.open(record_with("ZEBRA", ".GARDEN", computers=[1], activity_deck=False))
    app.type("r")
    app.wait_for_turn()
    app.press(Key.Key_F2)
    app.answer("garden")
    app.until(lambda: app.sheet.tray.rack.face == ".GARDEN")
    assert "The blanks are filled in. Is that your guess?" in app.texts()
    app.press(Key.Key_Return)
    assert (app.sheet is not None, app.public.racks[1]) == (True, ("???R???",))


def test_a_doubtful_interrupt_can_be_mended(doubted):
    doubted.press(Key.Key_Backspace)
    doubted.type("a")
    doubted.click("That’s the word!")
    doubted.until(lambda: doubted.public.scores == (160, 0))


def test_a_doubtful_interrupt_can_be_made_anyway_and_the_log_says_at_whom(doubted):
    doubted.click("Guess it anyway")
    log = doubted.play.models.log
    assert log.describe(log.rows[-2]) == "Ann buzzed, and guessed that Ben hides BANANQ. Wrong!"
