"""Checks a word in the background while it is typed."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal, SignalInstance

from probe_desktop.qt_runtime import QtRuntime
from probe_desktop.words.referee import Referee, Verdict

_QUIET_MS = 300  # spellings and ratings are slow to find, so they wait for a pause in the typing


class WordChecker(QObject):
    """Its signals speak only of the latest text."""

    judged = Signal(Verdict)
    spelled = Signal(list)
    rated = Signal(object)  # a `WordRating`

    def __init__(self, runtime: QtRuntime, referee: Referee, parent: QObject) -> None:
        super().__init__(parent)
        self._runtime, self._referee = runtime, referee
        self._draft = 0  # counts the changes of the text
        runtime.in_background(referee.warm_up, lambda loaded: loaded.result())

    def check(self, text: str) -> None:
        self._draft += 1
        self._report(self._draft, partial(self._referee.judge, text), self.judged)

    def find_spellings(self, text: str) -> None:
        self._report_after_a_pause(partial(self._referee.spellings, text), self.spelled)

    def rate(self, cards: str) -> None:
        def work() -> object:
            from probe_desktop.computer.coach import rate_word  # NumPy is slow to load

            return rate_word(cards, self._referee.rules, self._referee)

        self._report_after_a_pause(work, self.rated)

    def allow(self, cards: str) -> None:
        self._referee = self._referee.allowing(cards)

    def _report_after_a_pause(self, work: Callable[[], object], signal: SignalInstance) -> None:
        QTimer.singleShot(_QUIET_MS, self, partial(self._report, self._draft, work, signal))

    def _report(self, draft: int, work: Callable[[], object], signal: SignalInstance) -> None:
        def done(future: "Future[object]") -> None:
            if draft == self._draft:
                signal.emit(future.result())

        if draft == self._draft:
            self._runtime.in_background(work, done, owner=self)
