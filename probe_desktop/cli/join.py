"""`probe join`: takes a seat at a table, in the window or as a computer player."""

import argparse
import time
from functools import partial
from random import Random

from PySide6.QtCore import QCoreApplication, QObject, QTimer

from probe_desktop.cli.network import ADVICE, add_bind, print_final_scores, run_until_interrupted
from probe_desktop.cli.output import complain
from probe_desktop.cli.play import open_window
from probe_desktop.cli.word_style import add_word_style
from probe_desktop.computer.player import LEVELS
from probe_desktop.errors import ProbeError
from probe_desktop.lan.addresses import bound_address, parse_address
from probe_desktop.lan.guest.client import GuestClient, Visit
from probe_desktop.lan.guest.remote_seat import RemoteSeat
from probe_desktop.lan.protocol import limits
from probe_desktop.phrases import one_line
from probe_desktop.qt_runtime import QtRuntime
from probe_desktop.storage.folders import data_folder
from probe_desktop.storage.habits import recall_habits
from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.story.door import kept_seats
from probe_desktop.table.computer_seat import ComputerSeat
from probe_desktop.table.pace import Pace
from probe_desktop.table.racing.computer_racer import ComputerRacer
from probe_desktop.table.racing.view import RaceView
from probe_desktop.table.room import Room

_PATIENCE_FOR_A_STARTING_HOST = 8.0  # on a busy machine; and longer than one try, which may go unanswered
_PATIENCE_FOR_A_LOST_HOST_MS = 600_000


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("address", metavar="HOST[:PORT]")
    parser.add_argument("--name", default="", help=f"at most {MAX_NAME_LENGTH} characters")
    parser.add_argument(
        "--computer", choices=LEVELS, metavar="LEVEL", help=f"play with no window: {', '.join(LEVELS)}"
    )
    add_word_style(parser)
    parser.add_argument("--code", default="", help="the table's code, if it has one")
    add_bind(parser)


def run(arguments: argparse.Namespace) -> int:
    address, name, bind = (
        parse_address(arguments.address),
        one_line(arguments.name),
        bound_address(arguments.bind),
    )
    if len(name) > MAX_NAME_LENGTH or len(arguments.code) > limits.CODE_LENGTH:
        raise ProbeError(f"A name or a code has at most {MAX_NAME_LENGTH} characters.")
    if arguments.word_style and not arguments.computer:
        raise ProbeError(f"--{arguments.word_style}-words is for a computer player. Add --computer LEVEL.")
    if not arguments.computer:
        return open_window(bind, lambda navigator: navigator.join(str(address), name, arguments.code))
    _application = QCoreApplication([])
    visit = Visit([address], name or arguments.computer.capitalize(), code=arguments.code, bind=bind)
    player = _Player(visit, arguments.computer, arguments.word_style)
    return run_until_interrupted(lambda: player.stop(130))


class _Player(QObject):
    def __init__(self, visit: Visit, level: str, word_style: str) -> None:
        super().__init__()
        self._visit, self._level, self._word_style = visit, level, word_style
        self._runtime = QtRuntime(self)
        self._computer: ComputerSeat | None = None
        self._racer = ComputerRacer(level, self._runtime, Random(), lambda move: self._guest.send(move))
        self._began_at = time.monotonic()
        self._patience = QTimer(self)
        self._patience.setSingleShot(True)
        self._patience.setInterval(_PATIENCE_FOR_A_LOST_HOST_MS)
        self._patience.timeout.connect(lambda: self.stop(1, "The host has been gone for ten minutes."))
        self._connect()

    def stop(self, status: int, reason: str = "") -> None:
        if reason:
            complain(reason)
        self._guest.close(for_good=status == 0)
        self._runtime.close()
        QCoreApplication.exit(status)

    def _connect(self) -> None:
        self._guest = GuestClient(self._visit, data_folder())
        self._guest.began.connect(self._play)
        self._guest.changed.connect(self._changed)
        self._guest.finished.connect(self._finish)
        self._guest.ended.connect(self._ended)

    def _play(self, seat: RemoteSeat) -> None:
        if self._computer:
            self._computer.leave()
        if seat.players:
            pause = seat.began.question_pause
            pace = Pace(
                expose=pause, first_question=pause, question=pause, interrupt=seat.began.interrupt_pause
            )
            recall = partial(recall_habits, data_folder())
            self._computer = ComputerSeat(
                seat, self._level, self._runtime, pace, Random(), word_style=self._word_style, recall=recall
            )

    def _race(self, room: Room, view: RaceView) -> None:
        self._racer.hear(view, room.language, room.starts_in if self._guest.connected else None)
        if room.over:
            print(f"Race over: {view.you.racer.points if view.you else 0} points", flush=True)
            self.stop(0)

    def _changed(self) -> None:
        if (room := self._guest.room) and room.race:
            self._race(room, room.race)
            if room.over:
                return
        if self._guest.seat and (room := self._guest.room) and room.your_seat is None:
            self.stop(1, str(kept_seats(room, self._visit.name) or "The table has no seat free."))
        elif self._guest.connected:
            self._patience.stop()
        elif not self._patience.isActive():
            complain("The connection was lost. Reconnecting…")
            self._patience.start()

    def _finish(self) -> None:
        if record := self._guest.record:
            print_final_scores(record)
        if not (record and record.header.match and record.header.match.goes_on):
            self.stop(0)

    def _ended(self, code: str, reason: str) -> None:
        if code not in ("unreachable", "no_hello"):
            self.stop(1, reason)
        elif time.monotonic() - self._began_at < _PATIENCE_FOR_A_STARTING_HOST:
            QTimer.singleShot(200, self, self._connect)
        else:
            self.stop(1, f"{reason} {ADVICE}")
