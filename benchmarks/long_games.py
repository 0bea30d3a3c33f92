"""How soon a game of 20,000 moves is on the screen, beside replaying its record."""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from PySide6.QtCore import QEventLoop
from PySide6.QtWidgets import QApplication
from report import Report

from probe_desktop.game.moves import Ask, Lay
from probe_desktop.game.rules import Rules
from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.records import Record, read_record
from probe_desktop.storage.tickets import Ticket
from probe_desktop.table.pace import Pace
from probe_desktop.ui.home.unfinished import UnfinishedGames
from probe_desktop.ui.lobby.own_room import OwnRoom
from probe_desktop.ui.lobby.room import RoomScreen
from probe_desktop.ui.review.screen import ReviewScreen
from probe_desktop.ui.shell.app import dress
from probe_desktop.ui.shell.navigator import Navigator
from probe_desktop.ui.shell.window import Window

MOVES = 20_000
RUNS = 5
TARGET_MS = 2000


def long_game() -> Record:
    """Two people who ask in vain, so that every move is a row of the log. Activity cards would end it."""
    players, random = (Player("Player 1"), Player("Player 2")), Random(0)
    record = Record.new(Header(players=players, rules=Rules(activity_deck=False)))
    game = record.game
    game.apply(Lay(0, "ZEBRAS"))
    game.apply(Lay(1, "BANANA"))
    while len(game.moves) < MOVES:
        game.apply(Ask(game.public.turn, 1 - game.public.turn, random.choice("CDFGHIJKLMOPQTUVWXY.")))
    return record


class Computer:
    """A window with a data folder of its own."""

    def __init__(self, folder: Path) -> None:
        self.window = Window()
        self.window.resize(1280, 800)
        self.navigator = Navigator(self.window, folder, Pace(), Random(0))
        self.window.show()

    def milliseconds_to_show(self, begin: Callable[[], object]) -> float:
        self.navigator.go_home()
        while (unfinished := self.window.page.findChild(UnfinishedGames)) is None:
            QApplication.processEvents()
        while any(self.navigator.context.saves.folder.glob("*.probe")) and not unfinished.model.rows:
            QApplication.processEvents(
                QEventLoop.ProcessEventsFlag.WaitForMoreEvents
            )  # until it has Continue
        QApplication.processEvents()
        started = time.perf_counter()
        begin()
        while isinstance(room := self.window.page, RoomScreen) and not (room.play and room.play.shown):
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
        QApplication.processEvents()
        self.window.repaint()
        assert isinstance(room, RoomScreen | ReviewScreen)
        return (time.perf_counter() - started) * 1000


def main(folder: Path) -> int:
    os.environ["PROBE_BIND"] = "127.0.0.1"
    application, report, record = QApplication([]), Report(), long_game()
    dress(application)
    path = folder / "host" / "games" / "long.probe"
    path.parent.mkdir(parents=True)
    path.write_bytes(record.to_bytes())
    started = time.perf_counter()
    read_record(path)
    baseline = f"{(time.perf_counter() - started) * 1000:.0f} ms"
    host, guest = Computer(folder / "host"), Computer(folder / "guest")

    def measure(what: str, computer: Computer, begin: Callable[[], object]) -> None:
        ours = statistics.median(computer.milliseconds_to_show(begin) for _ in range(RUNS))
        report.row(
            f"{what} {MOVES:,} moves", f"{ours:.0f} ms", baseline, f"{TARGET_MS} ms", ours <= TARGET_MS
        )

    measure("opening", host, lambda: host.navigator.open_record(path))
    room = host.window.page
    assert isinstance(room, OwnRoom)
    room.let_others_join(0)
    assert room.host
    addresses = [("127.0.0.1", room.host.port)]
    ticket = Ticket(table=room.evening.plan.table, table_name="Probe", name="Player 3", addresses=addresses)
    measure("rejoining after", guest, lambda: guest.navigator.rejoin(ticket))
    measure("reviewing", guest, lambda: guest.window.show_page(ReviewScreen(guest.navigator.context, record)))
    for computer in (guest, host):
        computer.window.close()
        computer.navigator.context.runtime.close()
    return report.missed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(Path(scratch)))
