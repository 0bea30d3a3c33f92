"""Three phones in Chromium at `probe serve`, beside a bare page that echoes a tap by long polling."""

import argparse
import contextlib
import itertools
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from chromium import Chromium, Phone, launched
from report import Report, percentile

from probe_desktop.game.moves import Lay
from probe_desktop.game.rules import Rules
from probe_desktop.lan.addresses import LOOPBACK
from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.records import Record

NAMES = ("Player 1", "Player 2", "Player 3")
WORD = "AMBIDEXTROUS"
LETTERS = "BCDEFGHIJKLNOPQRSTUVWXYZ"  # no A or M, so that the game never ends
TAPS = 300
LOADS = 7
SLOWDOWN = 4
LIVE_KEY = '.key[aria-disabled="false"]'

# Notes when each tap ended, and when the frame that shows a new move, or the name's field, had been drawn.
STOPWATCH = """
    const clock = (time = performance.now()) => performance.timeOrigin + time;
    window.drawn = {};
    addEventListener("pointerup", (event) => { window.tapped = clock(event.timeStamp); }, true);
    new MutationObserver(() => {
        const mark = document.querySelector("input") ? "field" : document.querySelector("main")?.dataset.move;
        if (!mark || mark in drawn) return;
        drawn[mark] = null;
        requestAnimationFrame(() => setTimeout(() => { drawn[mark] = clock(); }));
    }).observe(document, { subtree: true, childList: true, attributes: true });
"""
AT_REST = """Promise.allSettled(document.getAnimations().map((animation) => animation.finished))
    .then(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))))"""
PICTURES_LOADED = "Promise.all(Array.from(document.images, (image) => image.decode()))"
ECHO_PAGE = b"""<!doctype html><meta name="viewport" content="width=device-width"><main data-move="0"></main>
<button onclick="fetch('/tap', {method: 'POST'})">Tap</button><script type="module">
    const main = document.querySelector("main");
    if (location.hash) main.after(document.createElement("input"));
    else for (;;) {
        const answer = await fetch("/" + main.dataset.move, {method: "POST"});
        main.textContent = main.dataset.move = await answer.text();
    }
</script>"""


class Echo(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm, wbufsize = "HTTP/1.1", True, -1
    taps, tapped = 0, threading.Condition()

    def do_GET(self) -> None:
        self._answer(ECHO_PAGE)

    def do_POST(self) -> None:
        with Echo.tapped:
            if self.path == "/tap":
                Echo.taps += 1
                Echo.tapped.notify_all()
            else:
                Echo.tapped.wait_for(lambda: Echo.taps > int(self.path[1:]))
        self._answer(b"%d" % Echo.taps)

    def log_message(self, *_: object) -> None:
        pass

    def _answer(self, body: bytes) -> None:
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


def be_the_echo() -> None:
    server = ThreadingHTTPServer((LOOPBACK, 0), Echo)
    print(f"{LOOPBACK}:{server.server_port}", flush=True)
    server.serve_forever()


@contextlib.contextmanager
def serving(*arguments: str) -> Iterator[str]:
    """The address of a server in another process, which is killed afterwards."""
    command = [sys.executable, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        try:
            yield f"http://{server.stdout.readline().split()[-1]}/"
        finally:
            server.kill()


def timed_tap(phones: list[Phone], tapper: Phone, selector: str, move: int) -> float:
    """Milliseconds until every phone has drawn that move."""
    for phone in phones:
        phone.run(AT_REST)
    tapper.tap(selector)
    time.sleep(0.1)  # the driver keeps off the processor meanwhile
    return float(max(phone.when(f"drawn[{move}]") for phone in phones) - tapper.run("tapped"))


def echo(phones: list[Phone], address: str) -> list[float]:
    for phone in phones:
        phone.open(address)
        phone.wait_for("button")
    return [timed_tap(phones, phones[0], "button", tap + 1) for tap in range(TAPS)]


def play(phones: list[Phone]) -> list[float]:
    times, letters = [], itertools.cycle(LETTERS)
    for move in range(len(NAMES) + 1, len(NAMES) + 1 + TAPS):
        if chooser := next((phone for phone in phones if phone.has(".offer")), None):
            times.append(timed_tap(phones, chooser, ".offer", move))
        else:
            asker = next(phone for phone in phones if phone.has(LIVE_KEY))
            asker.tap(f'[data-key="{next(letters)}"]')
            asker.wait_for('.primary[aria-disabled="false"]')
            times.append(timed_tap(phones, asker, ".primary", move))
    return times


def time_to_type(browser: Chromium, address: str) -> float:
    with contextlib.closing(Phone(browser, STOPWATCH)) as phone:
        phone.call("Emulation.setCPUThrottlingRate", rate=SLOWDOWN)
        phone.open(address)
        return float(phone.when("drawn.field") - phone.run("performance.timeOrigin"))


def sit_down(phones: list[Phone], address: str) -> float:
    """The most kilobytes that any received until the first move, with pictures and headers."""
    for phone, name in zip(phones, NAMES, strict=True):
        phone.call("Network.enable")
        phone.open(address)
        phone.when("drawn.field")
        phone.run("document.querySelector('input').focus()")
        phone.call("Input.insertText", text=name)
        phone.tap(".primary")
        phone.wait_for(".own")
    phones[0].wait_for(LIVE_KEY)
    for phone in phones:
        phone.run(PICTURES_LOADED)
        phone.call("Network.disable")
    return max(map(bytes_received, phones)) / 1000


def bytes_received(phone: Phone) -> int:
    return sum(answer["encodedDataLength"] for answer in phone.heard("Network.loadingFinished"))


def time_until_seated(phones: list[Phone], *, reloading: str = "") -> float:
    began = time.perf_counter()
    for phone in phones:
        if reloading:
            phone.open(reloading)
        phone.wait_for("main:has(.rack):not(:has(.banner p))")
    return (time.perf_counter() - began) * 1000


def serve_command(path: Path) -> list[str]:
    """For a game whose words are laid."""
    record = Record.new(Header(players=tuple(map(Player, NAMES)), rules=Rules(activity_deck=False)))
    for player in range(len(NAMES)):
        record.game.apply(Lay(player, WORD))
    path.write_bytes(record.to_bytes())
    serve = ["-m", "probe_desktop", "serve", "--players", str(len(NAMES)), "--record", str(path)]
    return [*serve, "--bind", LOOPBACK, "--port", "0", "--pause", "0"]


def measure_taps(phones: list[Phone], serve: list[str], report: Report) -> None:
    with serving(__file__, "echo") as address:
        echoes = echo(phones, address)
    with serving(*serve) as address:
        sit_down(phones, address)
        taps = play(phones)
    ours, bare = (
        f"{percentile(times, 99):.0f} ms ({statistics.median(times):.0f})" for times in (taps, echoes)
    )
    title = f"a tap to all three screens, p99 (and median) of {TAPS}"
    report.row(title, ours, bare, "50 ms", percentile(taps, 99) <= 50)


def measure_loading(browser: Chromium, serve: list[str], report: Report) -> None:
    with serving(__file__, "echo") as address:
        bare = statistics.median(time_to_type(browser, f"{address}#field") for _ in range(LOADS))
    with serving(*serve) as address:
        ours = statistics.median(time_to_type(browser, address) for _ in range(LOADS))
    title = f"ready to type a name, processor slowed {SLOWDOWN}×"
    report.row(title, f"{ours:.0f} ms", f"{bare:.0f} ms", "1000 ms", ours <= 1000)


def measure_seats(phones: list[Phone], serve: list[str], report: Report) -> None:
    with serving(*serve) as address:
        size = sit_down(phones, address)
        report.row("received until the first move", f"{size:.0f} KB", "", "200 KB", size < 200)
        back = max(time_until_seated([phone], reloading=address) for phone in phones)
        report.row("back in the seat after a reload", f"{back:.0f} ms", "", "2000 ms", back <= 2000)
    for phone in phones:
        phone.wait_for(".banner p")
    with serving(*serve):
        back = time_until_seated(phones)
        report.row("all back after the host restarts", f"{back:.0f} ms", "", "2000 ms", back <= 2000)


@contextlib.contextmanager
def three_phones(browser: Chromium) -> Iterator[list[Phone]]:
    with contextlib.ExitStack() as stack:
        yield [stack.enter_context(contextlib.closing(Phone(browser, STOPWATCH))) for _ in NAMES]


def main(*, only_taps: bool) -> int:
    report = Report()
    with launched() as browser, tempfile.TemporaryDirectory() as folder:
        if not only_taps:
            measure_loading(browser, serve_command(Path(folder) / "loading.probe"), report)
            with three_phones(browser) as phones:
                measure_seats(phones, serve_command(Path(folder) / "seats.probe"), report)
        with three_phones(browser) as phones:
            measure_taps(phones, serve_command(Path(folder) / "taps.probe"), report)
    return int(report.missed)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=["taps", "echo"], help="only the taps; be the bare server")
    part = parser.parse_args().part
    if part == "echo":
        be_the_echo()
    sys.exit(main(only_taps=part == "taps"))
