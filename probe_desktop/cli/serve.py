"""`probe serve`: hosts one game with no window."""

import argparse
import contextlib
import socket
from pathlib import Path
from random import Random

from PySide6.QtCore import QCoreApplication, QTimer

from probe_desktop.cli.network import add_bind, print_final_scores, run_until_interrupted
from probe_desktop.cli.output import complain, printable
from probe_desktop.errors import ProbeError
from probe_desktop.game.rules import MAX_PLAYERS, MIN_PLAYERS
from probe_desktop.game.view import Phase
from probe_desktop.lan import limits
from probe_desktop.lan.addresses import bound_address
from probe_desktop.lan.host import Host
from probe_desktop.lan.plan import Plan, PlannedSeat, plan_beside
from probe_desktop.storage.folders import data_folder
from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.storage.records import Record, read_record
from probe_desktop.storage.saves import SaveFile, Saves
from probe_desktop.table.pace import Pace
from probe_desktop.table.seat import Notice, SaveFailed, Shown, Update
from probe_desktop.table.table import Table

_WAIT_FOR_ABSENT_MS = 15_000  # a guest who dropped at the very end may still come for the results
_LAST_WORDS_MS = 300


def add_arguments(parser: argparse.ArgumentParser) -> None:
    players = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    parser.add_argument("--players", type=int, choices=players, required=True, metavar="N", help="2 to 4")
    add_bind(parser)
    parser.add_argument(
        "--port", type=_port, metavar="P", help=f"default: {limits.DEFAULT_PORT}; another if it is busy"
    )
    parser.add_argument(
        "--record", type=Path, metavar="FILE", help="where to save; an unfinished game there is resumed"
    )
    parser.add_argument(
        "--pause", type=_seconds, default=1.0, metavar="SECONDS", help="between moves; default: 1"
    )


def run(arguments: argparse.Namespace) -> int:
    bind = bound_address(arguments.bind)
    _application = QCoreApplication([])
    save_file = SaveFile(arguments.record) if arguments.record else Saves(data_folder()).create()
    try:
        plan, record = _what_to_host(save_file.path, arguments.players)
        if arguments.port is not None and (arguments.port or not record):
            plan.port = arguments.port
        pause = arguments.pause
        pace = Pace(draw=pause, expose=pause, question=pause, interrupt=3 * pause)
        server = _Server(Host(plan, bind, pace, Random(), arguments.players), save_file, record)
        return run_until_interrupted(lambda: server.stop(130))
    finally:
        save_file.close()


def _what_to_host(path: Path, players: int) -> tuple[Plan, Record | None]:
    plan, name = plan_beside(path), socket.gethostname().partition(".")[0][:MAX_NAME_LENGTH]
    if not path.exists() or (path.is_file() and path.stat().st_size == 0):
        return Plan(name=name) if plan is None else Plan(name=name, table=plan.table, port=plan.port), None
    record = read_record(path)
    if record.warning:
        complain(f"warning: {record.warning}")
    if plan is None and record.game.public.phase is Phase.OVER:
        raise ProbeError(f"{path} holds a finished game, and is left as it is. Choose another file.")
    if len(record.header.players) != players:
        raise ProbeError(f"{path} holds a game for {len(record.header.players)} players, not {players}.")
    plan = plan or Plan.for_record(name, record.header)
    plan.seats = [PlannedSeat() if seat.kind == "here" else seat for seat in plan.seats]
    return plan, record


class _Server:
    def __init__(self, host: Host, save_file: SaveFile, record: Record | None) -> None:
        self._host, self._save_file = host, save_file
        self._started = record is not None
        self._stopped = False
        print(
            f"Hosting “{printable(host.plan.name)}” at {' and '.join(map(str, host.addresses))}", flush=True
        )
        host.changed.connect(self._look_around)
        if record:
            self._watch(host.resume(record, save_file))
        else:
            host.keep_plan_beside(save_file.path)

    def stop(self, status: int = 0) -> None:
        if not self._stopped:
            self._stopped = True
            self._host.close()
            self._host.advertiser.wait_until_withdrawn()
            QTimer.singleShot(_LAST_WORDS_MS, lambda: QCoreApplication.exit(status))

    def _look_around(self) -> None:
        host = self._host
        if not self._started and not host.open_seats:
            self._started = True
            self._watch(host.start(self._save_file))
        elif host.over and not host.absent:
            QTimer.singleShot(0, self.stop)

    def _watch(self, table: Table) -> None:
        chair = table.seat(())

        def hear(notice: Notice) -> None:
            if isinstance(notice, SaveFailed):
                complain(
                    f"warning: {self._save_file.path} is not being saved: {notice.reason}. Play goes on."
                )
            elif isinstance(notice, Update):
                chair.send(Shown(notice.public.number))
                if notice.public.phase is Phase.OVER and notice.events:
                    print_final_scores(table.record)
                    QTimer.singleShot(_WAIT_FOR_ABSENT_MS if self._host.absent else 0, self.stop)

        chair.listen(hear)


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= float(text) <= 600:
            return float(text)
    raise argparse.ArgumentTypeError("a pause is 0 to 600 seconds")
