"""Three phones in Chromium at `probe serve`, beside a bare page that echoes a tap by long polling."""

import contextlib
import itertools
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright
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


def new_phone(browser: Browser) -> Page:
    """In German, which has the most to download."""
    page = browser.new_page(
        viewport={"width": 390, "height": 780}, is_mobile=True, has_touch=True, locale="de"
    )
    page.add_init_script(STOPWATCH)
    return page


def drawn_at(phone: Page, mark: object) -> float:
    script = """async (mark) => {
        while (!drawn[mark]) await new Promise((resolve) => setTimeout(resolve, 50));
        return drawn[mark];
    }"""
    return float(phone.evaluate(script, str(mark)))


def timed_tap(phones: list[Page], tapper: Page, selector: str, move: int) -> float:
    """Milliseconds until every phone has drawn that move."""
    tapper.tap(selector)
    time.sleep(0.1)  # the driver keeps off the processor meanwhile
    return max(drawn_at(phone, move) for phone in phones) - float(tapper.evaluate("tapped"))


def play(phones: list[Page]) -> list[float]:
    times, letters = [], itertools.cycle(LETTERS)
    for move in range(len(NAMES) + 1, len(NAMES) + 1 + TAPS):
        if chooser := next((phone for phone in phones if phone.locator(".offer").count()), None):
            times.append(timed_tap(phones, chooser, ".offer", move))
        else:
            asker = next(phone for phone in phones if phone.locator(".key").count())
            asker.tap(f'[data-key="{next(letters)}"]')
            times.append(timed_tap(phones, asker, ".primary", move))
    return times


def time_to_type(browser: Browser, address: str) -> float:
    with contextlib.closing(new_phone(browser)) as phone:
        phone.context.new_cdp_session(phone).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        phone.goto(address)
        return drawn_at(phone, "field") - float(phone.evaluate("performance.timeOrigin"))


def sit_down(phone: Page, address: str, name: str) -> Callable[[], float]:
    """Returns a meter of the kilobytes received, headers included."""
    sizes, network = [], phone.context.new_cdp_session(phone)
    network.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    network.send("Network.enable")
    phone.goto(address)
    phone.fill("input", name)
    phone.tap(".primary")
    phone.wait_for_selector(".own")

    def read() -> float:
        network.detach()
        return float(sum(sizes) / 1000)

    return read


def time_until_seated(phones: list[Page], disturb: Callable[[], object] = lambda: None) -> float:
    began = time.perf_counter()
    disturb()
    for phone in phones:
        phone.wait_for_selector("main:has(.rack):not(:has(.banner p))")
    return (time.perf_counter() - began) * 1000


def measure(browser: Browser, path: Path, report: Report) -> None:
    record = Record.new(Header(players=tuple(map(Player, NAMES)), rules=Rules(activity_deck=False)))
    for player in range(len(NAMES)):
        record.game.apply(Lay(player, WORD))
    path.write_bytes(record.to_bytes())
    serve = ["-m", "probe_desktop", "serve", "--players", str(len(NAMES)), "--record", str(path)]
    serve += ["--bind", LOOPBACK, "--port", "0", "--pause", "0"]
    phones = [new_phone(browser) for _ in NAMES]

    with serving(__file__, "echo") as address:
        bare_load = statistics.median(time_to_type(browser, f"{address}#field") for _ in range(LOADS))
        for phone in phones:
            phone.goto(address)
        echoes = [timed_tap(phones, phones[0], "button", tap + 1) for tap in range(TAPS)]

    with serving(*serve) as address:
        load = statistics.median(time_to_type(browser, address) for _ in range(LOADS))
        title = f"ready to type a name, processor slowed {SLOWDOWN}×"
        report.row(title, f"{load:.0f} ms", f"{bare_load:.0f} ms", "1000 ms", load <= 1000)
        meters = [sit_down(phone, address, name) for phone, name in zip(phones, NAMES, strict=True)]
        phones[0].wait_for_selector('.key[aria-disabled="false"]')
        size = max(meter() for meter in meters)
        report.row("received until the first move", f"{size:.0f} KB", "", "150 KB", size <= 150)
        ours, bare = percentile(play(phones), 99), percentile(echoes, 99)
        report.row(
            f"a tap to all three screens, p99 of {TAPS}",
            f"{ours:.0f} ms",
            f"{bare:.0f} ms",
            "50 ms",
            ours <= 50,
        )
        back = max(time_until_seated([phone], phone.reload) for phone in phones)
        report.row("back in the seat after a reload", f"{back:.0f} ms", "", "2000 ms", back <= 2000)

    for phone in phones:
        phone.wait_for_selector(".banner p")
    with serving(*serve):
        back = time_until_seated(phones)
        report.row("all back after the host restarts", f"{back:.0f} ms", "", "2000 ms", back <= 2000)


def main() -> int:
    report = Report()
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        measure(browser, Path(folder) / "game.probe", report)
    return int(report.missed)


if __name__ == "__main__":
    if sys.argv[1:] == ["echo"]:
        be_the_echo()
    sys.exit(main())
