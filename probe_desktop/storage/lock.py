"""Keeping other copies of the program away from a file."""

import contextlib
import stat
from pathlib import Path

from PySide6.QtCore import QLockFile


class Lock:
    """Only a running program holds one. What a lock file says counts for nothing once its owner is gone."""

    def __init__(self, guarded: Path) -> None:
        self._file = QLockFile(f"{guarded}.lock")
        self._file.setStaleLockTime(0)  # it is held for a whole game

    def take(self) -> bool:
        """False only if another holds it. Where no lock can be written, saving will report the cause."""
        file = self._file
        if file.isLocked() or file.tryLock(0):
            return True
        if self._is_refused() and self._remove_if_abandoned() and file.tryLock(0):
            return True
        return not self._is_refused()

    def release(self) -> None:
        self._file.unlock()

    def _remove_if_abandoned(self) -> bool:
        """Qt trusts a lock file that is damaged or foreign. The system lets nobody remove one in use."""
        with contextlib.suppress(OSError):  # a backup may have made it read-only
            path = Path(self._file.fileName())
            path.chmod(path.stat().st_mode | stat.S_IWUSR)
        return self._file.removeStaleLockFile()

    def _is_refused(self) -> bool:
        return self._file.error() == QLockFile.LockError.LockFailedError
