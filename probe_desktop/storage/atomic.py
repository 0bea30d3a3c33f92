"""Replacing a file so that a crash leaves either the old one or the new."""

from pathlib import Path

from PySide6.QtCore import QIODevice, QSaveFile


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """Raises `OSError`, leaving the old file as it was."""
    path.parent.mkdir(parents=True, exist_ok=True)
    file = QSaveFile(str(path))
    opened = file.open(QIODevice.OpenModeFlag.WriteOnly)
    if opened and private:
        file.setPermissions(QSaveFile.Permission.ReadOwner | QSaveFile.Permission.WriteOwner)
    if not (opened and file.write(data) == len(data) and file.commit()):
        raise OSError(0, file.errorString())
