"""A class of sixty races at a stage of 1920 × 1080, beside a bare long-polling echo. Linux only."""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random
from typing import NamedTuple

from chromium import Chromium, Phone, launched
from msgspec.structs import replace
from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication
from report import Report, percentile

from probe_desktop.lan.addresses import LOOPBACK
from probe_desktop.table.commands import Start
from probe_desktop.table.pace import Pace
from probe_desktop.ui.lobby.own_room import OwnRoom
from probe_desktop.ui.shell.app import dress
from probe_desktop.ui.shell.navigator import Navigator
from probe_desktop.ui.shell.window import Window

BEATS, BROWSERS = 20, 3
FRAME_MS = 16
CROWD = str(Path(__file__).with_name("race_crowd.py"))
# Picks early in each beat, and notes when the frame that shows the beat's result has been drawn.
PICKER = """
    window.heard = {};
    addEventListener("load", async () => {
        const { table } = await import("/game.js");
        let beat = "";
        const press = (selector) => document.querySelector(selector)?.click();
        new MutationObserver(() => {
            const view = table.room?.race, last = beat;
            beat = view?.stretch === "word" ? `${view.word} ${view.beat}` : "";
            if (beat === last) return;
            if (last) requestAnimationFrame(() => setTimeout(() => { heard[last] = Date.now() / 1000; }));
            if (beat) setTimeout(() => document.querySelector(".erase") && press(".actions button"), 1300);
            if (beat) setTimeout(press, 1600, ".key:not(.refused)");
            if (beat) setTimeout(press, 1900, ".primary");
        }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    });
"""


class Run(NamedTuple):
    delays: list[float]  # from a beat's last pick being sent until each racer has its result, in ms
    frames: list[float]
    cost: float  # of a beat to the host, in ms of processor time


def delays_in(output: bytes, *phones: dict[str, float]) -> list[float]:
    timings = json.loads(output)
    return [
        (heard - max(picks)) * 1000
        for beat, picks in timings["picked"].items()
        for heard in [*timings["heard"][beat], *(phone[beat] for phone in phones)]
    ]


def frames_until(done: Callable[[], object]) -> list[float]:
    """Milliseconds from when each frame is due until all that was waiting has been painted."""
    loop, timer, times, due = QEventLoop(), QTimer(), list[float](), time.perf_counter()

    def frame() -> None:
        nonlocal due
        QApplication.sendPostedEvents(None, QEvent.Type.UpdateRequest)
        times.append(((now := time.perf_counter()) - due) * 1000)
        due = now + FRAME_MS / 1000
        if done():
            loop.quit()
        else:
            timer.start(FRAME_MS)

    timer.setSingleShot(True)
    timer.setTimerType(Qt.TimerType.PreciseTimer)
    timer.timeout.connect(frame)
    timer.start(0)
    loop.exec()
    return times


def sit_down(browser: Chromium, port: int, name: str) -> Phone:
    phone = Phone(browser, PICKER)
    phone.open(f"http://{LOOPBACK}:{port}/")
    phone.wait_for("input")
    phone.run("document.querySelector('input').focus()")
    phone.call("Input.insertText", text=name)
    phone.tap(".primary")
    phone.wait_for(".screen")
    return phone


def race(navigator: Navigator, window: Window, browser: Chromium, racers: int) -> Run:
    navigator.host_race()
    room = window.page
    assert isinstance(room, OwnRoom) and room.host and room.evening.plan.race and room.evening.meet
    meet = room.evening.meet
    room.evening.change_plan(race=replace(room.evening.plan.race, count=BEATS))
    port = room.host.port
    with ThreadPoolExecutor(1) as pool:  # a browser waits for the host, so it is worked from a thread
        seated = pool.submit(lambda: [sit_down(browser, port, f"Phone {n}") for n in range(BROWSERS)])
        frames_until(seated.done)
    command = [sys.executable, CROWD, str(port), str(racers - BROWSERS), str(BEATS)]
    with tempfile.TemporaryFile() as output, subprocess.Popen(command, stdout=output) as crowd:
        frames_until(lambda: len(meet.present) == racers)
        room.send(Start())
        frames_until(lambda: meet.course and meet.course.race.word)
        began = time.process_time()
        frames = frames_until(lambda: crowd.poll() is not None)
        cost = (time.process_time() - began) * 1000 / BEATS
        output.seek(0)
        delays = delays_in(output.read(), *(phone.when("heard") for phone in seated.result()))
    for phone in seated.result():
        phone.close()
    navigator.go_home()
    return Run(delays, frames, cost)


def peak_megabytes() -> float:
    lines = Path("/proc/self/status").read_text(encoding="utf-8").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024


def main(folder: Path) -> int:
    application, report = QApplication([]), Report()
    dress(application)
    window = Window()
    window.resize(1920, 1080)
    navigator = Navigator(window, folder, Pace(), Random(0))
    navigator.go_home()
    window.show()
    with launched() as browser:
        few, many = (race(navigator, window, browser, racers) for racers in (6, 60))
    bare = percentile(delays_in(subprocess.check_output([sys.executable, CROWD, "0", "60", str(BEATS)])), 99)
    delay, frame = percentile(many.delays, 99), percentile(many.frames, 99)
    report.row(
        "p99 from a beat's last pick to its result, 60 racers",
        f"{delay:.0f} ms",
        f"{bare:.0f} ms",
        "150 ms",
        delay <= 150,
    )
    report.row(
        "p99 frame meanwhile, beside 6 racers",
        f"{frame:.1f} ms",
        f"{percentile(few.frames, 99):.1f} ms",
        "16 ms",
        frame <= 16,
    )
    report.row("the host's peak memory", f"{peak_megabytes():.0f} MB", "", "250 MB", peak_megabytes() < 250)
    report.row(
        "the host's processor time for a beat, beside 6 racers",
        f"{many.cost:.0f} ms",
        f"{few.cost:.0f} ms",
        "10×",
        many.cost <= 10 * few.cost,
    )
    window.close()
    return report.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PROBE_BIND"] = LOOPBACK
        sys.exit(main(Path(scratch)))
