from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton

from probe_desktop.game.engine import Game
from probe_desktop.storage.header import Header, Player, TableOptions
from probe_desktop.storage.records import Record
from probe_desktop.ui.laying.screen import LayScreen
from tests.support import ENGLISH
from tests.ui.driver import Key


def test_a_misspelling_is_refused_with_spellings_to_click(app):
    app.play_alone()
    app.type("zebar")
    app.press(Key.Key_Return)
    app.button("zebra")
    assert app.on(LayScreen)
    assert "Not in the dictionary." in app.texts()
    assert "Insist on my word" not in [button.text() for button in app.visible(QAbstractButton)]
    app.click("zebra")
    app.click("More: Blanks before")
    app.click("More: Blanks after")
    app.click("More: Blanks after")
    assert app.play.page.tray.rack.face == ".ZEBRA.."


def test_a_suggested_word_can_be_laid(app):
    app.play_alone()
    app.click("Suggest a word")
    app.until(app.button("Lay it face down").isEnabled)
    word = app.play.page.tray.rack.face
    app.click("Lay it face down")
    app.until(lambda: not app.on(LayScreen))
    assert app.play.shown.hands[0].racks == (word,)


def test_too_many_blanks_are_explained(app):
    app.play_alone()
    app.type("...jinx...")
    app.until(lambda: "Too many blanks: this game allows 5." in app.texts())
    assert not app.button("Lay it face down").isEnabled()


def test_a_word_insisted_on_is_marked_at_the_end(app):
    app.set_table(None)
    app.change_rules("May insist on unlisted words")
    app.click("Start")
    app.type("quidditch")
    app.click("Insist on my word")
    app.play_to_the_end()
    assert "Insisted on: not in the dictionary" in app.texts()


def test_no_click_stops_the_typing(app):
    app.play_alone()
    page = app.play.page
    for target, point in ((page.tray, None), (page, QPoint(5, 5)), (page.status, None)):
        app.click(target, point)
        app.type("a")
    assert page.field.text() == "aaa"


def lay_against_the_clock(app, typed):
    header = Header(players=(Player("Ann"), Player("Ben", "easy")), table=TableOptions(turn_seconds=15))
    app.open(Record(header, Game(2, header.rules, ENGLISH.alphabet)))
    app.until(lambda: app.on(LayScreen))
    app.type(typed)
    app.until(lambda: app.play.shown.hands[0].racks)
    return app.play.shown.hands[0].racks[0]


def test_a_time_out_keeps_a_good_typed_word(app, monkeypatch):
    monkeypatch.setattr("probe_desktop.table.turn_timer._LAYING_FACTOR", 0.3)
    assert lay_against_the_clock(app, ".quixotic") == ".QUIXOTIC"


def test_a_time_out_replaces_what_is_no_word(app, monkeypatch):
    monkeypatch.setattr("probe_desktop.table.turn_timer._LAYING_FACTOR", 0.15)
    assert "QXZ" not in lay_against_the_clock(app, "qxzzy")


def test_leaving_before_a_word_is_laid_leaves_no_save(app):
    app.play_alone()
    app.until(lambda: app.public.number == 1)  # the computer's word
    assert list(app.data_folder.rglob("*.probe"))
    app.click("Leave")
    assert list(app.data_folder.rglob("*.probe")) == []
