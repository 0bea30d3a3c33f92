import shutil

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QAbstractButton, QLabel

from probe_desktop.game.moves import Ask, End
from probe_desktop.storage.header import TableOptions
from probe_desktop.storage.records import Record, read_record
from probe_desktop.ui.board.meanings import MeaningLabel
from probe_desktop.ui.board.tray import Tray
from probe_desktop.ui.history.screen import HistoryScreen
from probe_desktop.ui.laying.screen import LayScreen
from probe_desktop.ui.review.screen import ReviewScreen
from tests.support import EXAMPLES, record_with
from tests.ui.driver import Key

GOOSE = "goose, a large water bird with a long neck"
BANANA = "a long, curved fruit with a yellow peel"


def start_laying(app, **options):
    app.open(Record.new(record_with("ZEBRA", "BANANA", computers=[1], **options).header))
    app.until(lambda: app.on(LayScreen))
    return app.play.page


def test_a_word_is_explained_while_it_is_laid_and_only_while_it_stands(app):
    screen = start_laying(app)
    app.type(".geese")
    app.until(lambda: GOOSE in app.texts())
    assert screen.tray.view.accessibleDescription() == GOOSE
    app.type("x")
    assert screen.meaning.text() == screen.tray.view.accessibleDescription() == ""
    app.until(lambda: "Not in the dictionary." in app.texts())
    assert screen.meaning.text() == ""


def test_a_picture_is_drawn_beside_its_words_meaning(app):
    screen = start_laying(app)
    app.type("frog")
    app.until(lambda: screen.meaning.emoji == "🐸")
    image = screen.meaning.grab().toImage()
    colours = [image.pixelColor(x, image.height() // 2) for x in range(image.width() // 2)]
    assert any(colour.green() > 180 and colour.red() < 60 for colour in colours)
    app.type("x")
    assert screen.meaning.emoji is None


def test_a_teachers_meaning_takes_the_place_of_ours_and_stays_text(app):
    table = TableOptions(words="GEESE", meanings={"GEESE": "<b>they honk</b>"})
    screen = start_laying(app, table=table)
    app.type("geese")
    app.until(lambda: "<b>they honk</b>" in app.texts())
    assert "<b>" not in screen.meaning.toolTip()


def test_the_review_explains_every_word(app):
    app.window.show_page(ReviewScreen(app.navigator.context, read_record(EXAMPLES / "worked.probe")))
    app.click("Meanings")
    app.until(lambda: BANANA in app.sheet.first_focus.accessibleDescription())
    assert {"ZEBRA", "BANANA", BANANA} <= {label.text() for label in app.visible(QLabel)}
    app.press(Key.Key_Escape)
    assert app.on(ReviewScreen)


def test_the_review_of_an_unfinished_game_gives_no_word_away(app):
    record = record_with("ZEBRA", "BANANA", activity_deck=False)
    record.game.apply(Ask(0, 1, "Q"))
    app.window.show_page(ReviewScreen(app.navigator.context, record))
    assert not app.button("Meanings").isEnabled()


def test_the_history_explains_the_words_of_a_game(app):
    folder = app.navigator.context.saves.history
    folder.mkdir(parents=True)
    shutil.copy(EXAMPLES / "worked.probe", folder)
    app.window.show_page(screen := HistoryScreen(app.navigator.context))
    app.until(lambda: not screen.bar.busy)
    app.click("Meanings")
    app.until(lambda: BANANA in app.texts())


def finished(*racks, **options):
    record = record_with(*racks, **options)
    record.game.apply(End(0))
    return record


@pytest.mark.parametrize(("count", "racks_each"), [(2, 1), (3, 1), (4, 1), (4, 2), (5, 1), (6, 1)])
def test_the_results_explain_every_word_and_still_fit(app, count, racks_each):
    table = TableOptions(words="ZEBRA", meanings={"ZEBRA": "A horse with stripes. " * 9})
    app.open(finished(".GEESE", *["ZEBRA"] * (count - 1), racks_each=racks_each, table=table))
    app.until(lambda: GOOSE in app.texts() and all(label.text() for label in app.visible(MeaningLabel)))
    assert len(app.visible(MeaningLabel)) == count
    app.until(lambda: all_fits(app))  # a layout takes several turns of the event loop to settle


def all_fits(app):
    widgets = app.visible(Tray) + app.visible(MeaningLabel) + app.visible(QAbstractButton)
    places = [QRect(widget.mapTo(app.window, QPoint()), widget.size()) for widget in widgets]
    return (
        all(label.height() >= label.fontMetrics().height() for label in app.visible(MeaningLabel))
        and all(QRect(0, 0, 1024, 640).contains(place) for place in places)
        and not any(a.intersects(b) for index, a in enumerate(places) for b in places[:index])
    )
