"""`probe report`: prints a race as CSV."""

import argparse
from pathlib import Path

from probe_desktop.cli.output import complain
from probe_desktop.storage.race_record import read_race
from probe_desktop.storage.race_report import as_csv


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")


def run(arguments: argparse.Namespace) -> int:
    record = read_race(arguments.file)
    if record.warning:
        complain(f"warning: {record.warning}")
    print(as_csv(record), end="")
    return 0
