"""Notices on their way to seats. A listener may answer at once, so they queue to keep their order."""

from collections import deque

from probe_desktop.table.local_seat import LocalSeat
from probe_desktop.table.seat import Notice


class Outbox:
    def __init__(self) -> None:
        self._queue: deque[tuple[LocalSeat, Notice]] = deque()
        self._delivering = False

    def post(self, seat: LocalSeat, notice: Notice) -> None:
        self._queue.append((seat, notice))

    def deliver(self) -> None:
        if self._delivering:
            return
        self._delivering = True
        try:
            while self._queue:
                seat, notice = self._queue.popleft()
                if seat.listener:
                    seat.listener(notice)
        finally:
            self._delivering = False
