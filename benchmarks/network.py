"""From a move to all four seats, beside a bare WebSocket echo; and host memory over 100 games. Linux only."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from PySide6.QtCore import QCoreApplication, QEventLoop, QTimer, QUrl
from PySide6.QtNetwork import QHostAddress
from PySide6.QtWebSockets import QWebSocket, QWebSocketServer
from report import Report, percentile

from probe_desktop.lan.addresses import LOOPBACK
from probe_desktop.lan.host.host import Host
from probe_desktop.qt_runtime import QtRuntime
from probe_desktop.storage.saves import Saves
from probe_desktop.table.evening import Evening
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.table.plan import Plan

GAMES = 100
WARM_UP_GAMES = 10
SEATS = 4
WORDS = ["ZEBRA.", "..BANANA", "RHYTHM", "ANTIDOTE"]
FLAT_MEGABYTES = 2


def be_the_host(folder: Path) -> None:
    """Saves every move, as any host does, and starts a rematch whenever a guest says something."""
    evening = Evening(Plan(name="Benchmark"), QtRuntime(), NO_PAUSES, Random(0), Saves(folder).create)
    host = Host(evening, LOOPBACK, 0)
    host.chatted.connect(lambda _: evening.start())
    print(host.port, flush=True)
    QCoreApplication.exec()


def be_the_echo() -> None:
    server = QWebSocketServer("", QWebSocketServer.SslMode.NonSecureMode)
    sockets: list[QWebSocket] = []

    def to_everyone(text: str) -> None:
        for socket in sockets:
            socket.sendTextMessage(text)
            socket.flush()

    def admit() -> None:
        sockets.append(server.nextPendingConnection())
        sockets[-1].textMessageReceived.connect(to_everyone)
        sockets[-1].sendTextMessage('{"type": "greeting"}')

    server.newConnection.connect(admit)
    server.listen(QHostAddress(LOOPBACK))
    print(server.serverPort(), flush=True)
    QCoreApplication.exec()


class Seats:
    """Four connections to a server in another process."""

    def __init__(self, *role: str) -> None:
        self.server = subprocess.Popen([sys.executable, __file__, *role], stdout=subprocess.PIPE)
        assert self.server.stdout is not None
        port = int(self.server.stdout.readline())
        self.latest: list[dict[str, Any]] = [{} for _ in range(SEATS)]  # by seat, then type of message
        self._sockets = [QWebSocket() for _ in range(SEATS)]
        for socket, latest in zip(self._sockets, self.latest, strict=True):
            socket.textMessageReceived.connect(
                lambda text, latest=latest: latest.update({(m := json.loads(text))["type"]: m})
            )
            socket.open(QUrl(f"ws://{LOOPBACK}:{port}"))
        self.until(lambda latest: "greeting" in latest)

    def send(self, seat: int, **message: object) -> None:
        self._sockets[seat].sendTextMessage(json.dumps(message))
        self._sockets[seat].flush()

    def until(self, condition: Callable[[dict[str, Any]], bool]) -> float:
        """Milliseconds until it holds for every seat."""
        began = time.perf_counter()
        while not all(map(condition, self.latest)):
            if time.perf_counter() - began > 30:
                raise TimeoutError(self.latest)
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        return (time.perf_counter() - began) * 1000

    def timed(self, seat: int, arrived: Callable[[dict[str, Any]], bool], **message: object) -> float:
        began = time.perf_counter()
        self.send(seat, **message)
        self.until(arrived)
        return (time.perf_counter() - began) * 1000

    def megabytes(self) -> float:
        lines = Path(f"/proc/{self.server.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) for line in lines if line.startswith("VmRSS")) / 1024


def next_move(update: dict[str, Any]) -> dict[str, Any] | None:
    public, [hand] = update["public"], update["hands"]
    me = hand["player"]
    if not hand["racks"]:
        return {"do": "lay", "player": me, "cards": WORDS[me]}
    if hand["choices"]:
        return {"do": "expose", "player": me, "slot": hand["choices"][0][1]}
    if public["phase"] == "ask" and public["turn"] == me:
        target = next(p for p, [face] in enumerate(public["racks"]) if p != me and "?" in face)
        card = next(card for card in "EATRNIO.SBDHMYZ" if card not in public["misses"][target])
        return {"do": "ask", "player": me, "target": target, "card": card}
    return None


def play_game(seats: Seats, game: int) -> list[float]:
    for latest in seats.latest:
        latest.pop("update", None)
    seats.send(game % SEATS, type="say", text="Again")
    times: list[float] = []
    while True:
        seats.until(
            lambda latest: (
                "update" in latest
                and latest["began"]["game"] == game
                and latest["update"]["public"]["phase"] != "draw"
            )
        )
        moves = [
            (seat, move) for seat, latest in enumerate(seats.latest) if (move := next_move(latest["update"]))
        ]
        if not moves:
            return times
        (seat, move), number = moves[0], seats.latest[0]["update"]["public"]["number"]

        def arrived(latest: dict[str, Any], number: int = number) -> bool:
            return bool(latest["update"]["public"]["number"] > number)

        times.append(seats.timed(seat, arrived, type="play", move=move, number=number))


def main(folder: str) -> int:
    waker = QTimer()
    waker.setInterval(1000)
    waker.start()
    table, echo = Seats("host", folder), Seats("echo")
    try:
        for seat in range(SEATS):
            table.send(
                seat, type="hello", protocol=1, name=f"Seat {seat}", token=f"token of seat {seat} " * 2
            )
        table.until(lambda latest: "room" in latest and all(seat["name"] for seat in latest["room"]["seats"]))
        ours, bare, memory = [], [], []
        for game in range(1, GAMES + 1):
            ours += (times := play_game(table, game))
            memory.append(table.megabytes())
            for _ in times:
                for latest in echo.latest:
                    latest.clear()
                bare.append(echo.timed(0, bool, type="echo", update=table.latest[0]["update"]))
    finally:
        for seats in (table, echo):
            seats.server.kill()
    report, p99 = Report(), percentile(ours, 99)
    report.row(
        f"a move to all four seats, p99 of {len(ours):,}",
        f"{p99:.1f} ms",
        f"{percentile(bare, 99):.1f} ms",
        "16 ms",
        p99 <= 16,
    )
    warm, last = memory[WARM_UP_GAMES - 1], memory[-1]
    target = f"within {FLAT_MEGABYTES} MB"
    report.row(
        f"host memory after {GAMES} games",
        f"{last:.1f} MB",
        f"{warm:.1f} MB after {WARM_UP_GAMES}",
        target,
        last - warm <= FLAT_MEGABYTES,
    )
    return report.missed


if __name__ == "__main__":
    application = QCoreApplication([])
    if sys.argv[1:2] == ["host"]:
        be_the_host(Path(sys.argv[2]))
    elif sys.argv[1:] == ["echo"]:
        be_the_echo()
    else:
        with tempfile.TemporaryDirectory() as scratch:
            sys.exit(main(scratch))
