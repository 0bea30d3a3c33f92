"""What `probe serve --race` adds: its options, and taking up a race that was cut short."""

import argparse
from pathlib import Path

from msgspec.structs import replace

from probe_desktop.cli.network import seconds
from probe_desktop.cli.output import complain
from probe_desktop.errors import ProbeError
from probe_desktop.game.laying import word_problem
from probe_desktop.game.rules import MAX_PLAYERS, MIN_PLAYERS
from probe_desktop.lan.host.host_file import HostFile, host_file_beside, hosting_of
from probe_desktop.lan.protocol.limits import DEFAULT_PORT
from probe_desktop.race.engine import MAX_RACERS, RACK_RULES
from probe_desktop.storage.race_options import MOST_WORDS, RaceOptions
from probe_desktop.storage.race_record import RaceRecord, read_race
from probe_desktop.table.plan import Plan
from probe_desktop.words.language import load_language
from probe_desktop.words.word_list import WordList


def add_race(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--race", action="store_true", help="everyone plays at once, on one rack")
    parser.add_argument("--words", type=int, metavar="N", help="in a race; default: 10")
    parser.add_argument("--beat", type=seconds, metavar="SECONDS", help="of a race; default: 10")


def check_race_options(arguments: argparse.Namespace) -> None:
    fewest, most = (1, MAX_RACERS) if arguments.race else (MIN_PLAYERS, MAX_PLAYERS)
    if not fewest <= arguments.players <= most:
        arguments.refuse(f"argument --players: give a number from {fewest} to {most}")
    if not arguments.race and (arguments.words, arguments.beat) != (None, None):
        arguments.refuse("--words and --beat are for a race. Add --race.")
    if arguments.race and (arguments.rounds > 1 or arguments.timer or arguments.rules != "classic"):
        arguments.refuse("--rounds, --rules and --timer are not for a race.")
    if arguments.words is not None and not 1 <= arguments.words <= MOST_WORDS:
        arguments.refuse(f"argument --words: give a number from 1 to {MOST_WORDS}")
    if arguments.beat == 0:
        arguments.refuse("argument --beat: a beat needs some time")


def race_options(arguments: argparse.Namespace, listed: WordList | None) -> RaceOptions:
    usual, alphabet = RaceOptions(), load_language(arguments.language).alphabet
    if listed and all(word_problem(word, RACK_RULES, alphabet) for word in listed.words):
        raise ProbeError(f"{arguments.word_list} has no word to race.")
    return RaceOptions(
        word_list=arguments.word_list.stem if listed else "",
        count=arguments.words or usual.count,
        beat_seconds=arguments.beat or usual.beat_seconds,
    )


def race_to_host(path: Path | None, new_race: Plan) -> tuple[HostFile, RaceRecord | None]:
    hosted = path and host_file_beside(path)
    if not (path and path.exists()) or (path.is_file() and path.stat().st_size == 0):
        # Its lobby may have been cut short, and the phones in it will wake.
        if hosted:
            return HostFile(replace(new_race, table=hosted.plan.table), hosted.port), None
        return HostFile(new_race, DEFAULT_PORT), None
    record = read_race(path)
    if record.warning:
        complain(f"warning: {record.warning}")
    if record.over and not hosted:
        raise ProbeError(f"{path} holds a finished race, and is left as it is. Choose another file.")
    if not record.header.words and new_race.race:  # another program's record says nothing of options
        record = RaceRecord(
            replace(record.header, options=new_race.race), record.race, None, record.entrants, record.lines
        )
    return hosting_of(record.header, hosted or HostFile(new_race, DEFAULT_PORT)), record
