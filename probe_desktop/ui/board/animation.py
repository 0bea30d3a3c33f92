"""Plays animation steps one after another. A frame depends only on its step and the time elapsed."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, QVariantAnimation

from probe_desktop.storage.settings import SettingsFile, Speed
from probe_desktop.table.pace import Pace

_MOTION = {Speed.NORMAL: 1.0, Speed.FAST: 0.35, Speed.OFF: 0.0}
_READING = {Speed.NORMAL: 1.0, Speed.FAST: 0.41, Speed.OFF: 0.75}


def _nothing(*_: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Step:
    """It moves for `motion` seconds, or rests for `reading` units. `start` and `end` always run."""

    motion: float = 0.0
    reading: float = 0.0
    start: Callable[[], None] = _nothing
    frame: Callable[[float], None] = _nothing
    end: Callable[[], None] = _nothing


class AnimationQueue(QObject):
    def __init__(self, settings: SettingsFile, pace: Pace, parent: QObject) -> None:
        super().__init__(parent)
        self._settings, self._pace = settings, pace
        self._queue: deque[Step] = deque()
        self._playing: Step | None = None
        self._advancing = False
        self._clock = QVariantAnimation(self)
        self._clock.setStartValue(0.0)
        self._clock.setEndValue(1.0)
        self._clock.valueChanged.connect(self._show_frame)
        self._clock.finished.connect(self._advance)

    @property
    def busy(self) -> bool:
        return self._playing is not None

    def play(self, *steps: Step) -> None:
        self._queue.extend(steps)
        if not self.busy:
            self._advance()

    def finish(self) -> None:
        """Jump to the end of everything queued."""
        self._advance(skipping=True)

    def abandon(self) -> None:
        self._clock.stop()
        self._queue.clear()
        self._playing = None

    def milliseconds(self, step: Step) -> int:
        """How long it takes at the chosen speed."""
        speed = self._settings.values.animations
        return round(
            1000 * (step.motion * _MOTION[speed] + step.reading * self._pace.reading * _READING[speed])
        )

    def _advance(self, *, skipping: bool = False) -> None:
        if self._advancing:  # a step's own start or end queued more
            return
        self._advancing = True
        try:
            self._clock.stop()
            self._end_step()
            while self._queue:
                step = self._playing = self._queue.popleft()
                step.start()
                if not skipping and (milliseconds := self.milliseconds(step)):
                    self._clock.setCurrentTime(0)
                    self._clock.setDuration(milliseconds)
                    step.frame(0.0)
                    self._clock.start()
                    return
                self._end_step()
        finally:
            self._advancing = False

    def _end_step(self) -> None:
        step, self._playing = self._playing, None
        if step:
            step.frame(1.0)
            step.end()

    def _show_frame(self, progress: float) -> None:
        if self._playing and not self._advancing:
            self._playing.frame(progress)
