"""Shows an evening that has no window: it prints each result, and ends the program when nobody needs it."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication, QTimer

from probe_desktop.cli.network import print_final_scores
from probe_desktop.cli.output import complain, printable
from probe_desktop.lan.host.host import Host
from probe_desktop.table.local_seat import SeatKind
from probe_desktop.table.plan import Guest
from probe_desktop.table.racing.course import Course
from probe_desktop.table.seat import Notice, SaveFailed, Shown, Update
from probe_desktop.table.table import Table

_FOR_A_DROPPED_GUEST = 15.0  # seconds; one who dropped at the very end may still come for the results
_FOR_PHONES = 600.0
_GLANCE = 0.1
_LAST_WORDS_MS = 300


class ServedTable:
    def __init__(self, host: Host) -> None:
        self._host, self._evening, self._runtime = host, host.evening, host.evening.runtime
        self._watched: Table | None = None
        self._printed: object = None  # the last game, which a match that ends early puts on a new table
        self._failure: SaveFailed | None = None
        self._ended_at: float | None = None
        self._seen_at: dict[str, float] = {}  # by token hash: when they last had the results before them
        self._stopped = self._in_the_lobby = False
        self._evening.listeners.append(self._watch)
        self._runtime.after(_GLANCE, self._stop_if_done)

    def stop(self, status: int = 0) -> None:
        if not self._stopped:
            self._stopped = True
            self._host.close()
            self._evening.close()
            self._host.advertiser.wait_until_withdrawn()
            QTimer.singleShot(_LAST_WORDS_MS, lambda: QCoreApplication.exit(status))

    def _stop_if_done(self) -> None:
        evening, now = self._evening, self._runtime.now()
        in_the_lobby = (evening.meet.course if evening.meet else evening.table) is None
        reopened, self._in_the_lobby = in_the_lobby and not self._in_the_lobby, in_the_lobby
        if evening.meet and evening.meet.course:
            self._watch_race(evening.meet.course)
        if evening.under_way or reopened or (in_the_lobby if evening.meet else not evening.plan.games):
            self._ended_at, self._seen_at = None, {}
        else:
            self._ended_at = self._ended_at or now
            self._seen_at |= dict.fromkeys(self._host.told, now)
            if not self._is_needed(now - self._ended_at):
                self.stop()
        if not self._stopped:
            self._runtime.after(_GLANCE, self._stop_if_done)

    def _is_needed(self, since_the_end: float) -> bool:
        """A phone has the results only while it can fetch them again, and may ask for another game."""
        who, now = self._evening.who, self._runtime.now()
        seated = [seat for seat in who.plan.seats if isinstance(seat, Guest) and not seat.left]
        sleeps = {guest.token_hash: guest.sleeps for guest in seated}
        for entrant in self._evening.meet.roster.entrants if self._evening.meet else ():
            if entrant.token_hash and not entrant.removed:
                sleeps[entrant.token_hash] = entrant.sleeps
        sleeps |= {visitor.token_hash: visitor.sleeps for visitor in who.visitors.values()}
        for token_hash, is_a_phone in sleeps.items():
            seen_at = self._seen_at.get(token_hash)
            if is_a_phone and since_the_end < _FOR_PHONES:
                if token_hash in who.visitors or seen_at is None or now - seen_at < self._evening.pace.wait:
                    return True
            elif seen_at is None and since_the_end < _FOR_A_DROPPED_GUEST:
                return True
        return False

    def _watch_race(self, course: Course) -> None:
        failure, record = course.recorder.failure, course.record
        if failure and failure is not self._failure and course.saver:
            _warn_not_saved(course.saver.path, failure)
        self._failure = failure
        if record.over and self._printed is not record:
            self._printed = record
            scores = zip(record.entrants, record.race.scores, strict=True)
            print(
                printable("Race over: " + ", ".join(f"{racer.name} {score}" for racer, score in scores)),
                flush=True,
            )

    def _watch(self) -> None:
        if (table := self._evening.table) is None or table is self._watched:
            return
        self._watched, seat = table, table.seat((), SeatKind.PROGRAM)

        def hear(notice: Notice) -> None:
            if isinstance(notice, SaveFailed):
                _warn_not_saved(self._evening.rounds.saved_as, notice)
            elif isinstance(notice, Update):
                seat.send(Shown(notice.public.number))
                if notice.public.winners and self._printed is not table.record.game:
                    self._printed = table.record.game
                    print_final_scores(table.record)

        seat.listen(hear)


def _warn_not_saved(path: Path | None, failure: SaveFailed) -> None:
    complain(f"warning: {path} is not being saved: {failure.reason}. Play goes on.")
