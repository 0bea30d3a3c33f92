"""Long work in the background that shows its progress, can be stopped, and lets the window run."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from probe_desktop.qt_runtime import QtRuntime

T = TypeVar("T")
Progress = Callable[[float], None]
_STINT_SECONDS = 0.001
_LONGEST_REST_SECONDS = 0.03
_REFRESH_MS = 80
_STEPS = 1000


class Stopped(Exception):
    """Nobody waits for this work any more."""


class Pacer:
    """The work's `Progress`. To free the interpreter lock, it rests after each stint."""

    def __init__(self, stop: threading.Event) -> None:
        self.stop = stop
        self.done = 0.0
        self._rested = time.perf_counter()

    def __call__(self, done: float) -> None:
        self.done = done
        if (overrun := time.perf_counter() - self._rested - _STINT_SECONDS) > 0:
            self.stop.wait(min(_STINT_SECONDS + 2 * overrun, _LONGEST_REST_SECONDS))
            self._rested = time.perf_counter()
        if self.stop.is_set():
            raise Stopped


class JobBar(QProgressBar):
    """Runs one job at a time on a worker of its own, and is seen only meanwhile. Its owner must `shut` it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setMaximum(_STEPS)
        self.setTextVisible(False)
        self.setAccessibleName(name)
        self._runtime = QtRuntime(self)
        self._pacer = Pacer(threading.Event())
        self._refresh = QTimer(self)
        self._refresh.setInterval(_REFRESH_MS)
        self._refresh.timeout.connect(self._show_progress)
        policy = self.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self.setSizePolicy(policy)
        self.hide()

    @property
    def busy(self) -> bool:
        return self._refresh.isActive()

    def run(self, work: Callable[[Progress], T], done: Callable[["Future[T]"], None]) -> None:
        """Any earlier job is stopped, and its `done` is never called."""
        self._pacer.stop.set()
        pacer = self._pacer = Pacer(threading.Event())

        def finish(future: "Future[T]") -> None:
            if pacer is self._pacer:
                self._refresh.stop()
                self.hide()
                done(future)

        self.reset()
        self._refresh.start()
        self._runtime.in_background(lambda: work(pacer), finish)

    def shut(self) -> None:
        self._pacer.stop.set()
        self._refresh.stop()
        self._runtime.close()

    def _show_progress(self) -> None:
        self.setValue(round(self._pacer.done * _STEPS))
        self.show()  # not before: a quick job should not flash a bar
