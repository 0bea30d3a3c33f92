"""Other systems' keyboards, as Qt reports them. tests/desktops tries real X11 layouts."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QTextBrowser

from probe_desktop.paths import RESOURCES
from probe_desktop.storage.settings import Speed
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.ui.board.interrupt_sheet import InterruptSheet
from probe_desktop.ui.kit import commands, key_presses
from probe_desktop.ui.kit.commands import Command
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.play.activity_dialog import ActivityDialog
from tests.support import find, past_the_normal_cards, record_with
from tests.ui.driver import PLAIN, Key

ALT, CTRL = Qt.KeyboardModifier.AltModifier, Qt.KeyboardModifier.ControlModifier


def three():
    return record_with("ZEBRAS", "BANANA", ".LEVEL", activity_deck=False)


def press(app, text, modifiers=PLAIN, *, scan_code=0, virtual_key=0):
    event = QKeyEvent(QEvent.Type.KeyPress, Key.Key_unknown, modifiers, scan_code, virtual_key, 0, text)
    QApplication.sendEvent(app.window.windowHandle(), event)


@pytest.mark.parametrize(
    ("system", "code"),
    [("linux", {"scan_code": 11}), ("win32", {"scan_code": 3}), ("darwin", {"virtual_key": 19})],
)
def test_azertys_second_key_is_a_digit_wherever_digits_pick(app, monkeypatch, system, code):
    monkeypatch.setattr(key_presses, "SYSTEM", system)
    record = three()
    find(record.game, 0, 1, "A")
    app.open(record)
    number = app.public.number
    app.type("3")
    press(app, "é", **code)
    assert (app.play.controls.asking.target, app.public.number) == (1, number)
    app.press(Key.Key_F3)
    press(app, "é", **code)
    assert app.sheet.trays[0].rack.face == "BANANA"
    app.press(Key.Key_Escape)
    app.press(Key.Key_F2)
    press(app, "é", **code)
    assert app.sheet.windowTitle() == "Ben: Guess the word"
    press(app, "é", **code)
    assert app.sheet.tray.rack.face.startswith("E")


@pytest.mark.parametrize(
    ("system", "modifiers", "text", "asked"),
    [
        ("darwin", ALT, "ç", "C"),
        ("darwin", CTRL, "c", ""),
        ("win32", CTRL | ALT, "ć", "C"),
        ("win32", CTRL | ALT, "C", ""),
        ("win32", ALT, "ç", ""),
        ("linux", ALT, "c", ""),
    ],
)
def test_option_and_altgr_type_letters_and_commands_do_not(app, monkeypatch, system, modifiers, text, asked):
    monkeypatch.setattr(key_presses, "SYSTEM", system)
    app.open(three())
    press(app, text, modifiers)
    assert app.public.misses[1] == asked


def test_a_letter_of_two_cards_selects_the_first(app):
    app.open(three())
    app.type("ß")
    assert "Ann: Press Enter to ask Ben for “S”." in app.texts()


@pytest.mark.parametrize("letter", "фλשあ")
def test_a_letter_of_another_script_is_explained(app, letter):
    advice = f"“{letter}” has no card. Switch to a Latin keyboard layout, or click a key."
    app.open(record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False))
    app.type(letter)
    assert (advice in app.texts(), app.public.number) == (True, 2)
    app.press(Key.Key_F2)
    app.type(letter)
    assert advice in app.texts()


def test_every_f_key_has_another_and_the_rules_name_both(app):
    keys = [key for command in Command for key in command.keys]
    assert len(keys) == len(set(keys))
    with_f_keys = [command.keys for command in Command if command.keys and command.keys[0].startswith("F")]
    for page in (RESOURCES / "help").glob("rules*.md"):
        text = page.read_text(encoding="utf-8").replace("Strg", "Ctrl")
        assert all(f"**{f_key}**" in text and f"**{other}**" in text for f_key, other in with_f_keys)
    app.open(three())
    for other, title in {"Ctrl+R": "How to play", "Ctrl+L": "Everyone else, look away"}.items():
        QTest.keySequence(app.window.windowHandle(), QKeySequence(other))
        assert app.sheet.windowTitle() == title
        app.press(Key.Key_Escape)


def test_a_mac_is_told_its_own_keys(launch, monkeypatch):
    monkeypatch.setattr(commands, "ON_A_MAC", True)
    app = launch()
    app.open(record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False))
    assert app.button("Hint · ⌘G")
    assert tr("Press Enter to ask {name} for a blank.", name="F2 Enter") == (
        "Press Return to ask F2 Enter for a blank."
    )
    app.press(Key.Key_R, CTRL)
    rules = app.visible(QTextBrowser)[0].toPlainText()
    assert ("F2 or ⌘I" in rules, "Ctrl" in rules, "Enter" in rules) == (True, False, False)
    app.press(Key.Key_Escape)
    app.press(Key.Key_I, CTRL)
    assert isinstance(app.sheet, InterruptSheet)
    app.press(Key.Key_W, CTRL)
    assert not app.window.isVisible()


PICKS = {
    "digit": lambda app: app.type("3"),
    "arrow": lambda app: app.press(Key.Key_Down),
    "click": lambda app: app.click_card(2, 0, 12),
}


@pytest.mark.parametrize("pick", PICKS)
def test_a_rack_picked_during_a_flip_gets_the_next_letter(launch, pick):
    app = launch(speed=Speed.NORMAL, pace=replace(NO_PAUSES, reading=1000, expose=0.2))
    app.open(three())
    app.type("b")
    app.until(lambda: app.play.animations.busy)
    PICKS[pick](app)
    app.until(lambda: app.play.animations.finish() or app.play.controls.asking.target is not None)
    app.type("q")
    app.play.animations.finish()
    assert app.public.misses == ("", "", "Q")


@pytest.mark.parametrize("pick", PICKS)
def test_a_rack_can_be_picked_while_the_activity_card_shows(launch, pick):
    app = launch(pace=replace(NO_PAUSES, reading=1000))
    app.open(past_the_normal_cards(record_with("ZEBRAS", "BANANA", ".LEVEL", computers=[1, 2])))
    app.until(lambda: app.visible(ActivityDialog))
    PICKS[pick](app)
    app.until(lambda: app.play.animations.finish() or app.play.controls.asking.target is not None)
    assert app.play.controls.asking.target == 2


def test_the_top_row_picks_each_of_six_players(app, monkeypatch):
    monkeypatch.setattr(key_presses, "SYSTEM", "linux")
    app.open(record_with(*["ZEBRA"] * 6, activity_deck=False))
    targets = []
    for scan_code, text in reversed(list(enumerate("é\"'(-è", 11))):
        press(app, text, scan_code=scan_code)
        targets.append(app.play.controls.asking.target)
    assert (targets, app.public.number) == ([1, 5, 4, 3, 2, 1], 6)
