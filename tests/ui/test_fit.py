"""The evening's screens in the longer languages, with the largest text in the smallest window."""

import pytest
from msgspec.structs import replace

from probe_desktop.storage.header import Player
from probe_desktop.storage.records import Record
from probe_desktop.ui.kit.translation import native_name
from tests.catalogues import catalogue
from tests.support import record_with
from tests.ui.driver import Key
from tests.ui.looking import cut_short
from tests.ui.tables import set_rounds


@pytest.mark.parametrize("code", ["de", "es", "fr"])
@pytest.mark.usefixtures("english_afterwards")
def test_no_button_is_cut_short(app, code):
    words, cut = catalogue(code), []

    def click(*buttons):
        for button in buttons:
            app.click(words[button])
            cut.extend(cut_short(app))

    for button in ("Settings", "Larger", native_name(code)):
        app.click(button)
    click("Done", "Words", "Back", "Alone", "Back", "Together", "All at this computer", "Let others join")
    set_rounds(app, 2)
    click(*["+ Computer"] * 2, "More rules…")
    click("Done", "Start")
    for way_on in (words["Round {number}"].format(number=2), words["And the champion is…"]):
        app.lay("restaurant" if code != "es" else "restaurante")
        app.wait_for_turn()
        app.press(Key.Key_Escape)
        click("Seats", "Back to the table", "Play on")
        app.play_to_the_end()
        cut.extend(cut_short(app))
        app.click(way_on)
    assert set(cut + cut_short(app)) == set()


@pytest.mark.parametrize("code", ["de", "es", "fr"])
@pytest.mark.usefixtures("english_afterwards")
def test_the_lesson_finds_two_copies_and_its_lines_fit(app, code):
    for button in ("Settings", "Larger", native_name(code), catalogue(code)["Done"]):
        app.click(button)
    app.navigator.start_lesson()
    advice, told = app.window.page.advice, set()
    app.lay("restaurant" if code != "es" else "restaurante")
    for card in "ees.":
        app.wait_for_turn()
        app.type(card)
        app.press(Key.Key_Return)
        app.wait_for_turn()
        if app.play.controls.choosing.confirm():
            app.until(lambda: app.play.controls.asking.target)
        told.add(advice.text())
        assert advice.heightForWidth(advice.width()) <= advice.height()
    assert (len(told), app.public.racks[1][0].count("E")) == (4, 2)
    assert "50" in advice.text() and "F2" in advice.text()


@pytest.mark.parametrize("code", ["de", "es", "fr"])
@pytest.mark.usefixtures("english_afterwards")
def test_six_long_names_and_a_juniors_hints_fit(app, code):
    for button in ("Settings", "Larger", native_name(code), catalogue(code)["Done"]):
        app.click(button)
    record = record_with(*["QUIXOTICALLY"] * 6, juniors=(0,), activity_deck=False)
    players = tuple(Player(f"Great-aunt Wilhelmina {number}") for number in range(6))
    app.open(Record(replace(record.header, players=players), record.game))
    assert app.play.table.hint.text() not in cut_short(app)
    app.type("e")
    ask = app.button(catalogue(code)["Ask"])
    assert cut_short(app) == [] and ask.height() >= ask.sizeHint().height()
    for key in (Key.Key_F3, Key.Key_Escape, Key.Key_F2, Key.Key_2):
        app.press(key)
        assert not app.sheet or cut_short(app) == []
