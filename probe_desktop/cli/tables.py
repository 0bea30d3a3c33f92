"""`probe tables`: lists the tables nearby."""

import argparse

from probe_desktop.cli.network import ADVICE, add_bind
from probe_desktop.cli.output import complain, print_json
from probe_desktop.errors import ProbeError
from probe_desktop.lan.addresses import bound_address
from probe_desktop.lan.discovery import look_once


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object for each table")
    add_bind(parser)


def run(arguments: argparse.Namespace) -> int:
    try:
        tables = look_once(bound_address(arguments.bind))
    except (OSError, RuntimeError) as error:
        raise ProbeError(f"Cannot look for tables: {error}") from None
    for listing in tables:
        addresses = [str(address) for address in listing.addresses]
        if arguments.json:
            print_json(vars(listing) | {"addresses": addresses})
        else:
            state = f"{'playing' if listing.playing else 'waiting'}, open seats: {listing.open_seats}"
            print(
                f"{listing.name:<26}{' '.join(addresses)}  ({state}{', needs a code' * listing.needs_code})"
            )
    if not tables:
        complain(f"No tables found. {ADVICE}")
    return 0
