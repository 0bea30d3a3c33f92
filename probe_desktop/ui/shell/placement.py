"""The window opens where it was closed."""

import contextlib
from pathlib import Path

from PySide6.QtCore import QSize

from probe_desktop.storage.atomic import write_atomically
from probe_desktop.ui.shell.window import Window

_FIRST_SIZE = QSize(1280, 800)
_ROOM_FOR_THE_FRAME = QSize(8, 48)


def keep_placement(window: Window, data_folder: Path) -> None:
    """Qt brings a window back from a screen that has gone or shrunk, and ignores a damaged file."""
    path = data_folder / "window.geometry"

    def remember() -> None:
        with contextlib.suppress(OSError):
            write_atomically(path, bytes(window.saveGeometry().data()))

    window.resize(_FIRST_SIZE.boundedTo(window.screen().availableSize() - _ROOM_FOR_THE_FRAME))
    with contextlib.suppress(OSError):
        window.restoreGeometry(path.read_bytes())
    window.look.fit(window.size())
    window.closing.connect(remember)
