import pytest
from msgspec.structs import replace

from probe_desktop.game.moves import Ask
from probe_desktop.storage.header import Match, TableOptions, Total
from probe_desktop.storage.records import Record
from probe_desktop.ui.laying.pictures import PictureScreen
from probe_desktop.ui.play.curtain import CurtainScreen
from tests.support import find, record_with
from tests.ui.driver import Key


def with_a_junior(*racks, **options):
    return record_with(*racks or ("CAT", "QUIXOTICALLY"), activity_deck=False, juniors=(0,), **options)


def take_a_hint(app):
    app.press(Key.Key_F5)
    app.until(lambda: app.play.controls.asking.selected)


def test_only_the_junior_may_lay_three_letters(app):
    app.open(Record.new(with_a_junior().header))
    app.until(lambda: app.on(CurtainScreen))
    app.press(Key.Key_Return)
    app.click("Type my own")
    app.lay("cat")
    assert app.play.shown.hands[0].racks[0].strip(".") == "CAT"
    app.press(Key.Key_Return)
    app.type("dog")
    app.until(lambda: "A word needs at least 4 letters." in app.texts())


def test_a_junior_has_three_hints_and_the_same_one_again_is_free(app):
    app.open(with_a_junior())
    button = app.play.table.hint
    for left in (2, 1, 0):
        if app.public.turn == 1:
            assert not button.isEnabled()
            app.type("zjx"[left])
        for _ in range(2):
            take_a_hint(app)
            assert button.text() == f"Hint · {left} left · F5"
            app.press(Key.Key_Backspace)
        take_a_hint(app)
        app.press(Key.Key_Return)
    if app.public.turn == 1:
        app.type("q")
    app.wait_for_turn()
    assert (app.public.turn, button.isEnabled()) == (0, False)


def test_hints_are_not_counted_where_the_table_allows_them(app):
    app.open(with_a_junior(table=TableOptions(hints=True)))
    take_a_hint(app)
    assert (app.play.table.hint.text(), app.play.shown.hints_left) == ("Hint · F5", ((0, 3),))


def test_a_hint_at_a_shared_screen_is_one_letter_even_when_the_word_is_certain(launch):
    def hint(**options):
        app = launch()
        record = with_a_junior(**options)
        find(record.game, 0, 1, "QUIXOT")
        app.open(record)
        app.press(Key.Key_F5)
        app.until(lambda: app.play.table.prompt.property("tone") == "good")
        return app.play.table.prompt.text(), app.play.controls.asking.selected

    assert "QUIXOTICALLY" in hint(computers=[1])[0]
    text, letter = hint()
    assert text == f"Try asking Ben for “{letter}”."


def test_a_junior_confirms_each_question_and_pays_for_no_blank(app):
    app.open(with_a_junior())
    blank = app.play.table.keyboard.keys["."]
    assert blank.note == ""
    app.type("z")
    assert app.public.turn == 0
    app.press(Key.Key_Return)
    assert (app.public.turn, blank.note) == (1, "−50 if “no”")
    app.type("z")
    assert app.public.turn == 0


def test_a_junior_interrupts_with_the_word_alone_and_risks_nothing(app):
    app.open(with_a_junior("CAT", ".ZEBRA.", computers=[1]))
    app.press(Key.Key_F2)
    assert "Type the word. A right guess wins 165 points. A wrong one costs nothing." in app.texts()
    app.answer("zebra")
    app.until(lambda: app.public.scores[0] == 165)


def test_a_panel_marks_a_junior_and_gives_the_total_of_a_match(app):
    record = with_a_junior()
    find(record.game, 0, 1, "Q")
    match = Match(round=2, rounds=3, totals=(Total("Ann", 120, 1),))
    app.open(Record(replace(record.header, match=match), record.game))
    scores = app.play.models.scores
    assert list(map(scores.describe, scores.rows)) == [
        "Ann has 5 points. Total 125. Junior.",
        "Ben has 0 points. Total 0.",
    ]


def test_a_junior_lays_by_picture_and_may_have_others(app):
    app.open(Record.new(with_a_junior(computers=[1]).header))
    app.until(lambda: app.on(PictureScreen) and app.play.page.pictures.current)
    pictures = app.play.page.pictures
    first = list(pictures.source.rows)
    app.click("Other pictures")
    app.until(lambda: pictures.source.rows != first)
    chosen = pictures.source.rows[1]
    pictures.setFocus()
    app.press(Key.Key_Right)
    app.click(f"Hide {chosen.word}")
    app.until(lambda: app.play.shown.hands[0].racks == (chosen.cards,))


def test_keys_glow_with_coaching_for_a_junior_and_for_nobody_else(app):
    app.open(with_a_junior())
    keys, prompt = app.play.table.keyboard.keys, app.play.table.prompt
    app.until(lambda: any(key.glows for key in keys.values()))
    assert "Pick a glowing one." in prompt.text()
    app.type("z")
    assert "press “Ask”" in prompt.text()
    app.press(Key.Key_Return)
    assert app.public.turn == 1 and not any(key.glows for key in keys.values())


def test_the_game_gives_up_a_copy_for_a_junior(app):
    record = with_a_junior("BANANA", "QUIXOTICALLY", computers=[1])
    for move in (Ask(0, 1, "Z"), Ask(1, 0, "A")):
        record.game.apply(move)
    app.open(record)
    app.until(lambda: "A" in app.public.racks[0][0])


@pytest.mark.parametrize("key", [Key.Key_Escape, Key.Key_F2], ids=["pause", "buzz"])
def test_the_keys_glow_again_after_a_pause_or_a_buzz_that_is_taken_back(app, key):
    app.open(with_a_junior(computers=[1]))
    keys = app.play.table.keyboard.keys.values()
    app.until(lambda: any(key.glows for key in keys))
    app.press(key)
    app.until(lambda: app.sheet and not any(key.glows for key in keys))
    app.press(Key.Key_Escape)
    app.until(lambda: any(key.glows for key in keys))
