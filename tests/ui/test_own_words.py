import pytest

from probe_desktop.storage.word_lists import WordLists
from probe_desktop.ui.words.lists_sheet import ListsSheet
from probe_desktop.ui.words.screen import OwnWordsScreen
from tests.storage.stored_lists import list_contents, list_names
from tests.support import EXAMPLES
from tests.ui.driver import Key

EN = "en_US"


@pytest.fixture
def lists(data_folder):
    return WordLists(data_folder)


@pytest.fixture
def screen(app):
    app.window.show_page(OwnWordsScreen(app.navigator.context, EN))
    return app.window.page


@pytest.fixture
def bring(app, screen, tmp_path):
    def bring(data):
        (tmp_path / "Zoo.csv").write_bytes(data)
        screen.import_file(str(tmp_path / "Zoo.csv"))
        app.until(lambda: not app.sheet.preview.bar.busy)
        return app.sheet.preview

    return bring


def test_a_household_word_is_added_and_removed_by_keyboard(app, screen, lists, qtbot):
    app.type("zorp")
    app.press(Key.Key_Return)
    app.until(lambda: screen.words.current == "ZORP")
    app.type("r2d2")
    app.press(Key.Key_Return)
    assert "There is no card for “2”." in app.texts()
    assert lists.household(EN) == ("ZORP",)
    for key in (Key.Key_Tab, Key.Key_Tab, Key.Key_Delete):
        app.press(key)
    app.until(lambda: not screen.words.source.rows)
    assert lists.household(EN) == ()
    with qtbot.waitSignal(screen.closed):
        app.press(Key.Key_Escape)


def test_an_import_is_shown_then_named_kept_and_removed(app, screen, bring, lists, checked_models):
    sheet = bring(b"okapi\nsea lion\nemu\n")
    assert sheet.taken.source.rows == ["OKAPI", "EMU"]
    assert sheet.skipped.source.index(0).data() == "Line 2: sea lion. More than one word."
    assert "_SkippedModel" in checked_models
    assert list_names(lists, EN) == []
    app.type("week 3")
    app.press(Key.Key_Return)
    app.until(lambda: screen.words.source.rows == ["OKAPI", "EMU"])
    assert list_contents(lists, EN, "week 3").words == ("OKAPI", "EMU")
    app.press(Key.Key_Delete)
    app.click("Remove")
    app.until(lambda: not any(stored.name == "week 3" for stored in screen.lists.source.rows))
    assert list_names(lists, EN) == []


def test_the_person_picks_the_column_of_an_unclear_table(app, bring):
    sheet = bring(b"Animal,Colour\ncat,black\ndog,brown\n")
    assert not app.button("Keep the list").isEnabled()
    app.press(Key.Key_Return)
    app.until(lambda: sheet.taken.source.rows == ["CAT", "DOG"])
    app.press(Key.Key_Right)
    app.until(lambda: sheet.taken.source.rows == ["BLACK", "BROWN"])
    app.click("The first row is a heading")
    app.until(lambda: sheet.taken.source.rows == ["COLOUR", "BLACK", "BROWN"])


def test_the_person_says_where_on_a_line_the_words_are(app, bring):
    sheet = bring(b"cat small pet\ndog big pal\n")
    assert "Where on each line are the list’s words?" in app.texts()
    app.press(Key.Key_Return)
    for words in ("CAT DOG", "PET PAL", "CAT SMALL PET DOG BIG PAL"):
        app.until(lambda words=words: sheet.taken.source.rows == words.split())
        app.press(Key.Key_Right)


def test_words_that_the_dictionary_lacks_are_marked_in_words(app, bring):
    sheet = bring("zebra\rzorp - a noise\rpurée\r".encode("mac-roman"))  # which garbles the accent
    assert [sheet.taken.source.index(row).data() for row in range(3)] == [
        "ZEBRA",
        "ZORP, not in the dictionary: a noise",
        "PURZE, not in the dictionary",
    ]
    note = "Not in the dictionary, and marked with “?”: ZORP, PURZE (2 in all)."
    assert note in app.texts()
    assert sheet.taken.accessibleDescription() == note


def test_the_person_picks_another_column_of_meanings_by_keyboard(app, bring):
    sheet = bring(b"Word,Sound,Note\ncat,a mew,a small pet\ndog,a bark,a loyal pal\n")
    assert sheet.contents.meanings == {}
    sheet.skipped.setFocus()
    for key in (Key.Key_Tab, Key.Key_Tab, Key.Key_Right, Key.Key_Right):
        app.press(key)
    app.until(lambda: sheet.contents.meanings == {"CAT": "a small pet", "DOG": "a loyal pal"})


def test_an_answer_holds_while_the_person_goes_on_typing(app, screen):
    app.click("Type or paste a list…")
    app.type("cat dog hen")
    app.until(lambda: "Where on each line are the list’s words?" in app.texts())
    sheet = app.sheet.preview
    sheet.skipped.setFocus()
    for key in (Key.Key_Tab, Key.Key_End):
        app.press(key)
    app.until(lambda: sheet.contents.words == ("CAT", "DOG", "HEN"))
    app.sheet.text.appendPlainText("owl fox")
    app.until(lambda: sheet.contents.words == ("CAT", "DOG", "HEN", "OWL", "FOX"))


def test_a_refused_file_or_a_taken_name_changes_nothing(app, bring, lists):
    lists.keep(EN, "Zoo", ["EMU"])
    bring(b"PK\x03\x04")
    assert any("not a plain text file" in text for text in app.texts())
    app.press(Key.Key_Return)
    app.press(Key.Key_Escape)
    bring(b"okapi")
    app.press(Key.Key_Return)
    assert "Replace the list?" in app.texts()
    app.press(Key.Key_Return)
    assert list_contents(lists, EN, "Zoo").words == ("EMU",)


def test_the_person_picks_a_workbooks_sheet_and_may_drop_its_meanings(app, bring, lists):
    sheet = bring((EXAMPLES / "word-list.ods").read_bytes())
    assert "This workbook has several sheets. Which is the list?" in app.texts()
    app.press(Key.Key_Return)
    app.until(lambda: sheet.taken.source.rows == ["CAFE", "ZORP", "QUIDDITCH"])
    assert sheet.taken.source.index(0).data() == "CAFE: a place for tea, and cake"
    app.click("Keep the meanings")
    app.click("Keep the list")
    app.until(lambda: not app.sheet)
    assert list_contents(lists, EN, "Zoo") == (("CAFE", "ZORP", "QUIDDITCH"), {}, {})


def keep_as(app, name):
    app.sheet.name.setText(name)
    app.until(lambda: app.sheet.preview.contents.words)
    app.click("Keep the list")
    app.until(lambda: not app.sheet)


def test_a_list_is_typed_then_edited_and_renamed(app, screen, lists):
    app.click("Type or paste a list…")
    app.type("okapi - a shy beast, with stripes")
    app.press(Key.Key_Return)
    app.type("emu")
    app.press(Key.Key_Escape)
    assert "What you typed has not been kept." in app.texts()
    app.press(Key.Key_Escape)
    keep_as(app, "Zoo")
    app.until(lambda: screen.words.source.rows == ["OKAPI", "EMU"])
    app.click("Edit")
    app.sheet.text.appendPlainText("yak: an ox")
    keep_as(app, "Week 3")
    meanings = {"OKAPI": "a shy beast, with stripes", "YAK": "an ox"}
    assert (list_names(lists, EN), list_contents(lists, EN, "Week 3")) == (
        ["Week 3"],
        (("OKAPI", "EMU", "YAK"), meanings, {}),
    )


@pytest.mark.parametrize(
    "meanings",
    [
        {},
        {"TERM": "a word: or, a time, span"},
        dict.fromkeys(["CAT", "DOG"], "pet, pal, chum"),
        {"WORD": "mot"},
    ],
)
def test_editing_changes_nothing_by_itself(app, screen, lists, meanings):
    words = ("WORD", "TERM", "NOTE", "MEANING", "CAT", "DOG")
    lists.keep(EN, "Odd", words, meanings, examples := {"DOG": "The dog barked."})
    screen._refresh("Odd")
    app.until(lambda: screen.words.source.rows)
    app.click("Edit")
    keep_as(app, "Odd")
    assert list_contents(lists, EN, "Odd") == (words, meanings, examples)


def test_a_table_chooses_its_lists_by_keyboard(app, lists):
    lists.keep(EN, "Birds", ["EMU"])
    lists.keep(EN, "Zoo", ["OKAPI"])
    answers, context = [], app.navigator.context
    context.sheets.open(
        ListsSheet(context, EN, ("Zoo", "Gone"), False, lambda *answer: answers.append(answer))
    )
    app.press(Key.Key_Space)
    app.click("Only these words")
    app.click("Done")
    context.sheets.open(ListsSheet(context, EN, ("Gone",), True, lambda *answer: answers.append(answer)))
    app.click("Done")
    assert answers == [(("Birds", "Zoo"), True), ((), False)]
