"""Where a user's games and settings are kept."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def data_folder() -> Path:
    """`PROBE_DATA_DIR` if that is set, else the system's place for application data. It may not exist yet."""
    if chosen := os.environ.get("PROBE_DATA_DIR"):
        return Path(chosen).absolute()
    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(shared) / "probe-desktop"
