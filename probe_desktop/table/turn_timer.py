"""The optional limit on how long a person may take over a move."""

from collections.abc import Callable

from probe_desktop.game.view import Phase, PublicView
from probe_desktop.table.runtime import Countdown, Runtime

_LAYING_FACTOR = 3  # thinking of a word takes longer than thinking of a letter
_IDLE_ROUNDS = 3


class TurnTimer:
    """`idle` becomes true after three rounds in which people did nothing but run out of time."""

    def __init__(self, runtime: Runtime, seconds: float, expired: Callable[[], None]) -> None:
        self._runtime, self._seconds, self._expired = runtime, seconds, expired
        self._countdown: Countdown | None = None
        self._move_number = -1
        self._passes = 0
        self.idle = False

    def follow(self, public: PublicView) -> None:
        """Every move starts the time afresh."""
        if self._seconds and public.number != self._move_number:
            self.run(False)
            self._move_number = public.number
            seconds = self._seconds * (_LAYING_FACTOR if public.phase is Phase.LAY else 1)
            self._countdown = Countdown(self._runtime, seconds, self._expired)

    def run(self, running: bool) -> None:
        if self._countdown:
            self._countdown.run(running)

    def seconds_left(self, public: PublicView) -> float | None:
        self.follow(public)
        return self._countdown.seconds_left if self._countdown else None

    def person_acted(self) -> None:
        self._passes, self.idle = 0, False

    def question_passed(self, public: PublicView, people: int) -> None:
        self._passes += 1
        self.idle = self._passes >= _IDLE_ROUNDS * people and public.phase is not Phase.OVER
