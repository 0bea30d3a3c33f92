"""Replacing a file so that a crash leaves either the old one or the new."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile


def write_atomically(path: Path, data: bytes) -> None:
    """Raises `OSError`, leaving the old file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(data) == len(data) and file.commit()):
        raise OSError(0, file.errorString())
