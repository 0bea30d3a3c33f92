"""One race against the clock. Every move is checked, applied and saved here, and only then shown."""

from collections.abc import Callable, Collection
from enum import StrEnum

from msgspec.structs import replace

from probe_desktop.game.moves import IllegalMove
from probe_desktop.race.moves import Beat, End, Lay, Move, Pick, Reveal, Spell
from probe_desktop.storage.race_record import Entrant, RaceRecord
from probe_desktop.table.local_seat import Refusal
from probe_desktop.table.recorder import Recorder, Saver
from probe_desktop.table.runtime import Countdown, Runtime
from probe_desktop.table.seat import SaveFailed

# In pauses, each of which is normally a second.
_GETTING_READY, _SHOWING_A_BEAT, _SHOWING_A_WORD, _COMING_BACK = 6, 2.5, 9, 3


class Stretch(StrEnum):
    LOBBY = "lobby"
    READY = "ready"
    WORD = "word"
    REVEALED = "revealed"
    OVER = "over"


class Course:
    """Its attributes are for reading. `changed` is called when a clock has moved the race on."""

    def __init__(
        self,
        record: RaceRecord,
        saver: Saver | None,
        runtime: Runtime,
        pause: float,
        changed: Callable[[], None],
    ) -> None:
        self.record, self.race, self.saver, self.pause = record, record.race, saver, pause
        self._runtime, self._changed, self._beat_seconds = (
            runtime,
            changed,
            record.header.options.beat_seconds,
        )
        self.recorder = Recorder(record, saver, runtime, self._saving_failed)
        self.present: Collection[int] = ()
        self.running = False
        self.clocks_set = 0
        self._clock = self._breath = Countdown(runtime, 0, changed)
        # After a restart, the first phone back must not close the beat on the others.
        wait = self._beat_seconds if self.race.words else _GETTING_READY * pause
        self._set_clocks(wait, wait)

    @property
    def stretch(self) -> Stretch:
        if self.race.over or self.race.word:
            return Stretch.OVER if self.race.over else Stretch.WORD
        return Stretch.REVEALED if self.race.words else Stretch.READY

    @property
    def seconds_left(self) -> float | None:
        return self._clock.seconds_left if self.running else None

    @property
    def awaited(self) -> list[int]:
        """Those present who have neither picked nor got the word."""
        efforts = ((racer, self.race.word.efforts[racer]) for racer in self.present) if self.race.word else ()
        return [racer for racer, effort in efforts if not (effort.pick or effort.spelled_in)]

    def follow(self, entrants: list[Entrant], present: Collection[int], *, running: bool) -> None:
        if self.race.over:  # a name can still be put right for the report
            pairs = zip(self.record.entrants, entrants, strict=False)
            entrants = [replace(raced, name=now.name) for raced, now in pairs]
        for racer, entrant in enumerate(entrants):
            if [entrant] != self.record.entrants[racer : racer + 1]:
                self.record.enter(racer, entrant)
                self.recorder.save()
        awaited = self.awaited
        self.present, running = present, running and not self.race.over
        if awaited and not self.awaited:  # or a page that reloads would lose its beat, or the word
            self._wait_at_least(max(self._breath.seconds_left, _COMING_BACK * self.pause))
        self.clocks_set += running != self.running
        self.running = running
        self._run_clocks()
        self._go_on_if_all_have_moved()

    def play(self, move: Pick | Spell) -> bool:
        """True if the whole room has moved on with it. Raises `Refusal`."""
        try:
            self._apply(move)
        except IllegalMove as error:
            raise Refusal("illegal", str(error)) from None
        return self._go_on_if_all_have_moved()

    def add_time(self) -> None:
        seconds = min(self._clock.seconds_left + self._beat_seconds, 3600)
        self._set_clocks(seconds, self._beat_seconds)

    def skip(self) -> None:
        if self.race.word:
            self._reveal()
        else:
            self._go_on()

    def end(self) -> None:
        if self.race.word:
            self._apply(Reveal())
        if not self.race.over:
            self._apply(End())
        self.running = False
        self._run_clocks()

    def close(self) -> None:
        self.running = False
        self._run_clocks()
        self.recorder.close()
        if self.saver:
            self.saver.close()

    def _go_on_if_all_have_moved(self) -> bool:
        ready = (
            self.running and self.race.word is not None and not (self._breath.seconds_left or self.awaited)
        )
        if ready:
            self._go_on()
        return ready

    def _go_on(self) -> None:
        word, to_come = self.race.word, self.record.header.words[len(self.race.words) :]
        if word and (word.spent or all(word.efforts[racer].spelled_in for racer in self.present)):
            self._reveal()
        elif word:
            self._apply(Beat())
            showing = _SHOWING_A_BEAT * self.pause
            self._set_clocks(showing + self._beat_seconds, showing)
            if word.spent:
                self._reveal()
        elif to_come:
            self._apply(Lay(to_come[0].cards))
            self._set_clocks(self._beat_seconds, 0)
        else:
            self.end()

    def _reveal(self) -> None:
        self._apply(Reveal())
        self._set_clocks(_SHOWING_A_WORD * self.pause, 0)

    def _apply(self, move: Move) -> None:
        self.record.apply(move)
        self.recorder.save()

    def _set_clocks(self, at_most: float, at_least: float) -> None:
        self._clock.run(False)
        self._clock = Countdown(self._runtime, at_most, self._time_is_up)
        self._wait_at_least(at_least)
        self.clocks_set += 1
        self._run_clocks()

    def _wait_at_least(self, seconds: float) -> None:
        self._breath.run(False)
        self._breath = Countdown(self._runtime, seconds, self._breathe)

    def _run_clocks(self) -> None:
        self._clock.run(self.running)
        self._breath.run(self.running and self._breath.seconds_left > 0)

    def _saving_failed(self, _: SaveFailed) -> None:
        self._runtime.after(0, self._changed)

    def _time_is_up(self) -> None:
        self._go_on()
        self._changed()

    def _breathe(self) -> None:
        self._breath = Countdown(self._runtime, 0, self._breathe)
        if self._go_on_if_all_have_moved():
            self._changed()
