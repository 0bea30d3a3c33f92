import shutil

import pytest

from probe_desktop.computer.coach import hint
from probe_desktop.storage.records import read_record
from probe_desktop.ui.results.screen import ResultsScreen
from tests.support import ENGLISH, EXAMPLES, find, record_with
from tests.ui.driver import Key


def test_a_hint_gives_the_best_question_and_why(app):
    record = record_with("JINX", "QUIZ", computers=[1], activity_deck=False)
    app.open(record)
    app.press(Key.Key_F5)
    app.until(lambda: "The chance" in app.play.table.prompt.text())
    best = hint(record.game.view(0), [], ENGLISH)
    said = f"Try asking Ben for “{best.move.card}”. The chance of a “yes” is {best.chance:.0%}."
    assert app.play.table.prompt.text() == said
    app.press(Key.Key_Return)
    [saved] = (app.data_folder / "games").glob("*.probe")
    assert best.move in read_record(saved).game.moves


@pytest.mark.parametrize(
    ("word", "found", "reason"),
    [("QUESTION", "Q", "Save “U” for later"), ("BLORFT", "BLRFT", "knows no word that fits")],
)
def test_a_surprising_hint_explains_itself(app, word, found, reason):
    record = record_with("JINX", word, computers=[1], activity_deck=False)
    find(record.game, 0, 1, found)
    app.open(record)
    app.press(Key.Key_F5)
    app.until(lambda: app.play.controls.asking.selected)
    assert reason in app.play.table.prompt.text()


def test_a_game_from_the_history_leads_back_there(app):
    (app.data_folder / "history").mkdir(parents=True)
    shutil.copy(EXAMPLES / "worked.probe", app.data_folder / "history")
    app.click("History")
    app.until(app.button("Open").isEnabled)
    app.click("Open")
    assert app.on(ResultsScreen)
    app.click("Back")
    assert "History" in app.texts()


def test_there_are_no_hints_between_people(app):
    app.open(record_with("JINX", "RHYTHMS", activity_deck=False))
    assert not app.play.table.hint.isVisible()


def test_a_word_is_rated_while_it_is_laid(app):
    app.play_alone()
    stars = []
    for word in ("information", "jinx"):
        app.play.page.field.clear()
        app.type(word)
        app.until(app.play.page.rating.isVisible)
        stars.append("".join(app.texts()).count("★"))
    assert 1 <= stars[0] < stars[1] <= 5


@pytest.mark.parametrize(("word", "lines"), [("sleeve.", 7), ("planet.", 6)], ids=["a choice", "a lone card"])
def test_the_lesson_teaches_each_thing_to_a_pupil_who_does_as_told(app, word, lines):
    app.click("Take the first lesson")
    lesson, told = app.window.page, []
    assert "dot" in lesson.advice.text()
    app.lay(word)
    for _ in range(20):
        app.wait_for_turn()
        told.append(advice := lesson.advice.text())
        if app.on(ResultsScreen):
            break
        if "Try " in advice:
            app.type(advice.partition("Try “")[2][0])
        elif "click Blank" in advice:
            app.click("Blank")
        elif "F2" in advice:
            app.press(Key.Key_F2)
            app.type("elephant")
            app.press(Key.Key_Return)
            app.until(lambda: app.sheet is None)
        else:
            app.press(Key.Key_Return)
    assert (app.on(ResultsScreen), app.public.winners, len(told)) == (True, (0,), lines)
    assert "Only one card turns up" in told[1]
    assert "last card wins 50 extra points" in told[-2]
    assert not list(app.data_folder.rglob("*.probe"))


def test_the_lesson_ends_for_a_pupil_who_does_otherwise(app):
    app.click("Take the first lesson")
    app.lay("rhythm")
    app.play_to_the_end()
    assert "whole game" in app.window.page.advice.text()
