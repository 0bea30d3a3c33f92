import os
import re
from datetime import datetime, time, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLabel

from probe_desktop.puzzle import daily
from probe_desktop.storage.puzzles import Progress, PuzzleFiles
from probe_desktop.storage.settings import Speed
from probe_desktop.storage.word_lists import WordLists
from probe_desktop.ui.home.screen import HomeScreen
from probe_desktop.ui.kit.translation import native_name
from probe_desktop.ui.puzzle.screen import PuzzleScreen
from probe_desktop.ui.review.moments import Advice
from probe_desktop.words.language import load_language
from probe_desktop.words.meanings import clue_of, meaning_of
from tests.catalogues import catalogue
from tests.puzzles import DAY, absent_from, set_clock
from tests.support import ENGLISH, record_with
from tests.ui.driver import Key
from tests.ui.looking import ScreenReader, cut_short, tab_to
from tests.ui.screens import blunder, review

RACK = "SUNLIGHT.."  # that of DAY: its slots are worth 105 in all


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    set_clock(monkeypatch, DAY)
    monkeypatch.setattr("probe_desktop.ui.puzzle.day_watch._EVERY_MS", 20)


def puzzle(app):
    app.until(lambda: app.on(PuzzleScreen))
    return app.window.page.page


def today(app):
    app.click("Today’s rack")
    return puzzle(app)


def standing(app):
    table = puzzle(app).table
    return table.tray.rack.face, table.scoreboard.score, [made.cards for made in table.scoreboard.misses]


def name(app, cards):
    app.press(Key.Key_F2)
    app.answer(cards.lower())
    app.until(lambda: not app.sheet)


def result(app):
    app.until(lambda: puzzle(app).result and puzzle(app).result.par.view)
    return puzzle(app).result


def more(app, way):
    app.click("More racks")
    app.click(way)
    app.until(lambda: app.sheet or not app.on(PuzzleScreen))


def next_puzzle(app, *keys):
    last = app.window.page.page
    for key in keys:
        app.press(key)
    app.until(lambda: app.window.page.page is not last)
    return puzzle(app)


def test_todays_rack_by_keyboard_alone(app):
    tab_to(app, "Today’s rack")
    app.press(Key.Key_Return)
    assert standing(app) == ("?" * 10, 0, [])
    app.type("sez")
    assert standing(app) == ("S?????????", 5, ["E", "Z"])
    name(app, "UNLIGHT..")
    panel = result(app)
    assert standing(app) == (RACK, 105 + 100, ["E", "Z"])
    assert panel.verdict.text().startswith("You got it")
    assert panel.meaning.text() == meaning_of("SUNLIGHT", ENGLISH).sense
    assert (panel.streak.text(), panel.spread.counts) == ("1", (0, 0, 1, 0, 0, 0, 0))
    tab_to(app, "Copy result")
    app.press(Key.Key_Return)
    assert QGuiApplication.clipboard().text().splitlines() == [
        "Probe · Rack 11 · English",
        "🟩⬛⬛⭐",
        f"Points: 205 · Misses: 2/6 · Computer: {panel.par.view.score}",
    ]
    app.press(Key.Key_Escape)
    app.until(lambda: app.button("Today’s rack").accessibleDescription() == "Done  ·  Points: 205")
    assert app.on(HomeScreen)


def test_a_rack_is_played_with_the_mouse(app):
    screen = today(app)
    for card in RACK:
        app.click(screen.keys.keyboard.keys[card])
    assert (standing(app), result(app).verdict.text()[:10]) == ((RACK, 105 + 50, []), "You got it")


def test_after_the_sixth_miss_the_word_stays_hidden_until_it_is_given_up(app):
    today(app)
    app.type(f"s{absent_from(RACK).lower()}ue")
    assert standing(app) == ("SU????????", 5, list(absent_from(RACK)))
    tab_to(app, "Show the word")
    app.press(Key.Key_Return)
    assert result(app).verdict.text() == "The word was SUNLIGHT."
    assert standing(app)[:2] == (RACK, 5)


def test_a_lost_rack_is_finished_unscored(app):
    screen = today(app)
    app.type(absent_from(RACK).lower())
    for card in RACK:
        app.click(screen.keys.keyboard.keys[card])
    assert (result(app).verdict.text(), standing(app)[1]) == ("You got there in the end!", 0)
    assert result(app).spread.counts == (0, 0, 0, 0, 0, 0, 1)


def test_the_clue_is_paid_for_once_and_is_kept_and_shared(launch):
    clue = f"Clue: {clue_of('SUNLIGHT', ENGLISH)}"
    today(first := launch())
    first.type("s")
    first.press(Key.Key_F5)
    assert "Take the clue for 50 points? Press Enter." in first.texts()
    assert not any(clue in text for text in ScreenReader(first.window).said())
    first.press(Key.Key_Return)
    first.until(lambda: clue in first.texts())
    today(app := launch())
    app.until(lambda: clue in app.texts())
    app.press(Key.Key_F5)
    app.press(Key.Key_Return)
    assert standing(app) == ("S?????????", 5 - 50, [])
    name(app, RACK)
    assert (
        result(app).own.accessibleName()
        == "You: 155 points. Buzzed with the right word. Took the clue. No misses."
    )
    app.click("Copy result")
    _, marks, figures = QGuiApplication.clipboard().text().splitlines()
    assert (marks, "Took the clue" in figures) == ("🟩💡⭐", True)


def test_a_word_without_a_clue_costs_nothing(app, data_folder):
    WordLists(data_folder).keep("en_US", "Week 3", ("ZORPLE",))
    app.navigator.open_words("en_US", "Week 3")
    app.until(app.button("Practise").isEnabled)
    app.click("Practise")
    app.click("Clue · −50 · F5")
    app.until(lambda: "This word has no clue." in app.texts())
    assert standing(app) == ("??????", 0, [])


def test_a_list_is_practised_from_its_own_page_with_its_own_clue(app, data_folder):
    WordLists(data_folder).keep("fr_FR", "Semaine", ("ZORPLE",), {"ZORPLE": "un zorple est vert"})
    app.navigator.open_words("fr_FR", "Semaine")
    app.until(app.button("Practise").isEnabled)
    tab_to(app, "Practise")
    app.press(Key.Key_Return)
    app.click("Clue · −50 · F5")
    app.until(lambda: "Clue: un ___ est vert" in app.texts())
    app.press(Key.Key_Escape)
    assert app.window.page.lists.current.name == "Semaine"


def test_the_blank_warns_only_once_the_promised_one_is_found(app):
    key, seen = today(app).keys.keyboard.keys["."], []
    for _ in range(3):
        seen.append((key.note, key.struck))
        app.click(key)
    assert seen == [("", False), ("−50 if “no”", False), ("", True)]
    assert standing(app) == ("????????..", 30, [])


def test_par_is_told_in_words(app, data_folder):
    files = PuzzleFiles(data_folder)
    files.write(files.path_of_day("en_US", DAY), Progress(cards=RACK, moves=(RACK,), par=("Z", "E", *RACK)))
    today(app)
    result(app)
    assert {"Asked for every card", "Missed with Z, E"} <= set(app.texts())


def test_a_wrong_name_costs_fifty_and_a_miss(app):
    today(app)
    name(app, "DAYLIGHT..")
    assert standing(app) == ("?" * 10, -50, ["DAYLIGHT.."])


@pytest.mark.parametrize(
    ("days", "asked", "enters"),
    [(0, "s", 2), (0, "sn", 2), (0, "sng", 2), (1, "e", 2), (1, "ef", 2), (1, "efi", 1)],
)
def test_the_word_may_be_typed_without_its_blanks(app, monkeypatch, days, asked, enters):
    """It may have fewer letters than there are hidden cards, as many, or more."""
    monkeypatch.setattr("probe_desktop.ui.board.interrupt_sheet.READING_MS", 0)
    set_clock(monkeypatch, day := DAY + timedelta(days))
    cards = daily.rack_of(day, ENGLISH)
    today(app)
    app.type(asked)
    app.press(Key.Key_F2)
    app.answer(cards.strip(".").lower())
    if enters > 1:
        app.until(lambda: app.sheet.tray.rack.face == cards)
        app.press(Key.Key_Return)
    assert (result(app).own.view.solved, result(app).own.view.misses) == (True, 0)


def test_slips_cost_nothing(app):
    today(app)
    app.type("zz7.")
    app.press(Key.Key_Escape)  # puts the blank back, and does not leave
    app.press(Key.Key_Return)
    assert standing(app) == ("?" * 10, 0, ["Z"])


def test_fast_typing_outruns_the_animations_and_loses_no_key(launch):
    app = launch(speed=Speed.NORMAL)
    today(app)
    app.type("sunzl")
    app.until(lambda: standing(app) == ("SUNL??????", 45, ["Z"]))


def test_it_resumes_in_a_new_run(launch):
    today(first := launch())
    first.type("sz")
    app = launch()
    app.until(lambda: app.button("Today’s rack").accessibleDescription() == "Not finished")
    today(app)
    assert standing(app) == ("S?????????", 5, ["Z"])


def test_it_counts_once_even_in_two_windows(launch):
    one, other = launch(), launch()
    today(one), today(other)
    one.type(absent_from(RACK).lower())
    one.click("Show the word")
    other.type("s")
    assert "This rack was played in another window" in other.texts()
    other.press(Key.Key_Escape)
    today(later := launch())
    for app in (one, other, later):
        assert (standing(app)[1], result(app).spread.counts) == (0, (0, 0, 0, 0, 0, 0, 1))


def test_yesterdays_rack_can_be_played_and_joins_the_streak(app):
    today(app)
    name(app, RACK)
    more(app, "Earlier days")
    rows = app.sheet.picks.source.rows
    assert [row.note for row in rows[:2]] == ["Points: 205  ·  Misses: 0", "Play"]
    next_puzzle(app, Key.Key_Down, Key.Key_Return)
    assert "Rack 10" in app.texts()
    name(app, daily.rack_of(DAY - timedelta(1), ENGLISH))
    assert result(app).streak.text() == "2"


def test_home_offers_the_new_rack_when_it_was_left_open_overnight(app, monkeypatch):
    today(app)
    name(app, RACK)
    result(app)
    app.press(Key.Key_Escape)
    app.until(lambda: app.button("Today’s rack").accessibleDescription().startswith("Done"))
    set_clock(monkeypatch, DAY + timedelta(1))
    app.until(lambda: app.button("Today’s rack").accessibleDescription() == "One word, two minutes")


def test_a_result_offers_the_new_rack_when_it_was_left_open_overnight(app, monkeypatch):
    today(app)
    name(app, RACK)
    assert result(app).onward.text() == "Keep practising"
    set_clock(monkeypatch, DAY + timedelta(1))
    app.until(lambda: {"Rack 11", "A new rack is waiting."} <= set(app.texts()))
    next_puzzle(app, Key.Key_Return)
    assert any(text.startswith("Rack 12") for text in app.texts())


def test_home_and_the_result_lead_to_yesterdays_rack_while_it_can_save_the_streak(app, monkeypatch):
    today(app)
    name(app, RACK)
    result(app)
    app.press(Key.Key_Escape)
    set_clock(monkeypatch, DAY + timedelta(2))
    app.until(lambda: app.button("Today’s rack").accessibleDescription() == "Yesterday’s saves your streak")
    today(app)
    name(app, daily.rack_of(DAY + timedelta(2), ENGLISH))
    assert (result(app).streak.text(), result(app).onward.text()) == ("1", "Yesterday’s rack")
    next_puzzle(app, Key.Key_Return)
    name(app, daily.rack_of(DAY + timedelta(1), ENGLISH))
    assert (result(app).streak.text(), result(app).onward.text()) == ("3", "Another day")


def test_the_language_is_remembered_for_racks_alone(launch):
    today(first := launch())
    more(first, "Deutsch")
    first.press(Key.Key_Escape)
    first.type("e")
    app = launch()
    app.until(lambda: app.button("Today’s rack").accessibleDescription() == "Not finished")
    today(app)
    assert any(text.endswith("Deutsch") for text in app.texts())
    assert app.navigator.context.game_language == "en_US"


def test_an_unfinished_game_says_how_long_ago_it_was_played(launch, data_folder, monkeypatch):
    (path := data_folder / "games" / "left.probe").parent.mkdir(parents=True)
    path.write_bytes(record_with("ZEBRA", "GARDEN").to_bytes())
    os.utime(path, (late := datetime.combine(DAY, time(23, 59)).timestamp(), late))
    app = launch()
    for days, text in ((0, "Today"), (31, "January"), (1, "Yesterday"), (-1, "January"), (5, "5 days ago")):
        set_clock(monkeypatch, DAY + timedelta(days))
        app.until(lambda text=text: any(text in shown for shown in app.texts()))


def test_an_unsaved_rack_is_not_called_done_until_it_is_saved(app, data_folder, qapp):
    data_folder.mkdir(exist_ok=True)
    (obstacle := data_folder / "puzzles").touch()
    today(app)
    name(app, RACK)
    more(app, "Earlier days")
    assert app.sheet.picks.source.rows[0].note == "Not saved"
    app.press(Key.Key_Escape)
    app.press(Key.Key_Escape)
    app.until(lambda: app.button("Today’s rack").accessibleDescription() == "Not saved")
    obstacle.unlink()
    qapp.applicationStateChanged.emit(Qt.ApplicationState.ApplicationActive)
    app.until(lambda: app.button("Today’s rack").accessibleDescription().startswith("Done"))
    assert PuzzleFiles(data_folder).days("en_US")[DAY].result.solved


def test_an_unsaved_rack_is_saved_on_quitting_if_it_can_be(app, data_folder):
    data_folder.mkdir(exist_ok=True)
    (obstacle := data_folder / "puzzles").touch()
    today(app)
    name(app, RACK)
    result(app)
    obstacle.unlink()
    app.window.close()
    assert PuzzleFiles(data_folder).days("en_US")[DAY].result.solved


def test_a_zeroed_day_is_told_of_and_the_streak_goes_on(launch, data_folder):
    for day in (DAY, DAY - timedelta(1)):
        path = PuzzleFiles(data_folder).path_of_day("en_US", day)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(bytes(200))
    app = launch()
    app.until(lambda: app.button("Today’s rack").accessibleDescription() == "Cannot be read")
    today(app)
    app.press(Key.Key_Escape)
    name(app, RACK)
    assert result(app).streak.text() == "2"
    assert "Your streak counts days that cannot be read: 1" in app.texts()


def test_a_rack_begun_before_midnight_is_finished_as_its_own_day(app, monkeypatch, data_folder):
    today(app)
    set_clock(monkeypatch, DAY + timedelta(1))
    name(app, RACK)
    assert (result(app).streak.text(), list(PuzzleFiles(data_folder).days("en_US"))) == ("1", [DAY])
    next_puzzle(app, Key.Key_Return)
    assert any(text.startswith("Rack 12") for text in app.texts())


@pytest.mark.parametrize("code", ["de_DE", "es_ES", "fr_FR"])
def test_each_language_has_its_own_rack(app, code):
    language = load_language(code)
    today(app)
    more(app, language.name)
    app.press(Key.Key_Escape)
    name(app, cards := daily.rack_of(DAY, language))
    assert (standing(app)[0], bool(result(app).meaning.text())) == (cards, True)


def test_practice_goes_on_and_leaves_the_days_alone(app, data_folder):
    today(app)
    more(app, "Practice")
    words = []
    for _ in range(2):
        screen = next_puzzle(app, Key.Key_Return)
        for letter in "qjzxvkwfbyghmpdcu":
            if len(screen.table.scoreboard.misses) < 6:
                app.type(letter)
        app.click("Show the word")
        assert (result(app).streak.isVisible(), "This word will come again." in app.texts()) == (False, True)
        words.append(standing(app)[0].strip("."))
    assert words[0] != words[1]
    assert PuzzleFiles(data_folder).days("en_US") == {}


def test_ones_own_list_is_practised_to_its_end_with_the_missed_word_again(app, data_folder):
    by_length = {len(word): word for word in ("OX", "ZORP", "RHYTHM")}
    WordLists(data_folder).keep("en_US", "Week 3", tuple(by_length.values()))
    today(app)
    more(app, "Practice")
    while app.sheet.picks.current.title != "Week 3":
        app.press(Key.Key_Down)
    dealt = []
    for turn in range(4):
        next_puzzle(app, Key.Key_Return)
        dealt.append(word := by_length[len(standing(app)[0])])
        app.type((word if turn else absent_from(word)).lower())
        if not turn:
            app.click("Show the word")
        result(app)
    assert (set(dealt), dealt[3]) == (set(by_length.values()), dealt[0])
    assert "That was the last word. Well done!" in app.texts()
    assert "Week 3  ·  Words done: 3 of 3" in app.texts()


def test_a_rack_is_set_and_a_friend_pastes_the_message(launch, tmp_path):
    today(app := launch())
    more(app, "Set a rack for a friend")
    app.type(".quartz")
    app.press(Key.Key_Return)
    app.click("Copy")
    assert "QUARTZ" not in QGuiApplication.clipboard().text().upper()

    today(friend := launch(data_folder=tmp_path / "friend"))
    more(friend, "Play a friend’s rack")
    friend.press(Key.Key_V, Qt.KeyboardModifier.ControlModifier)
    next_puzzle(friend, Key.Key_Return)
    assert (friend.sheet, standing(friend)[0]) == (None, "???????")
    name(friend, ".QUARTZ")
    assert result(friend).verdict.text().startswith("You got it")


def test_a_mistyped_code_stays_to_be_mended(app):
    today(app)
    more(app, "Play a friend’s rack")
    app.answer("574n8-a4118-tj83d")
    assert "That code is not right. Check each letter and digit." in app.texts()
    app.press(Key.Key_Backspace)
    app.answer("c")
    assert standing(app)[0] == "?" * len(".LANTERN.")


def test_a_screen_reader_can_play_and_is_told_no_hidden_card(app):
    today(app)
    reader = ScreenReader(app.window)
    for card in "SZ":
        reader.press(card)
    app.until(lambda: "Points: 5. Misses left: 5." in reader.said())
    assert re.findall(r"points, (\w+)", " ".join(reader.said())) == ["S", *["hidden"] * 9, "empty", "empty"]


@pytest.mark.parametrize(
    ("own", "verdict"),
    [
        (["Z", RACK], "You got it, and matched the computer!"),
        (["Z", "Q", RACK], "You got it, and matched the computer!"),
        ([RACK], "You got it, with fewer misses than the computer!"),
        (RACK, "You got it!"),
    ],
)
def test_the_verdict_goes_by_points_and_then_by_misses(app, data_folder, own, verdict):
    files = PuzzleFiles(data_folder)
    files.write(files.path_of("en_US", str(DAY)), Progress(cards=RACK, moves=tuple(own), par=("Z", RACK)))
    today(app)
    assert result(app).verdict.text() == verdict


@pytest.mark.parametrize("code", ["de", "es", "fr"])
@pytest.mark.usefixtures("english_afterwards")
def test_the_largest_text_squeezes_no_advice_and_no_button(app, code):
    words = catalogue(code)
    for button in ("Settings", "Larger", native_name(code), words["Done"], words["Today’s rack"]):
        app.click(button)
    cut = cut_short(app)
    app.type(absent_from(daily.rack_of(DAY, load_language(app.navigator.context.game_language))).lower())
    cut += cut_short(app)
    app.click(words["Show the word"])
    result(app)
    assert cut + cut_short(app) == []
    screen = review(app, blunder("GARDENING"))
    app.until(lambda: screen.moments.current)
    app.press(Key.Key_Tab)
    app.press(Key.Key_Down)
    assert cut_short(app) == []
    advice = screen.findChild(Advice)
    app.until(lambda: advice.height() > 2 * screen.moments.row_height)
    wrapped = [label for label in app.visible(QLabel) if label.wordWrap()]
    assert [label.text() for label in wrapped if label.heightForWidth(label.width()) > label.height()] == []
