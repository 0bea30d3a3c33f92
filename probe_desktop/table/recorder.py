"""Keeps a game's record saved, and keeps trying while it cannot be."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from probe_desktop.files import cause_of
from probe_desktop.storage.race_record import AnyRecord
from probe_desktop.table.runtime import Cancel, Runtime
from probe_desktop.table.seat import SaveFailed

_RETRY_SECONDS = 5


class Saver(Protocol):
    """Where a table keeps its record."""

    path: Path

    def save(self, record: AnyRecord) -> None: ...

    def close(self) -> None: ...


class Recorder:
    """`failed` is called once for each spell in which saving fails."""

    def __init__(
        self, record: AnyRecord, saver: Saver | None, runtime: Runtime, failed: Callable[[SaveFailed], None]
    ) -> None:
        self.failure: SaveFailed | None = None
        self.record, self._saver, self._runtime, self._failed = record, saver, runtime, failed
        self._cancel_retry: Cancel = lambda: None

    def save(self) -> None:
        self._cancel_retry()
        try:
            if self._saver:
                self._saver.save(self.record)
            self.failure = None
        except OSError as error:
            self._cancel_retry = self._runtime.after(_RETRY_SECONDS, self.save)
            if self.failure is None:
                self.failure = SaveFailed(cause_of(error))
                self._failed(self.failure)

    def close(self) -> None:
        if self.failure:
            self.save()
        self._cancel_retry()
