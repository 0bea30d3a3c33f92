"""Checks a word in the background while it is typed."""

from concurrent.futures import Future

from PySide6.QtCore import QObject, QTimer, Signal

from probe_desktop.qt_runtime import QtRuntime
from probe_desktop.words.referee import Referee, Verdict

_QUIET_MS = 300  # spellings are slow to find, so they wait for a pause in the typing


class WordChecker(QObject):
    """Both signals speak only of the latest text."""

    judged = Signal(Verdict)
    spelled = Signal(list)

    def __init__(self, runtime: QtRuntime, referee: Referee, parent: QObject) -> None:
        super().__init__(parent)
        self._runtime, self._referee = runtime, referee
        self._text = ""
        self._quiet = QTimer(self)
        self._quiet.setSingleShot(True)
        self._quiet.setInterval(_QUIET_MS)
        self._quiet.timeout.connect(self._find_spellings)
        runtime.in_background(referee.warm_up, lambda loaded: loaded.result())

    def check(self, text: str) -> None:
        def done(judged: "Future[Verdict]") -> None:
            verdict = judged.result()
            if text == self._text:
                if not verdict.ok and len(verdict.cards) >= self._referee.rules.min_letters:
                    self._quiet.start()
                self.judged.emit(verdict)

        self._text = text
        self._quiet.stop()
        self._runtime.in_background(lambda: self._referee.judge(text), done, owner=self)

    def allow(self, cards: str) -> None:
        self._referee = self._referee.allowing(cards)

    def _find_spellings(self) -> None:
        text = self._text

        def done(found: "Future[list[str]]") -> None:
            if text == self._text:
                self.spelled.emit(found.result())

        self._runtime.in_background(lambda: self._referee.spellings(text), done, owner=self)
