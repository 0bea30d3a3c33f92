import shutil

import pytest
from PySide6.QtWidgets import QApplication, QFileDialog

from tests.support import EXAMPLES
from tests.ui.driver import Key
from tests.ui.screens import show_history


@pytest.fixture
def folder(app):
    app.navigator.context.saves.history.mkdir(parents=True)
    return app.navigator.context.saves.history


def test_games_are_opened_and_deleted_by_keyboard(app, folder, qtbot, checked_models):
    for game in range(25):
        shutil.copy(EXAMPLES / "worked.probe", folder / f"{game}.probe")
    screen = show_history(app)
    assert "Player 1 175 (ZEBRA) · Player 2 40 (BANANA)" in screen.games.currentIndex().data()
    assert (
        screen.players.source.index(0).data().startswith("Player 1: Won 25, Tied 0, Lost 0, Best score 175")
    )
    assert type(screen.games.source).__name__ in checked_models
    app.press(Key.Key_Down)
    with qtbot.waitSignal(screen.opened) as opened:
        app.press(Key.Key_Return)
    app.press(Key.Key_Delete)
    app.press(Key.Key_Return)  # "Cancel" has the focus
    assert opened.args[0].exists()
    for key in (Key.Key_Delete, Key.Key_Tab, Key.Key_Return):
        app.press(key)
    app.until(lambda: screen.players.source.rows[0].won == 24)
    assert not opened.args[0].exists()
    assert screen.games.currentIndex().row() == 1


def test_an_export_is_an_exact_copy(app, folder, tmp_path):
    shutil.copy(EXAMPLES / "worked.probe", folder)
    show_history(app)
    app.click("Export…")
    [dialog] = [w for w in QApplication.topLevelWidgets() if isinstance(w, QFileDialog) and w.isVisible()]
    dialog.focusWidget().setText(str(tmp_path / "copy"))
    dialog.accept()
    assert (tmp_path / "copy.probe").read_bytes() == (EXAMPLES / "worked.probe").read_bytes()


def test_a_damaged_record_says_why_and_stays(app, folder):
    (folder / "bad.probe").write_text("nonsense")
    show_history(app)
    app.click("Details")
    assert any("not a Probe game record" in text for text in app.texts())
    assert (folder / "bad.probe").read_text() == "nonsense"


def test_an_empty_history_offers_only_the_way_back(app, qtbot):
    screen = show_history(app)
    assert not app.button("Open").isEnabled()
    with qtbot.waitSignal(screen.closed):
        app.press(Key.Key_Escape)
