"""The evening's screens in the longer languages, with the largest text in the smallest window."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest

from probe_desktop.ui.kit.controls.basic import Button
from probe_desktop.ui.kit.translation import native_name
from tests.ui.driver import Key
from tests.ui.test_translations import catalogue


def cut_short(app):
    QTest.qWait(1)
    window = app.window.rect()
    return [
        button.text()
        for button in app.visible(Button)
        if button.width() < button.sizeHint().width()
        or not window.contains(QRect(button.mapTo(app.window, QPoint()), button.size()))
    ]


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
    click("Done", "Play together", "Let others join", *["+ Computer"] * 2, "Rules…")
    app.sheet.form.rounds.number.setValue(2)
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
