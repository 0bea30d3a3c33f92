"""What a table needs of time and of background work. Every callback runs on the table's own thread."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Protocol, TypeVar

T = TypeVar("T")
Cancel = Callable[[], None]


class Runtime(Protocol):
    def now(self) -> float: ...

    def after(self, seconds: float, action: Callable[[], None]) -> Cancel: ...

    def in_background(self, work: Callable[[], T], done: Callable[["Future[T]"], None]) -> None:
        """Jobs run one at a time, in order."""


class Countdown:
    """A timer that keeps its remaining time while it is stopped."""

    def __init__(self, runtime: Runtime, seconds: float, expired: Callable[[], None]) -> None:
        self._runtime = runtime
        self._seconds = seconds
        self._expired = expired
        self._running: tuple[float, Cancel] | None = None

    @property
    def seconds_left(self) -> float:
        elapsed = self._runtime.now() - self._running[0] if self._running else 0
        return max(0.0, self._seconds - elapsed)

    def run(self, running: bool) -> None:
        if running and not self._running:
            self._running = self._runtime.now(), self._runtime.after(self._seconds, self._expired)
        elif not running and self._running:
            self._seconds = self.seconds_left
            self._running[1]()
            self._running = None
