"""Who is shown a clock after a buzz."""

import pytest
from PySide6.QtWidgets import QProgressBar

from probe_desktop.ui.board.interrupt_sheet import InterruptSheet
from tests.support import record_with
from tests.ui.driver import Key


def buzz_shows_a_clock(app):
    app.wait_for_turn()
    app.press(Key.Key_F2)
    app.until(lambda: isinstance(app.sheet, InterruptSheet))
    return app.sheet.findChild(QProgressBar).isVisible()


@pytest.mark.parametrize("juniors", [(), (0,)])
def test_only_an_adult_guesses_against_the_clock(app, juniors):
    app.open(record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False, juniors=juniors))
    assert buzz_shows_a_clock(app) == (not juniors)


def test_the_lesson_has_no_clock(app):
    app.click("Take the first lesson")
    app.lay("rhythm")
    assert not buzz_shows_a_clock(app)
