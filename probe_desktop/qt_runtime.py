"""A `Runtime` on Qt's event loop. Every callback runs on the thread that owns it."""

import contextlib
import itertools
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from shiboken6 import isValid

from probe_desktop.table.runtime import Cancel

T = TypeVar("T")


class QtRuntime(QObject):
    _finished = Signal(int)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._worker = ThreadPoolExecutor(max_workers=1)
        self._timers: dict[QTimer, Callable[[], None]] = {}
        # Callbacks stay on this thread: one that the worker freed could take a widget with it.
        self._jobs: dict[int, tuple[Future[Any], Callable[[Future[Any]], None], QObject]] = {}
        self._job_numbers = itertools.count()
        self._closed = False
        self._finished.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def now(self) -> float:
        return time.monotonic()

    def after(self, seconds: float, action: Callable[[], None]) -> Cancel:
        timer = QTimer(self)
        timer.setSingleShot(True)
        timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timers[timer] = action
        timer.timeout.connect(self._ring)
        timer.start(max(0, round(seconds * 1000)))
        return lambda: self._forget(timer)

    def in_background(
        self, work: Callable[[], T], done: Callable[["Future[T]"], None], owner: QObject | None = None
    ) -> None:
        """`done` is not called if `owner` has been deleted by then."""
        if not self._closed:
            job = next(self._job_numbers)
            self._jobs[job] = future, _, _ = self._worker.submit(work), done, owner or self
            future.add_done_callback(lambda _: self._report(job))

    def close(self) -> None:
        """Nothing is called back after this."""
        self._closed = True
        self._worker.shutdown(wait=False, cancel_futures=True)
        for timer in list(self._timers):
            self._forget(timer)

    def _ring(self) -> None:
        timer = self.sender()
        if isinstance(timer, QTimer) and (action := self._timers.get(timer)):
            self._forget(timer)
            action()

    def _forget(self, timer: QTimer) -> None:
        if self._timers.pop(timer, None):
            timer.stop()
            timer.deleteLater()

    def _report(self, job: int) -> None:
        with contextlib.suppress(RuntimeError):  # Qt deleted the runtime while the job ran
            self._finished.emit(job)

    def _deliver(self, job: int) -> None:
        future, done, owner = self._jobs.pop(job)
        if not self._closed and isValid(owner):
            done(future)
