"""Time and memory to the first painted window, beside a bare PySide6 window of the same size. Linux only."""

import os
import subprocess
import sys
import tempfile
import time
from statistics import median

from report import Report

RUNS = 41

# Takes the place of the event loop: reports when a window has been painted, and the peak memory by then.
WATCH = """
import os, time
from PySide6.QtWidgets import QApplication
def until_painted(application):
    [window] = [widget for widget in application.topLevelWidgets() if widget.isVisible()]
    while not window.windowHandle().isExposed():
        application.processEvents()
    application.processEvents()
    peak = next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM"))
    print(time.time(), peak, flush=True)
    os._exit(0)
QApplication.exec = until_painted
"""
BARE = """
from PySide6.QtWidgets import QLabel
application = QApplication([])
window = QLabel("Hello")
window.resize(1280, 800)
window.show()
application.exec()
"""
PROBE = """
from probe_desktop.cli.main import main
main([])
"""


def start(program: str, data_folder: str) -> tuple[float, float]:
    """Milliseconds and megabytes."""
    began = time.time()
    environment = os.environ | {"PROBE_DATA_DIR": data_folder}
    environment.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python compiles the program only once
    painted, peak = subprocess.check_output([sys.executable, "-c", WATCH + program], env=environment).split()
    return (float(painted) - began) * 1000, int(peak) / 1024


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        runs = [(start(PROBE, folder), start(BARE, folder)) for _ in range(RUNS + 1)][1:]
    report = Report()
    for column, (measure, unit, limit) in enumerate([("time", "ms", 1.6), ("memory", "MB", 2)]):
        ours, bare = (median(run[side][column] for run in runs) for side in (0, 1))
        figure = f"{ours:.0f} {unit} ({ours / bare:.2f}×)"
        report.row(
            f"first window, {measure}", figure, f"{bare:.0f} {unit}", f"{limit}×", ours <= limit * bare
        )
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
