"""Starts Qt and opens the window."""

import gc
import signal
import sys
from collections.abc import Callable
from pathlib import Path
from random import Random

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from probe_desktop.paths import RESOURCES
from probe_desktop.storage.folders import data_folder
from probe_desktop.table.pace import Pace
from probe_desktop.ui.kit.theme.look import load_fonts
from probe_desktop.ui.shell.crash import CrashReporter
from probe_desktop.ui.shell.navigator import Navigator
from probe_desktop.ui.shell.placement import keep_placement
from probe_desktop.ui.shell.window import Window

_AFTER_FIRST_PAINT_MS = 200
_STYLE = "Fusion"  # the same on every system, whatever that system's theme


def run_window(first: Callable[[Navigator], None] | None) -> int:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Python's own handler cannot run while Qt waits
    # macOS also sends a file argument as an event, unless Qt knows of it. Qt would misread our options.
    files = [argument for argument in sys.argv[1:] if Path(argument).is_file()]
    # An option, since `setStyle` makes PySide build QStyle's hundreds of constants.
    application = QApplication([sys.argv[0], "-style", _STYLE, *files])
    _set_names_and_fonts(application)
    window = Window()
    keep_placement(window, data_folder())
    navigator = Navigator(window, data_folder(), Pace(), Random())
    CrashReporter(navigator.context, data_folder() / "probe.log", window).install()
    if sys.platform == "darwin":
        from probe_desktop.ui.shell.file_opener import FileOpener

        application.installEventFilter(FileOpener(window, navigator))
    navigator.go_home()
    window.show()
    if first:
        first(navigator)
    QTimer.singleShot(_AFTER_FIRST_PAINT_MS, _set_icon)
    gc.freeze()
    gc.enable()
    status = application.exec()
    navigator.context.runtime.close()
    return status


def dress(application: QApplication) -> None:
    """Gives the window's look to an application that `run_window` did not make."""
    application.setStyle(_STYLE)
    _set_names_and_fonts(application)


def _set_names_and_fonts(application: QApplication) -> None:
    application.setApplicationName("Probe")
    application.setDesktopFileName("probe-desktop")
    load_fonts()


def _set_icon() -> None:
    """Reading a picture loads Qt's image plugins, which the first screen does not need."""
    from PySide6.QtGui import QIcon

    QApplication.setWindowIcon(QIcon(str(RESOURCES / "icons" / "probe.png")))
