"""From a person's "no" to their next question, when the computer misses too.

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

from probe_desktop.game.events import Asked, Event, Interrupted
from probe_desktop.game.moves import Lay
from probe_desktop.game.view import Phase
from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.records import Record
from probe_desktop.storage.settings import Speed
from probe_desktop.table.pace import Pace
from probe_desktop.ui.shell.app import dress
from probe_desktop.ui.shell.navigator import Navigator
from probe_desktop.ui.shell.window import Window

TURNS = 80
TARGETS = {Speed.NORMAL: 4, Speed.FAST: 2}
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


def waits_in(play: Any, history: list[Event], skip: Callable[[], None]) -> Iterator[float]:
    """The person skips nothing in a turn that counts, and chooses a card of theirs at once."""
    asking, since = play.controls.asking, 0

    def over() -> bool:
        return play.shown is not None and play.shown.public.phase is Phase.OVER

    def our_question() -> bool:
        play.controls.choosing.confirm()
        if found_something(history[since:]):
            skip()
        return asking.target is not None or over()

    run_until(our_question)
    while not over():
        since, began = len(history), time.perf_counter()
        asking.select(SURE_MISS)
        asking.confirm()
        run_until(our_question)
        waited, events = time.perf_counter() - began, history[since:]
        computer_asked = any(isinstance(event, Asked) and event.player == COMPUTER for event in events)
        if computer_asked and not found_something(events) and not over():
            yield waited


def waits(speed: Speed, folder: Path) -> Iterator[float]:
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
        navigator.open_record(folder / "game.probe")
        room: Any = window.page
        yield from waits_in(room.play, room.play.presenter.history, room.play.animations.finish)


def measure(turns: int, speed: Speed, folder: Path) -> None:
    dress(QApplication([]))
    print(json.dumps(list(islice(waits(speed, folder), turns))), flush=True)
    os._exit(0)  # in the middle of a game


def start(turns: int, speed: Speed, scratch: Path) -> "subprocess.Popen[bytes]":
    """This script again, for one speed. Offscreen, so that no window covers another."""
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    command = [sys.executable, __file__, str(turns), speed, tempfile.mkdtemp(dir=scratch)]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE)


def mean_and_error(seconds: list[float]) -> str:
    return f"{statistics.mean(seconds):.2f} ± {statistics.stdev(seconds) / len(seconds) ** 0.5:.2f} s"


def main(turns: int, scratch: Path) -> int:
    runs = {speed: start(turns, speed, scratch) for speed in TARGETS}
    report = Report()
    for speed, target in TARGETS.items():
        seconds = json.loads(runs[speed].communicate()[0])
        report.row(
            f"from a “no” to the next question on {speed.title()}, mean of {turns}",
            mean_and_error(seconds),
            "",
            f"{target} s",
            statistics.mean(seconds) <= target,
        )
    return report.missed


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else TURNS
    if sys.argv[2:]:
        measure(count, Speed(sys.argv[2]), Path(sys.argv[3]))
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(main(count, Path(temporary)))
