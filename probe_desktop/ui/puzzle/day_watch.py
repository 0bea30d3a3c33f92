"""Notices that the date has changed while a screen is open."""

from PySide6.QtCore import QObject, Qt, QTime, QTimer, Signal

from probe_desktop.puzzle import daily

_EVERY_MS = 60_000  # a timer set only for midnight would be late after a sleep, or a change of the clock
_DAY_MS = 24 * 3600 * 1000


class DayWatch(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._day = daily.today()
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._look)
        self._look()

    def _look(self) -> None:
        self._timer.start(min(_EVERY_MS, _DAY_MS - QTime.currentTime().msecsSinceStartOfDay()))
        earlier, self._day = self._day, daily.today()
        if self._day != earlier:
            self.changed.emit()
