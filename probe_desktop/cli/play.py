"""`probe [FILE]`: opens the window."""

import argparse
import gc
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from probe_desktop.cli.network import add_bind
from probe_desktop.cli.qt_libraries import QT_REMEDY, x11_remedy
from probe_desktop.errors import ProbeError

if TYPE_CHECKING:
    from probe_desktop.ui.shell.navigator import Navigator


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help="a game record to open")
    add_bind(parser)


def run(arguments: argparse.Namespace) -> int:
    if not arguments.file:
        return open_window(arguments.bind)
    from probe_desktop.storage.records import read_record

    try:
        read_record(arguments.file)
    except ProbeError:
        # Whoever double-clicked the file has no terminal to read, and is told in the window instead.
        if not getattr(sys, "frozen", False) or not has_display():
            raise
    return open_window(arguments.bind, lambda navigator: navigator.open_record(arguments.file))


def open_window(bind: str | None, first: "Callable[[Navigator], None] | None" = None) -> int:
    if not has_display():  # Qt would abort the process
        raise ProbeError(
            "There is no display to open a window on. `probe --help` lists commands that need none."
        )
    if _relies_on_systems_x11() and (remedy := x11_remedy()):  # so it would here
        raise ProbeError(f"Qt cannot open a window under X11. {remedy}")
    if bind:
        os.environ["PROBE_BIND"] = bind
    gc.disable()  # loading makes many objects and no garbage; `run_window` turns collection back on
    try:
        from probe_desktop.ui.shell.app import run_window
    except ImportError as error:
        raise ProbeError(f"Qt does not load ({error}). {QT_REMEDY}") from None
    return run_window(first)


def has_display() -> bool:
    chosen = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"))
    return chosen or sys.platform != "linux"


def _relies_on_systems_x11() -> bool:
    """An installer brings its own libraries, and under Wayland Qt needs none of them."""
    platform = os.environ.get("QT_QPA_PLATFORM") or (
        "wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb"
    )
    return platform == "xcb" and not getattr(sys, "frozen", False)
