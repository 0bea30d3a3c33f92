from PySide6.QtWidgets import QPushButton

from probe_desktop.storage.records import parse_record
from probe_desktop.storage.settings import ListChoice
from probe_desktop.storage.word_lists import WordLists
from tests.ui.driver import Key
from tests.ui.tables import start_table

SPELLINGS = ["NECESSARY", "RHYTHM", "SEPARATE"]


def choose_list(app, *, only, words=SPELLINGS):
    WordLists(app.data_folder).keep("en_US", "Week 3", words)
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
    assert app.play.shown.hands[0].racks[0].strip(".") == "RHYTHM"
    app.play_to_the_end()
    assert {len(word.cards) for words in app.public.words for word in words} == {len("NECESSARY")}
    assert {word.cards.strip(".") for words in app.public.words for word in words} <= set(SPELLINGS)


def test_the_padding_of_a_typed_word_can_be_taken_off(app):
    choose_list(app, only=True)
    app.set_table(None)
    app.click("Start")
    app.button("Pick from the list")
    app.type("separate")
    app.until(lambda: any("Blanks were added" in text for text in app.texts()))
    [less] = [b for b in app.visible(QPushButton) if b.accessibleName().startswith("Less") and b.isEnabled()]
    less.click()
    app.lay("")
    assert app.play.shown.hands[0].racks == ("SEPARATE",)


def test_a_lists_example_is_its_words_clue_at_the_table(app):
    WordLists(app.data_folder).keep("en_US", "Week 3", SPELLINGS, {}, {"RHYTHM": "Clap the rhythm."})
    app.navigator.context.settings.values.word_lists["en_US"] = ListChoice(("Week 3",), True)
    app.set_table(None)
    app.click("Start")
    app.lay("rhythm")
    assert app.window.page.evening.table.header.clue("RHYTHM") == "Clap the ___."


def test_words_that_the_rules_rule_out_are_named_and_the_rules_can_be_relaxed(app):
    choose_list(app, only=True, words=["OX", "PIZZAZZ"])
    app.set_table(None)
    app.click("Start")
    app.until(lambda: app.sheet)
    assert any(text.startswith("These cannot be laid: OX, PIZZAZZ (2 words)") for text in app.texts())
    assert "Play without them" not in [button.text() for button in app.visible(QPushButton)]
    app.click("Relax the rules")
    app.lay("ox")
    assert (app.public.rules.min_letters, app.public.rules.letter_limits) == (2, False)


def test_a_list_is_played_from_its_page_with_its_meanings_and_without_its_short_words(app):
    WordLists(app.data_folder).keep("en_US", "Beasts", ["OX", "OKAPI"], {"OKAPI": "a shy beast"})
    app.navigator.open_words()
    app.window.page.lists.setFocus()
    app.press(Key.Key_Down)
    app.until(lambda: app.window.page.words.source.rows)
    app.click("Play this list")
    assert any("Beasts" in text for text in app.texts())
    app.press(Key.Key_Return)
    app.click("Play without them")
    app.lay("okapi")
    header = app.window.page.evening.table.header
    assert (header.rules.min_letters, header.table.only_words) == (4, True)
    app.wait_for_turn()
    app.press(Key.Key_F8)
    assert app.sheet.words.source.index(0).data() == "OKAPI: a shy beast"


def test_a_hint_knows_the_list(app):
    choose_list(app, only=True, words=["RHYTHM"])
    app.set_table(None)
    app.click("Start")
    app.lay("rhythm")
    app.wait_for_turn()
    app.press(Key.Key_F5)
    app.until(lambda: any("RHYTHM" in text or "100%" in text for text in app.texts()))


def test_a_refused_word_is_added_to_the_dictionary_and_laid_in_that_game(app):
    app.click("Play the computer")
    app.button("Suggest a word")
    app.type("florbin")
    app.click("Add to our dictionary")
    app.until(lambda: app.button("Lay it face down").isEnabled())
    app.lay("")
    evening = app.window.page.evening
    assert WordLists(app.data_folder).household("en_US") == ("FLORBIN",)
    assert parse_record(evening.table.record.to_bytes(), "").game.hand(
        app.play.shown.hands[0].player
    ).racks == ("FLORBIN",)
    assert evening.table.header.table.words == ""  # guests are sent the header
    assert evening.plan.header().referee().judge("florbin").ok


def test_a_guest_cannot_add_to_the_hosts_dictionary(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    host.click("Start")
    guest.button("Suggest a word")
    guest.type("zebar")
    guest.button("zebra")
    assert "Add to our dictionary" not in [button.text() for button in guest.visible(QPushButton)]


def test_a_guest_can_lay_a_household_word_and_is_sent_none(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    for word in ("QUIDDITCH", "FLORBIN"):
        WordLists(host.data_folder).add_to_household("en_US", word)
    host.click("Start")
    guest.button("Suggest a word")
    guest.type("quidditch")
    guest.click("Try the host’s dictionary")
    guest.until(lambda: guest.play.shown.hands[0].racks == ("QUIDDITCH",))
    assert "FLORBIN" not in repr(guest.window.page.guest.seat.began)
