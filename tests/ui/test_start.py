"""What the first window must do without. benchmarks/startup.py has the time that this saves."""

import os
import subprocess
import sys

from tests.support import ROOT

START = """
import os, sys
from PySide6.QtWidgets import QApplication
def report(application):
    print(*sys.modules, flush=True)
    os._exit(0)
QApplication.exec = report
from probe_desktop.cli.main import main
main([])
"""
SLOW_LIBRARIES = {"numpy", "tomllib", "concurrent.futures", "PySide6.QtNetwork", "PySide6.QtMultimedia"}
LATER = (
    "api game.engine game.view lan puzzle qt_runtime storage.records story.seats ui.kit.lists ui.kit.sound"
)


def test_the_window_opens_before_the_game_is_loaded(data_folder):
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "PROBE_DATA_DIR": str(data_folder)}
    output = subprocess.check_output([sys.executable, "-c", START], cwd=ROOT, env=environment, text=True)
    loaded = set(output.split())
    assert "probe_desktop.ui.home.screen" in loaded
    assert not loaded & {*SLOW_LIBRARIES, *(f"probe_desktop.{name}" for name in LATER.split())}
