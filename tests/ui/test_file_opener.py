"""What a Mac does with a double-clicked record: it sends this event to the running program."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QFileOpenEvent

from probe_desktop.ui.join.visited_room import VisitedRoom
from probe_desktop.ui.shell.file_opener import FileOpener
from tests.ui.driver import Key
from tests.ui.tables import start_table

ROOT = Path(__file__).parents[2]
QUESTION = "Open “other.probe”?"


@pytest.fixture
def record(tmp_path):
    return Path(shutil.copy(ROOT / "tests/examples/worked.probe", tmp_path / "other.probe"))


@pytest.fixture
def double_click(app, qapp):
    qapp.installEventFilter(FileOpener(app.window, app.navigator))
    return lambda path: qapp.sendEvent(qapp, QFileOpenEvent(str(path)))


def test_at_home_a_file_opens_at_once(app, double_click, record):
    double_click(record)
    assert app.sheet is None
    assert app.window.page.evening.table


def test_a_hosted_table_is_closed_only_on_the_hosts_word(app, double_click, record):
    app.set_table()
    room = app.window.page
    room.let_others_join(0)
    for _ in range(2):
        double_click(record)
    assert app.texts() == [QUESTION, "That closes the table that you are hosting."]
    app.press(Key.Key_Return)  # the safe answer has the focus
    assert (app.sheet, app.window.page) == (None, room)
    double_click(record)
    app.click("Open")
    assert app.window.page is not room
    assert app.window.page.evening.table


@pytest.mark.parametrize("begin", ["play_computer", "start_lesson"])
def test_a_game_is_not_left_without_asking(app, double_click, record, begin):
    getattr(app.navigator, begin)()
    app.until(lambda: app.play is not app.window.page)
    page = app.window.page
    double_click(record)
    assert QUESTION in app.texts()
    assert app.window.page is page


def test_the_game_on_show_is_not_opened_again(app, double_click):
    app.navigator.play_computer()
    room = app.window.page
    app.until(lambda: room.evening.rounds.playing)
    double_click(room.evening.rounds.record_path)
    assert (app.sheet, app.window.page) == (None, room)


def test_qt_is_told_of_a_file_argument_so_that_it_sends_no_event_for_it(record):
    program = """
import os
from PySide6.QtWidgets import QApplication
QApplication.exec = lambda _: print(QApplication.arguments()[1:], flush=True) or os._exit(0)
import probe_desktop.__main__
"""
    command = [sys.executable, "-c", program, "--bind", "127.0.0.1", str(record)]
    assert subprocess.check_output(command, cwd=ROOT, text=True).strip() == repr([str(record)])


def test_a_guest_is_asked_before_leaving_a_table(launch, qapp, tmp_path, record):
    _, guest = start_table(launch, tmp_path)
    guest.until(lambda: isinstance(guest.window.page, VisitedRoom))
    FileOpener(guest.window, guest.navigator).eventFilter(qapp, QFileOpenEvent(str(record)))
    assert guest.texts() == [QUESTION, "You would leave the table that you have joined."]
