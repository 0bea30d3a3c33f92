"""Time until the installed Linux program has painted its window, beside a bare PySide6 window.

A frozen program takes no watcher inside, so both are watched from outside, on the screen.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from PySide6.QtGui import QGuiApplication
from report import Report
from startup import BARE, RUNS

BUILT = Path(__file__).resolve().parent.parent / "build" / "linux" / "frozen" / "probe-desktop" / "probe"
PATIENCE_SECONDS = 30


def screen_is_black() -> bool:
    """As Xvfb's is until a window is painted on it."""
    spot = QGuiApplication.primaryScreen().grabWindow(0, 400, 300, 1, 1).toImage()
    return spot.pixelColor(0, 0).value() == 0


def wait_for(black: bool) -> None:
    deadline = time.perf_counter() + PATIENCE_SECONDS
    while screen_is_black() != black:
        if time.perf_counter() > deadline:
            sys.exit("The screen did not change. This needs an Xvfb of its own.")
        time.sleep(0.002)


def milliseconds_to_paint(command: list[str], data_folder: str) -> float:
    wait_for(black=True)
    began = time.perf_counter()
    with subprocess.Popen(command, env=os.environ | {"PROBE_DATA_DIR": data_folder}) as program:
        try:
            wait_for(black=False)
            return (time.perf_counter() - began) * 1000
        finally:
            program.kill()


def main(program: Path) -> int:
    if not program.exists():
        sys.exit(
            f"There is no {program}. Run `python3 packaging/build.py linux`, or name an installed probe."
        )
    _application = QGuiApplication([])
    bare = [sys.executable, "-c", f"from PySide6.QtWidgets import QApplication{BARE}"]
    with tempfile.TemporaryDirectory() as folder:
        runs = [
            [milliseconds_to_paint(each, folder) for each in ([str(program)], bare)] for _ in range(RUNS + 1)
        ]
    ours, baseline = map(median, zip(*runs[1:], strict=True))
    report = Report()
    figure = f"{ours:.0f} ms ({ours / baseline:.2f}×)"
    report.row("first window, installed", figure, f"{baseline:.0f} ms", "2.5×", ours <= 2.5 * baseline)
    return report.missed


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]) if sys.argv[1:] else BUILT))
