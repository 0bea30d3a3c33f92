"""Notices that the date has changed while a screen is open."""

from PySide6.QtCore import QObject, QTimer, Signal

from probe_desktop.puzzle import daily

_EVERY_MS = 5000  # a timer set for midnight would be late after a sleep, or a change of the clock


class DayWatch(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._day = daily.today()
        timer = QTimer(self)
        timer.timeout.connect(self._look)
        timer.start(_EVERY_MS)

    def _look(self) -> None:
        earlier, self._day = self._day, daily.today()
        if self._day != earlier:
            self.changed.emit()
