"""Replacing a file so that a crash or a power cut leaves either the old one or the new."""

import contextlib
import errno
import os
from functools import partial
from pathlib import Path


def write_atomically(path: Path, data: bytes, *, private: bool = False) -> None:
    """Raises `OSError`, leaving the old file as it was. Qt's `QSaveFile` would not tell us the errno."""
    path = Path(os.path.realpath(path))
    path.parent.mkdir(parents=True, exist_ok=True)
    mode = 0o666
    if path.exists():
        if not os.access(path, os.W_OK):
            raise OSError(errno.EACCES, os.strerror(errno.EACCES))
        mode = path.stat().st_mode & 0o777
    draft = path.with_name(f".{os.urandom(6).hex()}.new")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if private else mode)) as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move_durably(draft, path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def move_durably(path: Path, to: Path) -> None:
    path.replace(to)
    with contextlib.suppress(OSError):  # Windows and some file systems cannot sync a folder
        folder = os.open(to.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
