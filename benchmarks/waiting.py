"""From a person's "no" to their next question, when the computer misses too: seated, and with a stage.

The real window, table, deck and computer player are timed by the clock.
An argument sets the number of turns.
"""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication
from report import Report
from staged import put_on_stage

from probe_desktop.game.events import Asked, Event, Interrupted
from probe_desktop.game.moves import Ask, Lay
from probe_desktop.game.view import Phase, PublicView
from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.records import Record, read_record
from probe_desktop.storage.settings import Speed
from probe_desktop.table.local_seat import SeatKind
from probe_desktop.table.pace import Pace
from probe_desktop.table.seat import Notice, Play, Shown, Update
from probe_desktop.table.table import Table
from probe_desktop.ui.play.game_screen import GameScreen
from probe_desktop.ui.shell.app import dress
from probe_desktop.ui.shell.navigator import Navigator
from probe_desktop.ui.shell.window import Window

TURNS = 80
TARGETS = {Speed.NORMAL: 3.6, Speed.FAST: 1.6}
SEATED, STAGED = PLACES = "seated", "with a stage"
PERSON, COMPUTER = 0, 1
WORDS, SURE_MISS = ("RHYTHMS..", ".ANTIDOTES."), "Z"


def run_until(done: Callable[[], bool]) -> None:
    loop, poll = QEventLoop(), QTimer()
    poll.setTimerType(Qt.TimerType.PreciseTimer)
    poll.timeout.connect(lambda: loop.quit() if done() else None)
    poll.start(4)
    loop.exec()


def found_something(events: Sequence[Event]) -> bool:
    return any(isinstance(event, Interrupted) or (isinstance(event, Asked) and event.yes) for event in events)


class AtTheWindow:
    """The person, who chooses a card of theirs at once."""

    def __init__(self, play: Any) -> None:
        self._controls = play.controls

    def may_ask(self) -> bool:
        self._controls.choosing.confirm()
        return self._controls.asking.target is not None

    def miss(self) -> None:
        self._controls.asking.select(SURE_MISS)
        self._controls.asking.confirm()


class AtAPhone:
    """The same person, told of each move once the stage has shown it."""

    def __init__(self, table: Table) -> None:
        self._public: PublicView | None = None
        self._seat = table.seat((PERSON,), SeatKind.GUEST)
        self._seat.after_the_stage, self._seat.chooses_by_hand = True, False
        self._seat.listen(self._hear)

    def may_ask(self) -> bool:
        return self._public is not None and (self._public.phase, self._public.turn) == (Phase.ASK, PERSON)

    def miss(self) -> None:
        assert self._public is not None
        number, self._public = self._public.number, None
        self._seat.send(Play(Ask(PERSON, COMPUTER, SURE_MISS), number))

    def _hear(self, notice: Notice) -> None:
        if isinstance(notice, Update):
            self._public = notice.public
            self._seat.send(Shown(notice.public.number))


def waits_in(play: GameScreen, person: AtTheWindow | AtAPhone) -> Iterator[float]:
    """Nothing is skipped in a turn that counts."""
    history, since = play.presenter.history, 0

    def over() -> bool:
        return play.shown is not None and play.shown.public.phase is Phase.OVER

    def our_question() -> bool:
        if found_something(history[since:]):
            play.animations.finish()
        return person.may_ask() or over()

    run_until(our_question)
    while not over():
        since, began = len(history), time.perf_counter()
        person.miss()
        run_until(our_question)
        waited, events = time.perf_counter() - began, history[since:]
        computer_asked = any(isinstance(event, Asked) and event.player == COMPUTER for event in events)
        if computer_asked and not found_something(events) and not over():
            yield waited


def waits(speed: Speed, place: str, folder: Path) -> Iterator[float]:
    (folder / "settings.json").write_text(json.dumps({"animations": speed, "name": "You"}))
    window = Window()
    window.resize(1152, 720)
    navigator = Navigator(window, folder, Pace(), Random(0))
    window.show()
    record = Record.new(Header(players=(Player("You"), Player("Computer", "easy"))))
    for player, word in enumerate(WORDS):
        record.game.apply(Lay(player, word))
    (folder / "game.probe").write_bytes(record.to_bytes())
    while True:
        navigator.go_home()
        if place == SEATED:
            navigator.open_record(folder / "game.probe")
        else:
            put_on_stage(window, navigator, read_record(folder / "game.probe"))
        room: Any = window.page
        person = AtTheWindow(room.play) if place == SEATED else AtAPhone(room.evening.table)
        yield from waits_in(room.play, person)


def measure(turns: int, speed: Speed, place: str, folder: Path) -> None:
    dress(QApplication([]))
    print(json.dumps(list(islice(waits(speed, place, folder), turns))), flush=True)
    os._exit(0)  # in the middle of a game


def start(turns: int, speed: Speed, place: str, scratch: Path) -> "subprocess.Popen[bytes]":
    """This script again, for one speed and place. Offscreen, so that no window covers another."""
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, __file__, str(turns), speed, place, tempfile.mkdtemp(dir=scratch)]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)


def mean_and_error(seconds: list[float]) -> str:
    return f"{statistics.mean(seconds):.2f} ± {statistics.stdev(seconds) / len(seconds) ** 0.5:.2f} s"


def main(turns: int, scratch: Path) -> int:
    runs = {(speed, place): start(turns, speed, place, scratch) for place in PLACES for speed in TARGETS}
    report = Report()
    for (speed, place), run in runs.items():
        seconds, target = json.loads(run.communicate()[0]), TARGETS[speed]
        report.row(
            f"from a “no” to the next question on {speed.title()}, {place}, mean of {turns}",
            mean_and_error(seconds),
            "",
            f"{target} s",
            statistics.mean(seconds) <= target,
        )
    return report.missed


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else TURNS
    if sys.argv[2:]:
        measure(count, Speed(sys.argv[2]), sys.argv[3], Path(sys.argv[4]))
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(main(count, Path(temporary)))
