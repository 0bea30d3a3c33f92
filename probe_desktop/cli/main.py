"""Picks the command, and turns a refusal into a message and exit status 1."""

import argparse
import importlib
import io
import os
import sys

from probe_desktop.cli.output import complain
from probe_desktop.errors import ProbeError
from probe_desktop.version import __version__

COMMANDS = {
    "replay": "check game records, and print each as a score sheet",
    "report": "print a race as CSV, with a row for each racer and word",
    "check": "say whether words may be laid",
    "define": "say what words mean",
    "daily": "print a day's rack",
    "serve": "host one game or race on the local network, with no window",
    "join": "take a seat at a table on the local network",
    "tables": "list the tables nearby",
    "arena": "let computer players meet, and measure who wins",
    "doctor": "check this installation, and say how to mend it",
}


def main(arguments: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a terminal's encoding may lack a name's letters
    try:
        return _run(arguments)
    except ProbeError as error:
        complain(str(error))
        return 1
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except KeyboardInterrupt:
        return 130


def _run(arguments: list[str]) -> int:
    if not arguments:  # the usual start, which need not wait for a parser to be built
        from probe_desktop.cli.play import open_window

        return open_window(None)
    if arguments[0] in COMMANDS:
        name, *arguments = arguments
        parser = argparse.ArgumentParser(prog=f"probe {name}", description=f"{COMMANDS[name].capitalize()}.")
    else:
        name, parser = "play", _main_parser()
    # Only the chosen command is imported, so that each starts quickly and most need no display.
    command = importlib.import_module(f"probe_desktop.cli.{name}")
    command.add_arguments(parser)
    status: int = command.run(parser.parse_intermixed_args(arguments))
    return status


def _main_parser() -> argparse.ArgumentParser:
    listing = "\n".join(f"  probe {name:<8}{summary}" for name, summary in COMMANDS.items())
    parser = argparse.ArgumentParser(
        prog="probe",
        description="Play Probe, the word game.",
        epilog=f"other commands, each with its own --help:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"Probe Desktop {__version__}")
    return parser
