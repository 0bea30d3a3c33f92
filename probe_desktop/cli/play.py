"""`probe [FILE]`: opens the window."""

import argparse
import gc
import os
import sys
from pathlib import Path

from probe_desktop.errors import ProbeError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a game record to open")


def run(arguments: argparse.Namespace) -> int:
    if arguments.file:
        from probe_desktop.storage.records import read_record

        read_record(arguments.file)  # refused here with exit status 1, before any window opens
    require_display()
    gc.disable()  # loading makes many objects and no garbage; `run_window` turns collection back on
    try:
        from probe_desktop.ui.app import run_window
    except ImportError as error:
        raise ProbeError(f"Qt does not load ({error}). Run `probe doctor` to see what is missing.") from None
    return run_window(arguments.file)


def has_display() -> bool:
    chosen = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    return chosen or sys.platform != "linux"


def require_display() -> None:
    """Without one, Qt would abort the process."""
    if not has_display():
        raise ProbeError(
            "There is no display to open a window on. `probe --help` lists commands that need none."
        )
