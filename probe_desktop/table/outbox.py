"""Notices on their way to seats. A listener may answer at once, so they queue to keep their order."""

from collections import deque
from collections.abc import Callable

from probe_desktop.table.local_seat import LocalSeat
from probe_desktop.table.seat import Notice, Update


class Outbox:
    """`is_staged` says whether the room has seen the view of that number."""

    def __init__(self, is_staged: Callable[[int], bool]) -> None:
        self._is_staged = is_staged
        self._queue: deque[tuple[LocalSeat, Notice]] = deque()
        self._held: dict[LocalSeat, deque[Notice]] = {}
        self._delivering = False

    def post(self, seat: LocalSeat, notice: Notice) -> None:
        self._queue.append((seat, notice))

    def deliver(self) -> None:
        if self._delivering:
            return
        self._delivering = True
        try:
            while due := self._next():
                seat, notice = due
                if seat.listener:
                    seat.listener(notice)
        finally:
            self._delivering = False

    def _next(self) -> tuple[LocalSeat, Notice] | None:
        while self._queue:
            seat, notice = self._queue.popleft()
            if not seat.after_the_stage:
                return seat, notice
            self._held.setdefault(seat, deque()).append(notice)
        for seat, held in self._held.items():
            if not isinstance(notice := held[0], Update) or self._is_staged(notice.public.number):
                held.popleft()
                if not held:
                    del self._held[seat]
                return seat, notice
        return None
