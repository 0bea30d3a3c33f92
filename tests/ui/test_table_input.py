from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from probe_desktop.game.moves import Ask, Pass
from probe_desktop.game.view import Phase
from probe_desktop.storage.header import TableOptions
from probe_desktop.storage.settings import Speed
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.ui.board.guess import fill_in, with_its_blanks
from probe_desktop.ui.board.interrupt_sheet import InterruptSheet
from probe_desktop.ui.help.rules import RulesSheet
from probe_desktop.ui.play.activity_dialog import ActivityDialog
from probe_desktop.ui.play.curtain import CurtainScreen
from probe_desktop.ui.play.people_sheets import WhoSheet
from tests.support import find, past_the_normal_cards, record_with
from tests.ui.driver import PLAIN, Key

FOREVER = replace(NO_PAUSES, reading=1000)


def three(**options):
    return record_with("ZEBRAS", "BANANA", ".LEVEL", activity_deck=False, **options)


def secrets_on_show(app):
    return "".join(slot.secret or "" for racks in app.play.models.racks for r in racks for slot in r.rows)


def test_digits_arrows_and_clicks_pick_the_opponent(app):
    app.open(three())
    asking = app.play.controls.asking
    app.type("3")
    assert asking.target == 2
    app.press(Key.Key_Up)
    assert asking.target == 1
    app.type("1")
    assert asking.target == 1
    app.click_card(2, 0, 1)
    app.type("q")
    assert app.public.misses == ("", "", "Q")


def test_a_typed_blank_needs_enter(app):
    app.open(three())
    app.type(".")
    assert app.public.scores == (0, 0, 0)
    app.press(Key.Key_Return)
    assert app.public.scores == (-50, 0, 0)


def test_a_refused_letter_is_struck_out_and_needs_enter(app):
    record = three()
    for move in (Ask(0, 1, "Q"), Pass(1), Pass(2)):
        record.game.apply(move)
    app.open(record)
    key = app.play.table.keyboard.keys["Q"]
    app.type("q")
    app.click(key)
    assert (key.struck, app.public.turn) == (True, 0)
    app.press(Key.Key_Return)
    assert app.public.turn == 1


def test_the_strict_table_keeps_no_notes(app):
    app.open(three(show_misses=False))
    app.type("q")
    assert [row.misses for row in app.play.models.scores.rows] == ["", "", ""]
    app.type("x")
    assert [str(line.text) for line in app.play.models.log.rows] == ["Ben asked Ann for “X”. No."]


def test_a_double_click_and_a_held_key_ask_once(app):
    app.open(three())
    app.click(app.play.table.keyboard.keys["Q"], double=True)
    held = QKeyEvent(QEvent.Type.KeyPress, Key.Key_Q, PLAIN, "q", autorep=True)
    QApplication.sendEvent(app.window.windowHandle(), held)
    app.press(Key.Key_X, Qt.KeyboardModifier.ControlModifier)
    QApplication.sendEvent(
        app.window.windowHandle(), QKeyEvent(QEvent.Type.KeyPress, Key.Key_Dead_Acute, PLAIN)
    )
    assert app.public.misses == ("", "Q", "")


def test_a_run_of_letters_does_not_spill_into_the_next_turn(launch):
    app = launch(pace=replace(NO_PAUSES, handover=1000))
    app.open(three())
    app.type("qwxy")
    assert (app.public.turn, app.public.misses) == (1, ("", "Q", ""))


def test_the_score_waits_for_the_flip_and_a_key_only_finishes_it(launch):
    app = launch(speed=Speed.NORMAL)
    app.open(three())
    changes, models, view = [], app.play.models, app.play.table.board.racks[1][0]
    models.scores.dataChanged.connect(
        lambda: changes.append((models.scores.of(0).score, bool(view.rack.turning)))
    )
    app.type("b")
    app.until(lambda: app.play.animations.busy)
    app.type("q")
    assert (app.play.animations.busy, app.public.scores, app.public.misses) == (
        False,
        (5, 0, 0),
        ("", "", ""),
    )
    assert (5, False) in changes
    assert (5, True) not in changes


def test_a_key_closes_the_activity_card_and_does_nothing_else(launch):
    app = launch(pace=FOREVER)
    app.open(past_the_normal_cards(record_with("ZEBRA", "BANANA")))
    app.until(lambda: app.visible(ActivityDialog))
    face = app.visible(ActivityDialog)[0].face
    app.type("q")
    assert (app.visible(ActivityDialog), app.play.table.deck.face, app.public.number) == ([], face, 39)


def test_the_activity_card_closes_by_itself(launch):
    app = launch(pace=replace(NO_PAUSES, reading=0.1), speed=Speed.FAST)
    app.open(past_the_normal_cards(record_with("ZEBRA", "BANANA")))
    app.until(lambda: app.visible(ActivityDialog))
    app.until(lambda: not app.visible(ActivityDialog))
    assert app.play.table.deck.face


def test_a_shared_screen_asks_who_interrupts(app):
    record = three()
    find(record.game, 0, 1, "A")
    app.open(record)
    app.press(Key.Key_F2)
    assert isinstance(app.sheet, WhoSheet)
    app.type("3")
    assert isinstance(app.sheet, InterruptSheet)
    app.type("bnanx")
    app.press(Key.Key_Backspace)
    app.type("a")
    app.press(Key.Key_Return)
    app.until(lambda: app.sheet is None)
    assert app.public.scores == (10, 0, 150)


def test_backing_out_is_free_but_ends_buzzing_for_the_turn(app):
    app.open(record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False))
    app.click("Buzz · F2")
    app.click("Back out")
    app.press(Key.Key_F2)
    assert (app.sheet, app.public.scores, app.play.table.buzzer.isEnabled()) == (None, (0, 0), False)


def test_the_interrupt_dialog_closes_when_time_runs_out(launch):
    app = launch(pace=replace(NO_PAUSES, buzzer=0.1))
    app.open(record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False))
    app.press(Key.Key_F2)
    assert app.sheet
    app.until(lambda: "Time is up" in app.texts())
    app.type("nana")
    app.press(Key.Key_Return)
    assert (app.public.number, app.play.controls.asking.target) == (2, 1)


def test_a_guess_too_long_for_the_rack_cannot_be_sent(app):
    app.open(record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False))
    app.press(Key.Key_F2)
    app.type("bananas")
    app.press(Key.Key_Return)
    assert "“BANANAS” does not fit this rack." in app.texts()


def test_a_second_enter_does_not_lift_the_curtain(launch):
    app = launch(pace=replace(NO_PAUSES, handover=1000))
    app.open(three(table=TableOptions(owner_chooses=True)))
    app.type("b")
    app.press(Key.Key_Return)
    assert (app.on(CurtainScreen), secrets_on_show(app)) == (True, "")


def test_a_buzz_at_the_curtain_is_held_and_a_pause_drops_the_curtain_again(app):
    app.open(three(table=TableOptions(owner_chooses=True)))
    app.type("b")
    app.press(Key.Key_F2)
    assert "You guess once this card is up." in app.texts()
    app.press(Key.Key_Return)
    app.press(Key.Key_Escape)
    assert (app.on(CurtainScreen), secrets_on_show(app)) == (True, "")
    for key in (Key.Key_Escape, Key.Key_Return, Key.Key_Return):
        app.press(key)
    assert isinstance(app.sheet, WhoSheet)


@pytest.mark.parametrize(
    ("face", "typed", "names_blanks", "guess"),
    [
        ("?A????", "BNANA", True, "BANANA"),
        ("?A????", "BANANA", True, "BANANA"),
        ("??L????", "BALOON", True, "BALLOON"),
        ("??L????", "BALLOON", True, "BALLOON"),
        (".??B???", "ZEBRA.", True, ".ZEBRA."),
        ("????B????", "ZEBRA", False, "??ZEBRA??"),
        ("???A???", "PLANET", False, "?PLANET"),
        ("?????T", "CAT", False, "???CAT"),
        ("??A??E?", "GAR", True, ".GAR?E?"),
        ("??A??E?", "GAR", False, ".GAR?E?"),
        ("??A??E?", ".GRDN", True, ".GARDEN"),
        ("??LEP??NT", "ELEPHA", True, ".ELEPHANT"),
        ("??L??S", "ALOW", False, "ALLOWS"),
    ],
)
def test_a_guess_may_be_the_missing_cards_or_the_whole_word(face, typed, names_blanks, guess):
    assert fill_in(face, typed, names_blanks=names_blanks) == guess


@pytest.mark.parametrize(
    ("face", "typed", "rack"),
    [
        ("???B???", "ZEBRA", ".ZEBRA."),
        ("???B???", "ZEBRA.", ".ZEBRA."),
        ("..?????", "ZEBRA", "..ZEBRA"),
        ("???????", "ZEBRA", None),
        ("???A????", "BANANA", None),
        ("???Q???", "ZEBRA", None),
        ("?A?", "BANANA", None),
        (".????", "", None),
    ],
)
def test_blanks_are_put_round_a_word_only_where_it_has_one_place(face, typed, rack):
    assert with_its_blanks(face, typed) == rack


def test_a_lone_person_sees_only_their_own_word(app):
    app.open(three(computers=[1, 2]))
    assert secrets_on_show(app) == "ZEBRAS"


def test_a_curtain_guards_the_choice_of_a_card(app):
    app.open(three(table=TableOptions(owner_chooses=True)))
    app.type("b")
    assert (app.on(CurtainScreen), secrets_on_show(app)) == (True, "")
    app.click("Nobody else is looking")
    assert (secrets_on_show(app), app.public.phase) == ("BANANA", Phase.EXPOSE)
    app.click_card(1, 0, 1)
    assert (secrets_on_show(app), app.public.racks[1]) == ("", ("B?????",))


def test_a_peek_lasts_only_while_the_key_is_held(app):
    app.open(three())
    app.press(Key.Key_F3)
    rack = app.sheet.trays[0].rack
    QTest.keyPress(app.window.windowHandle(), Key.Key_2)
    assert rack.face == "BANANA"
    QTest.keyRelease(app.window.windowHandle(), Key.Key_2)
    assert rack.face == ""


def test_the_rules_pause_the_game_and_keep_its_keys(app):
    app.open(three())
    app.press(Key.Key_F1)
    app.type("q")
    assert (type(app.sheet), app.play.shown.paused) == (RulesSheet, True)
    app.press(Key.Key_Escape)
    assert (app.sheet, app.play.shown.paused, app.public.number) == (None, False, 3)
