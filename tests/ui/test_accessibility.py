import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QColor, QInputMethodEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QApplication, QLineEdit

from probe_desktop.game.moves import Lay
from probe_desktop.game.rules import Rules
from probe_desktop.storage.header import Header, Player, TableOptions
from probe_desktop.storage.records import Record
from probe_desktop.storage.settings import Theme
from probe_desktop.ui.kit.theme.appearance import PALETTES, system_theme
from probe_desktop.ui.results.screen import ResultsScreen
from probe_desktop.words.language import load_language
from tests.support import record_with
from tests.ui.driver import PLAIN, Key
from tests.ui.looking import ScreenReader, tab_to

GROUNDS = ["felt", "felt_edge", "panel", "tray"]
TEXT_ON = {
    "text": [*GROUNDS, "raised", "hover"],
    **dict.fromkeys(["muted", "accent", "good", "bad"], GROUNDS),
    "on_accent": ["accent", "accent_hover"],
    "on_alarm": ["alarm"],
    "ink": ["card", "key", "pencilled"],
    "red_ink": ["card"],
    "deck": ["card"],
}


def contrast(*colours):
    def luminance(colour):
        linear = [
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]
        ]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("theme", Theme)
def test_text_meets_wcag_aa_and_badges_stand_out(theme):
    colours = PALETTES[theme]._asdict()
    ratios = {
        (text, on): contrast(colours[text], colours[on])
        for text, grounds in TEXT_ON.items()
        for on in grounds
    }
    assert {pair: ratio for pair, ratio in ratios.items() if ratio < 4.5} == {}
    assert min(contrast(badge, colours["panel"]) for badge in colours["badges"]) >= 3
    assert contrast("black", "white") == pytest.approx(21)


def test_the_theme_follows_the_system():
    plain, high = Qt.ContrastPreference.NoPreference, Qt.ContrastPreference.HighContrast
    assert system_theme(Qt.ColorScheme.Light, plain) is Theme.LIGHT
    assert system_theme(Qt.ColorScheme.Dark, plain) is Theme.DARK
    assert system_theme(Qt.ColorScheme.Light, high) is Theme.HIGH_CONTRAST


def test_colours_and_text_size_apply_at_once_and_are_kept(launch):
    app = launch()
    height = app.button("History").fontMetrics().height()
    for button in ("Settings", "High contrast", "Larger", "Done"):
        app.click(button)
    for window in (app, launch()):
        assert window.window.look.palette is PALETTES[Theme.HIGH_CONTRAST]
        assert window.button("History").fontMetrics().height() > height


@pytest.mark.parametrize(
    ("language", "word", "cards"),
    [
        ("en_US", "café.", "CAFE."),
        ("fr_FR", "cœur", "COEUR"),
        ("es_ES", "mañana", "MAÑANA"),
        ("de_DE", "größe", "GRÖSSE"),
    ],
)
def test_a_whole_game_by_keyboard_alone(app, language, word, cards):
    for button in ("Together", "All at this computer", "+ Computer", "More rules…"):
        tab_to(app, button)
        app.press(Key.Key_Return)
    tab_to(app, "English")
    while app.sheet.form.language != language:
        app.press(Key.Key_Left if language < app.sheet.form.language else Key.Key_Right)
    app.press(Key.Key_Escape)
    tab_to(app, "Start")
    app.press(Key.Key_Return)
    app.lay(word)
    assert "".join(app.play.table.keyboard.keys) == load_language(language).alphabet.cards
    app.play_to_the_end(mouse=False)
    assert cards in [word.cards for words in app.public.words for word in words]
    tab_to(app, "Home")


def test_a_composed_letter_is_only_selected(app):
    record = Record.new(
        Header(language="es_ES", players=(Player("a"), Player("b")), rules=Rules(activity_deck=False))
    )
    for player in (0, 1):
        record.game.apply(Lay(player, "CASA"))
    app.open(record)
    composed = QInputMethodEvent()
    composed.setCommitString("ñ")
    QApplication.sendEvent(QApplication.focusWidget(), composed)
    assert (app.play.controls.asking.selected, app.public.number) == ("Ñ", 2)
    app.press(Key.Key_Return)
    assert app.public.misses == ("", "Ñ")

    app.press(Key.Key_Tab)
    QTest.sendKeyEvent(QTest.KeyAction.Click, app.window.windowHandle(), Key.Key_Dead_Tilde, "", PLAIN)
    app.type("n")
    assert (app.play.controls.asking.selected, app.public.number) == ("Ñ", 3)


@pytest.mark.parametrize(
    "way",
    [
        "Together",
        "Together, With phones",
        "Together, All at this computer",
        "Together, All at this computer, Let others join",
        "Together, All at this computer, More rules…",
        "Together, All at this computer, Ann",
        "Together, All at this computer, + Computer, Tilda",
        "Alone",
        "Learn",
        "Together, Join another table",
        "Settings",
        "Alone, Play",
        "History",
        "Words",
    ],
)
def test_every_control_has_a_name(app, way):
    for button in way.split(", "):
        (app.open_person if button in ("Ann", "Tilda") else app.click)(button)
    controls = [
        widget for kind in (QAbstractButton, QLineEdit, QAbstractItemView) for widget in app.visible(kind)
    ]
    names = [QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name) for widget in controls]
    assert controls
    assert [
        widget for widget, name in zip(controls, names, strict=True) if not name and not widget.objectName()
    ] == []


def test_a_game_can_be_followed_and_played_through_the_accessibility_interface(app):
    app.open(
        record_with(
            "ZEBRA", "JINX", computers=[1], activity_deck=False, table=TableOptions(owner_chooses=False)
        )
    )
    reader = ScreenReader(app.window)
    assert reader.said(reader.named("Ann, rack 1"))[1:4] == [
        "slot 1, 5 points, hidden",
        "slot 2, 10 points, hidden",
        "slot 3, 15 points, hidden",
    ]
    assert not re.search("ZEBRA|JINX|points, [A-Z]", " ".join(reader.said()))
    for slot, letter in enumerate("JINX", 1):
        app.until(lambda: "Ask Ben for a letter." in reader.said())
        reader.press(letter)
        app.until(
            lambda letter=letter: (
                any(f"Ann asked Ben for “{letter}”. Yes! +" in line for line in reader.said())
                or app.on(ResultsScreen)
            )
        )
        if slot < 4:
            assert reader.said(reader.named("Ben, rack 1"))[slot].endswith(f"points, {letter}")
            assert f"Ann has {(5, 15, 30)[slot - 1]} points." in reader.said(reader.named("Scores"))
    app.until(lambda: "Ben: JINX" in reader.said())
    assert any("win" in line for line in reader.said())


def test_moves_racks_and_scores_are_announced(app, monkeypatch):
    """As to any reader but an old Orca, which tests/desktops listens to."""
    heard = []
    monkeypatch.delenv("DBUS_SESSION_BUS_ADDRESS", raising=False)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(QAccessible, "updateAccessibility", lambda event: heard.append(event.message()))
    app.open(record_with("ZEBRA", "JINX", activity_deck=False))
    app.type("i")
    app.wait_for_turn()
    app.press(Key.Key_F6)
    app.press(Key.Key_F7)
    app.until(lambda: heard and heard[-1].endswith("hidden"))
    speech = " ".join(heard)
    assert (
        speech.count(
            "Ann asked Ben for “I”. Yes! Ben turned up “I” in slot 2. Ann gets 10 points for that card."
        )
        == 1
    )
    assert speech.endswith("Ann has 10 points. Ben has 0 points. Ben has 0 points. hidden, I, hidden, hidden")
    assert app.window.accessibleName() == ""


def test_a_field_keeps_to_its_length(app):
    app.play_alone()
    app.type("a" * 40)
    assert app.play.page.field.text() == "a" * 36


def test_sounds_follow_the_game_unless_muted(app, monkeypatch):
    played = []
    monkeypatch.setattr(
        app.navigator.context.speaker, "play", lambda sound, volume: played.append(sound.value)
    )
    app.open(record_with("ZEBRA", "JINX", activity_deck=False))
    app.type("i")
    app.wait_for_turn()
    app.type("q")
    app.navigator.context.settings.values.volume = 0
    app.type("q")
    assert played == ["flip", "no"]


def test_the_time_to_interrupt_can_be_lengthened(app):
    for button in ("Settings", "120 s", "Done"):
        app.click(button)
    app.open(record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False))
    app.press(Key.Key_F2)
    assert app.play.shown.floor.seconds_left == 120
