"""What a run of daily racks adds up to."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from probe_desktop.puzzle.attempt import MISSES
from probe_desktop.storage.puzzles import Progress

_DAYS_OF_GRACE = 1  # for a rack finished after midnight, and a day lost to a flight or a wrong clock


@dataclass(frozen=True)
class Form:
    streak: int
    best_streak: int
    spread: tuple[int, ...]  # how many racks ended with each number of misses; the last were not solved
    unreadable: int = 0  # days of the streak that are taken on trust
    at_stake: int = 0  # days of a streak that yesterday's rack would save, if it is finished today

    @property
    def played(self) -> int:
        return sum(self.spread)


def form_of(days: Mapping[date, Progress | None], today: date, set_aside: Collection[date] = ()) -> Form:
    """A streak is of racks finished on time, solved or not. It lives until a whole day has gone by.

    A past day whose file cannot be read, or was set aside for that, is taken to have been on time.
    """
    results = {day: progress.result for day, progress in days.items() if progress and progress.result}
    on_time = {day for day, result in results.items() if (result.finished - day).days <= _DAYS_OF_GRACE}
    damaged = {*set_aside, *(day for day, progress in days.items() if progress is None)}
    trusted = {day for day in damaged - on_time if day < today}
    runs: list[range] = []
    for ordinal in sorted(day.toordinal() for day in on_time | trusted):
        start = runs.pop().start if runs and runs[-1].stop == ordinal else ordinal
        runs.append(range(start, ordinal + 1))
    alive = next((run for run in runs if run.start <= today.toordinal() <= run.stop), range(0))
    broken = next((run for run in runs if run.stop == today.toordinal() - 1), range(0))
    misses = [min(result.misses, MISSES) for result in results.values()]
    return Form(
        streak=len(alive),
        best_streak=max(map(len, runs), default=0),
        spread=tuple(misses.count(count) for count in range(MISSES + 1)),
        unreadable=sum(day.toordinal() in alive for day in trusted),
        at_stake=0 if today - timedelta(1) in results else len(broken),
    )
