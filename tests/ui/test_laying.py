from PySide6.QtWidgets import QAbstractButton

from probe_desktop.ui.laying.screen import LayScreen
from tests.ui.driver import Key


def test_a_misspelling_is_refused_with_spellings_to_click(app):
    app.click("Play the computer")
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
    app.click("Play the computer")
    app.click("Suggest a word")
    app.until(app.button("Lay it face down").isEnabled)
    word = app.play.page.tray.rack.face
    app.click("Lay it face down")
    app.until(lambda: not app.on(LayScreen))
    assert app.play.shown.hands[0].racks == (word,)


def test_too_many_blanks_are_explained(app):
    app.click("Play the computer")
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
