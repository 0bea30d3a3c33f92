"""`probe serve`: hosts one game or match with no window."""

import argparse
import contextlib
import math
import socket
import sys
from functools import partial
from pathlib import Path
from random import Random

import segno
from msgspec import UNSET
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication

from probe_desktop.cli.network import add_bind, run_until_interrupted
from probe_desktop.cli.output import complain, printable
from probe_desktop.cli.served_table import ServedTable
from probe_desktop.cli.word_list import add_word_list, read_list
from probe_desktop.cli.word_style import add_word_style
from probe_desktop.errors import ProbeError
from probe_desktop.game.laying import word_problem
from probe_desktop.game.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, Rules
from probe_desktop.game.view import Phase
from probe_desktop.lan.addresses import bound_address, page_address
from probe_desktop.lan.host.host import Host
from probe_desktop.lan.host.host_file import HostFile, host_file_beside
from probe_desktop.lan.protocol import limits
from probe_desktop.qt_runtime import QtRuntime
from probe_desktop.storage.folders import data_folder
from probe_desktop.storage.habits import recall_habits
from probe_desktop.storage.header import MAX_NAME_LENGTH, MAX_ROUNDS, TableOptions
from probe_desktop.storage.records import Record, read_record
from probe_desktop.storage.saves import RoundsFile, Saves
from probe_desktop.table.evening import Evening
from probe_desktop.table.pace import Pace
from probe_desktop.table.plan import Computer, Guest, Here, Open, Plan
from probe_desktop.words.language import DEFAULT_LANGUAGE, load_language


def add_arguments(parser: argparse.ArgumentParser) -> None:
    players = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    parser.add_argument("--players", type=int, choices=players, required=True, metavar="N", help="2 to 6")
    rounds = range(1, MAX_ROUNDS + 1)
    parser.add_argument(
        "--rounds", type=int, choices=rounds, default=1, metavar="N", help="of a match: up to 9"
    )
    parser.add_argument(
        "--junior", action="append", default=[], metavar="NAME", help="a player who has the junior rules"
    )
    parser.add_argument("--language", default=DEFAULT_LANGUAGE, metavar="L", help="of play; default: en_US")
    parser.add_argument(
        "--rules", choices=PRESETS, default="classic", metavar="PRESET", help=", ".join(PRESETS)
    )
    add_word_list(parser)
    parser.add_argument("--only-words", action="store_true", help="the list replaces the dictionary")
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
    parser.add_argument(
        "--wait",
        type=_seconds,
        default=60.0,
        metavar="SECONDS",
        help="for an absent or silent player, before play may go on; default: 60",
    )
    parser.add_argument(
        "--timer", type=_seconds, default=0, metavar="SECONDS", help="for a move in a new game; default: none"
    )
    add_word_style(parser)


def run(arguments: argparse.Namespace) -> int:
    bind = bound_address(arguments.bind)
    application = QCoreApplication([])
    saves, new_game = Saves(data_folder()), _new_game(arguments)
    save_file = RoundsFile(arguments.record) if arguments.record else None
    try:
        (plan, port), record = _what_to_host(arguments.record, new_game)
        if arguments.port is not None and (arguments.port or not record):
            port = arguments.port
        pause, recall = arguments.pause, partial(recall_habits, data_folder())
        pace = Pace(
            draw=pause,
            expose=pause,
            first_question=pause,
            question=pause,
            interrupt=3 * pause,
            wait=arguments.wait,
        )
        runtime = QtRuntime(application)
        evening = Evening(
            plan, runtime, pace, Random(), lambda: save_file or saves.create(), recall, arguments.junior
        )
        host = Host(evening, bind, port, arguments.record)
        server = ServedTable(host)
        print(f"Hosting “{printable(plan.name)}” at {' and '.join(map(str, host.addresses))}", flush=True)
        _invite_phones(page_address(host.addresses[0], plan.code))
        if record:
            evening.resume(record, save_file)
        return run_until_interrupted(lambda: server.stop(130))
    finally:
        if save_file:
            save_file.close()


def _new_game(arguments: argparse.Namespace) -> Plan:
    language, rules = load_language(arguments.language), PRESETS[arguments.rules]
    options = TableOptions(
        turn_seconds=math.ceil(arguments.timer), computer_words=arguments.word_style or UNSET
    )
    if arguments.word_list:
        options = _with_list(options, arguments, rules)
    elif arguments.only_words:
        raise ProbeError("--only-words needs --word-list FILE.")
    name = socket.gethostname().partition(".")[0][:MAX_NAME_LENGTH]
    return Plan(
        name=name,
        language=language.code,
        rules=rules,
        options=options,
        rounds=arguments.rounds,
        full_at=arguments.players,
    )


def _with_list(options: TableOptions, arguments: argparse.Namespace, rules: Rules) -> TableOptions:
    listed, alphabet = read_list(arguments), load_language(arguments.language).alphabet
    ruled_out = [word for word in listed.words if word_problem(word, rules, alphabet)]
    if len(ruled_out) == len(listed.words):
        raise ProbeError(f"{arguments.word_list} has no word that the {arguments.rules} rules allow.")
    if ruled_out:
        complain(f"warning: The rules leave out {len(ruled_out)} of the words, such as {ruled_out[0]}.")
    return options.with_words(
        listed.words, listed.meanings, only=arguments.only_words, examples=listed.examples
    )


def _what_to_host(path: Path | None, new_game: Plan) -> tuple[HostFile, Record | None]:
    hosted, players = path and host_file_beside(path), new_game.full_at
    port = hosted.port if hosted else limits.DEFAULT_PORT
    if not (path and path.exists()) or (path.is_file() and path.stat().st_size == 0):
        if hosted:  # its lobby was cut short, and the phones in it will wake
            new_game = _lobby_again(hosted.plan, new_game)
        return HostFile(new_game, port), None
    record = read_record(path)
    if record.warning:
        complain(f"warning: {record.warning}")
    header, over = record.header, record.game.public.phase is Phase.OVER
    if hosted is None and over and not (header.match and header.match.goes_on):
        raise ProbeError(f"{path} holds a finished game, and is left as it is. Choose another file.")
    # A phone that leads may have changed the number of players.
    if players not in (
        len(header.players),
        hosted and hosted.plan.full_at,
    ):
        raise ProbeError(f"{path} holds a game for {len(header.players)} players, not {players}.")
    plan = (
        hosted.plan.resuming(header, over=over)
        if hosted
        else Plan.like(header, new_game.name, people_here=False)
    )
    kept = tuple(
        Open(kept_for=s.name, junior=s.junior, id=s.id) if isinstance(s, Here) else s for s in plan.seats
    )
    table = header.origin.table if header.origin else plan.table
    return HostFile(
        replace(plan, table=table, seats=kept, full_at=players, games=max(plan.games, header.number)), port
    ), record


def _lobby_again(stored: Plan, new_game: Plan) -> Plan:
    """The command's options hold, unless the phone that leads has chosen otherwise."""
    seats = (
        seat
        if badge < new_game.full_at
        and (isinstance(seat, Computer) or (isinstance(seat, Guest) and seat.sleeps))
        else Open()
        for badge, seat in enumerate(stored.seats)
    )
    kept = {name: getattr(stored, name) for name in ("table", "lead", "shut", "chat", "kept_out")}
    return replace(
        stored if stored.set_by_lead else new_game, seats=tuple(seats), full_at=new_game.full_at, **kept
    )


def _invite_phones(page: str) -> None:
    print(f"Phones scan this, or open {page}", file=sys.stderr)
    has_blocks = (sys.stderr.encoding or "").lower() == "utf-8"
    segno.make_qr(page).terminal(sys.stderr, compact=has_blocks)
    sys.stderr.flush()


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _seconds(text: str) -> float:
    with contextlib.suppress(ValueError):
        if 0 <= float(text) <= 600:
            return float(text)
    raise argparse.ArgumentTypeError("a time is 0 to 600 seconds")
