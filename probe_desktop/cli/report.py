"""`probe report`: prints a race as CSV."""

import argparse
import io
import sys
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
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(
            encoding="utf-8"
        )  # on Windows a file would get a code page that lacks some names
    print(as_csv(record), end="")
    return 0
