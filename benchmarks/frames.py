"""Frame times at 1920 × 1080, at a table and on a stage, and what the window does when idle."""

import contextlib
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

from history import played_game
from PySide6.QtCore import QEvent, QEventLoop, QObject, QTimer
from PySide6.QtWidgets import QApplication
from report import Report, percentile
from staged import put_on_stage

from probe_desktop.computer.belief import believe
from probe_desktop.computer.player import DEFAULT_LEVEL, create_player
from probe_desktop.game.events import Asked, Event, Scored, Source, TurnedUp
from probe_desktop.game.moves import Lay
from probe_desktop.game.rules import Rules
from probe_desktop.review.analysis import key_moments
from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.records import Record
from probe_desktop.table.pace import Pace
from probe_desktop.ui.kit.long_job import Pacer, Stopped
from probe_desktop.ui.play.game_screen import GameScreen
from probe_desktop.ui.play.screen import PlayScreen
from probe_desktop.ui.shell.app import dress
from probe_desktop.ui.shell.navigator import Navigator
from probe_desktop.ui.shell.window import Window
from probe_desktop.ui.stage.screen import StageScreen
from probe_desktop.words.language import load_language

WORD = "QUIXOTICALLY"
FRAME_SECONDS = 1 / 60
FLIPS = 15
IDLE_SECONDS = 5
WHOLE_RACK = TurnedUp(1, 0, tuple(range(1, 13)), WORD)
ON_THE_STAGE: dict[str, list[Event]] = {
    "12 cards flipping": [WHOLE_RACK],
    "a “yes”, its card and its points": [
        Asked(0, 1, "Q", True),
        TurnedUp(1, 0, (1,), "Q"),
        Scored(0, 5, Source.CARD),
    ],
}


def full_racks(players: int) -> Record:
    seats = (Player("You"), *(Player(f"Computer {seat}", DEFAULT_LEVEL) for seat in range(1, players)))
    record = Record.new(Header(players=seats, rules=Rules(activity_deck=False)))
    for player in range(players):
        record.game.apply(Lay(player, WORD))
    return record


def think_until(stop: threading.Event) -> None:
    """The hardest decision there is, over and over: three full racks, and nothing remembered."""
    game = full_racks(4).game
    while not stop.is_set():
        believe.cache_clear()
        create_player("expert", load_language(), Random(0)).decide(game.view(0), game.public.interruptible(0))


def review_until(stop: threading.Event) -> None:
    record = played_game(Random(0))
    with contextlib.suppress(Stopped):
        while not stop.is_set():
            key_moments(record, Pacer(stop))


def frame_times(play: GameScreen, events: Sequence[Event]) -> list[float]:
    """Milliseconds from when each frame is due until it has been painted and flushed."""
    times = []
    for _ in range(FLIPS):
        for step in play.choreography.steps(events):
            frames = round(step.motion / FRAME_SECONDS)
            step.start()
            if not frames:  # a change of scene, during which nothing moves
                QApplication.processEvents()
            due = time.perf_counter()
            for frame in range(frames):
                step.frame(frame / frames)
                QApplication.processEvents()
                times.append((time.perf_counter() - due) * 1000)
                due = max(due + FRAME_SECONDS, time.perf_counter())
                time.sleep(max(0, due - time.perf_counter()))
            step.end()
    return times


def beside(work: Callable[[threading.Event], None], play: GameScreen, events: Sequence[Event]) -> list[float]:
    stop = threading.Event()
    worker = threading.Thread(target=work, args=[stop])
    worker.start()
    try:
        return frame_times(play, events)
    finally:
        stop.set()
        worker.join()


def report_frames(
    report: Report,
    measure: str,
    work: Callable[[threading.Event], None],
    play: GameScreen,
    events: Sequence[Event],
) -> None:
    quiet, busy = percentile(frame_times(play, events), 99), percentile(beside(work, play, events), 99)
    report.row(f"p99 frame, {measure}", f"{busy:.1f} ms", f"{quiet:.1f} ms", "16 ms", busy <= 16)


class WakeCounter(QObject):
    count = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        self.count += event.type() in (QEvent.Type.Paint, QEvent.Type.Timer) and watched.parent() is not self
        return False

    def wait(self, seconds: float) -> int:
        self.count, loop, timer = 0, QEventLoop(), QTimer(self)
        timer.setSingleShot(True)
        timer.timeout.connect(loop.quit)
        timer.start(round(seconds * 1000))
        loop.exec()
        return self.count


def idle_wakes(application: QApplication) -> int:
    counter = WakeCounter()
    counter.wait(2)
    application.installEventFilter(counter)
    wakes = counter.wait(IDLE_SECONDS)
    application.removeEventFilter(counter)
    return wakes


def main(folder: Path) -> int:
    application, report = QApplication([]), Report()
    dress(application)
    window = Window()
    window.resize(1920, 1080)
    navigator = Navigator(window, folder, Pace(), Random(0))
    navigator.go_home()
    window.show()
    wakes = idle_wakes(application)
    report.row(f"repaints and timers in {IDLE_SECONDS} idle seconds, at home", str(wakes), "", "0", not wakes)

    for racks in (2, 6):  # the largest cards, and the most
        (folder / "game.probe").write_bytes(full_racks(racks).to_bytes())
        navigator.open_record(folder / "game.probe")
        wakes = idle_wakes(application)
        if racks == 2:  # later on, Qt's picture cache wakes to tidy up after the flips
            report.row("the same, at the table", str(wakes), "", "0", not wakes)

        play = window.findChild(PlayScreen)
        assert play is not None and len(play.models.racks) == racks
        for meanwhile, work in {"Expert thinks": think_until, "a game is reviewed": review_until}.items():
            measure = f"12 cards flipping on one of {racks} racks while {meanwhile}"
            report_frames(report, measure, work, play, [WHOLE_RACK])

    stage = put_on_stage(window, navigator, full_racks(6)).play
    assert isinstance(stage, StageScreen)
    WakeCounter().wait(1)
    for measure, events in ON_THE_STAGE.items():
        report_frames(report, f"{measure} on a stage of 6 while Expert thinks", think_until, stage, events)
    window.close()
    return report.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
