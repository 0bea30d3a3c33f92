from probe_desktop.storage.settings import ListChoice
from probe_desktop.storage.word_lists import WordLists
from tests.ui.driver import Key
from tests.ui.test_network import start_table

SPELLINGS = ["NECESSARY", "RHYTHM", "SEPARATE"]


def choose_list(app, *, only):
    WordLists(app.data_folder).keep("en_US", "Week 3", SPELLINGS)
    app.navigator.context.settings.values.word_lists["en_US"] = ListChoice(("Week 3",), only)


def test_a_household_word_can_be_laid(app):
    WordLists(app.data_folder).add_to_household("en_US", "QUIDDITCH")
    app.click("Play the computer")
    app.lay("quidditch")
    assert app.play.shown.hands[0].racks == ("QUIDDITCH",)


def test_everyone_lays_from_a_list_that_is_the_only_source(app):
    choose_list(app, only=True)
    app.set_table(None)
    app.click("Start")
    app.button("Pick from the list")
    app.type("zebra")
    app.until(lambda: "Not in this table’s word list." in app.texts())
    app.click("Pick from the list")
    app.until(lambda: app.sheet)
    app.press(Key.Key_Down)
    app.press(Key.Key_Return)
    app.lay("")
    assert app.play.shown.hands[0].racks == ("RHYTHM",)
    app.play_to_the_end()
    assert {word.cards.strip(".") for words in app.public.words for word in words} <= set(SPELLINGS)


def test_a_list_with_nothing_to_lay_is_explained(app):
    choose_list(app, only=True)
    app.set_table(None)
    app.click("Rules…")
    app.sheet.form.steppers["min_letters"].number.setValue(12)
    app.click("Done")
    app.click("Start")
    app.until(lambda: app.sheet)
    assert "No word in these lists can be laid under these rules." in app.texts()


def test_guests_receive_the_tables_words(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    WordLists(host.data_folder).add_to_household("en_US", "QUIDDITCH")
    host.click("Start")
    guest.lay("quidditch")
    assert guest.play.shown.hands[0].racks == ("QUIDDITCH",)
