"""A fault in a paint reaches the crash reporter, and the program goes on."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import probe_desktop

ROOT = Path(probe_desktop.__file__).parents[1]
# In a process of its own, since what it guards against is a segmentation fault.
BROKEN_HISTORY = """
import sys
from random import Random
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from probe_desktop.storage.folders import data_folder
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.ui.history.games import GamesView
from probe_desktop.ui.kit.lists import row_list
from probe_desktop.ui.shell.crash import CrashReporter
from probe_desktop.ui.shell.navigator import Navigator
from probe_desktop.ui.shell.window import Window

application, window = QApplication([]), Window()
navigator = Navigator(window, data_folder(), NO_PAUSES, Random(0))
CrashReporter(navigator.context, data_folder() / "probe.log", window).install()
GamesView.paint_row = row_list.write_wrapped = lambda *_: 1 / 0
navigator.open_history()
window.show()
while not window.sheets.top:
    QTest.qWait(10)
    window.repaint()
print(window.sheets.top.accessibleName())
navigator.context.runtime.close()
"""


@pytest.mark.parametrize("games", [3, 0], ids=["in a delegate", "in a widget"])
def test_an_exception_in_a_paint_is_logged_and_admitted(games, data_folder):
    (data_folder / "history").mkdir(parents=True)
    for game in range(games):
        (data_folder / "history" / f"{game}.probe").write_text("damaged")
    script = BROKEN_HISTORY.replace("row_list.write_wrapped = " if games else "GamesView.paint_row = ", "")
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, timeout=120
    )
    assert (run.returncode, run.stdout) == (0, "Something went wrong\n"), run.stderr
    assert "ZeroDivisionError" in (data_folder / "probe.log").read_text()


def test_a_paint_that_keeps_failing_does_not_bring_the_dialog_back(app, monkeypatch, qtbot):
    monkeypatch.setattr("probe_desktop.ui.kit.art.paint.QRadialGradient", None)
    with qtbot.captureExceptions() as reported:
        for _ in range(3):
            app.window.repaint()
    assert [kind for kind, _, _ in reported] == [TypeError]


def test_every_paint_is_guarded():
    bare = [
        f"{path}:{node.lineno}"
        for path in (ROOT / "probe_desktop").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.FunctionDef)
        and node.name in ("paint", "paintEvent")
        and "guarded" not in map(ast.unparse, node.decorator_list)
    ]
    assert bare == [], "Put @guarded, from ui/kit/art/guard.py, on these"
