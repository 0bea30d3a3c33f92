"""What the commands for the local network share."""

import argparse
import contextlib
import signal
from collections.abc import Callable
from typing import TYPE_CHECKING

from probe_desktop.cli.output import printable

if TYPE_CHECKING:
    from probe_desktop.storage.records import Record

ADVICE = (
    "Check that both computers are on the same network (not a guest Wi-Fi), that the host's firewall allows "
    "Probe, that no VPN is on, and on macOS that Probe has the Local Network permission."
)


def add_bind(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--bind", metavar="ADDR", help="use only this address of this machine, also for discovery"
    )


def seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= float(text) <= 600:
            return float(text)
    raise argparse.ArgumentTypeError("a time is 0 to 600 seconds")


def run_until_interrupted(stop: Callable[[], None]) -> int:
    """Run Qt's event loop. Ctrl+C calls `stop`, which should end it."""
    from PySide6.QtCore import QCoreApplication, QTimer

    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: QTimer.singleShot(0, stop))
    waker = QTimer()
    waker.setInterval(250)
    waker.timeout.connect(lambda: None)
    waker.start()
    return QCoreApplication.exec()


def print_final_scores(record: "Record") -> None:
    from probe_desktop.table.match import after_round, champions

    scores = zip(record.header.players, record.game.public.scores, strict=True)
    print(
        printable("Game over: " + ", ".join(f"{player.name} {score}" for player, score in scores)), flush=True
    )
    if record.header.match and record.header.match.rounds:
        match = after_round(record.header, record.game.public, record.game.history)
        totals = ", ".join(f"{total.name} {total.points}" for total in match.totals)
        won = f". Won by {' and '.join(winners)}." if (winners := [t.name for t in champions(match)]) else ""
        print(printable(f"After round {match.round} of {match.rounds}: {totals}{won}"), flush=True)
