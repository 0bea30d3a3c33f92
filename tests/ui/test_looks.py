import pytest
from PySide6.QtCore import QModelIndex, QPoint, QRect, QTimer, qInstallMessageHandler
from PySide6.QtGui import QColor, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton

from probe_desktop.game.moves import Ask
from probe_desktop.storage.records import read_record
from probe_desktop.ui.board.log_model import LogModel
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.board.rack_view import RackView
from probe_desktop.ui.review.screen import ReviewScreen
from tests.support import EXAMPLES, record_with


@pytest.mark.parametrize("size", [(683, 427), (1024, 640), (1366, 768), (1080, 1920), (3840, 2160)])
@pytest.mark.parametrize(("racks", "racks_each"), [(4, 1), (4, 2), (5, 1), (6, 1)])
def test_the_racks_and_every_key_fit(launch, size, racks, racks_each):
    app = launch(size=size)
    app.open(record_with(*["QUIXOTICALLY"] * racks, racks_each=racks_each))
    app.wait_for_turn()
    assert_all_fits(app, racks, size)


@pytest.mark.parametrize("racks", [4, 5, 6])
def test_the_racks_fit_in_the_review(app, racks):
    app.window.show_page(ReviewScreen(app.navigator.context, record_with(*["QUIXOTICALLY"] * racks)))
    assert_all_fits(app, racks, (1024, 640))


@pytest.mark.parametrize("players", range(2, 7))
def test_a_panels_text_has_room_and_the_turn_is_the_loudest_thing(app, players):
    app.open(record_with(*["QUIXOTICALLY"] * players, activity_deck=False))
    QTest.qWait(1)
    panels, gold = app.play.table.board.panels, QColor(app.navigator.context.look.palette.accent)
    picture, lit = panels.grab().toImage(), []
    for plate in map(panels.plate, range(players)):
        assert all(
            map(plate.label.contains, [plate.name, plate.score, plate.notes, plate.total, plate.misses])
        )
        assert not plate.label.intersects(plate.trays[0])
        assert plate.misses.height() >= 20  # pixels, for a line of letters of 16
        lit.append(picture.pixelColor(round(plate.label.left()) + 2, round(plate.label.center().y())) == gold)
    assert (lit, panels.pointed_at) == ([True] + [False] * (players - 1), 1)


def assert_all_fits(app, racks, size):
    QTest.qWait(1)
    widgets = app.visible(RackView) + app.visible(QAbstractButton)
    places = [QRect(widget.mapTo(app.window, QPoint()), widget.size()) for widget in widgets]
    assert len(app.visible(RackView)) == racks
    assert all(QRect(0, 0, *size).contains(place) for place in places)
    assert not any(a.intersects(b) for index, a in enumerate(places) for b in places[:index])
    for view in app.visible(RackView):
        assert view.viewport().rect().contains(view.card_rect(12))
        assert view.card_rect(12).width() > size[0] / 36


def test_the_models_keep_qts_contract_and_reach_the_engines_state(checked_models):
    record = read_record(EXAMPLES / "double-game.probe")
    models, public = TableModels(record.header), record.game.public
    for event in record.game.history:
        models.advance(event)
    assert {"ScoreModel", "LogModel", "RackModel"} <= set(checked_models)
    assert tuple(row.score for row in models.scores.rows) == public.scores
    assert tuple(row.misses for row in models.scores.rows) == public.misses
    assert tuple(tuple(rack.face for rack in racks) for racks in models.racks) == public.racks


def test_no_timer_runs_while_a_person_thinks(app):
    app.open(record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False))
    app.wait_for_turn()
    QTest.qWait(1)  # for what was to be done at once
    assert not [timer for timer in app.window.findChildren(QTimer) if timer.isActive()]


@pytest.mark.no_qt_log
def test_the_model_tester_notices_a_change_that_breaks_the_contract(checked_models):
    log, warnings = LogModel(record_with("ZEBRA", "BANANA").header), []
    usual = qInstallMessageHandler(lambda _kind, _context, text: warnings.append(text))
    log.beginInsertRows(QModelIndex(), 0, 0)
    log.endInsertRows()
    qInstallMessageHandler(usual)
    assert any("FAIL!" in warning for warning in warnings)


@pytest.mark.parametrize("players", [2, 3])
def test_a_long_score_is_shown_whole(app, monkeypatch, players):
    record = record_with(*["ZEBRA"] * players, activity_deck=False, blank_penalty=98_765)
    record.game.apply(Ask(0, 1, "."))
    drawn, draw = [], QPainter.drawText
    monkeypatch.setattr(QPainter, "drawText", lambda *given: drawn.append(given[-1]) or draw(*given))
    app.open(record)
    app.wait_for_turn()
    app.window.repaint()
    assert {text for text in drawn if text.startswith("−9") and " " not in text} == {"−98765"}
