"""Keeping other copies of the program away from a file."""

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
        # Qt trusts a lock file that is damaged or names another computer. The system knows better: it lets
        # nobody remove one that is in use.
        if self._is_refused() and file.removeStaleLockFile() and file.tryLock(0):
            return True
        return not self._is_refused()

    def release(self) -> None:
        self._file.unlock()

    def _is_refused(self) -> bool:
        return self._file.error() == QLockFile.LockError.LockFailedError
