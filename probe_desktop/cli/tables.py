"""`probe tables`: lists the tables nearby."""

import argparse
import threading

from probe_desktop.cli.network import ADVICE, add_bind
from probe_desktop.cli.output import complain, print_json
from probe_desktop.errors import ProbeError
from probe_desktop.lan.addresses import bound_address
from probe_desktop.lan.discovery import Listing, scan


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one JSON object for each table")
    add_bind(parser)


def run(arguments: argparse.Namespace) -> int:
    found: dict[str, Listing | None] = {}
    try:
        scan(bound_address(arguments.bind), threading.Event(), found.__setitem__)
    except (OSError, RuntimeError) as error:
        raise ProbeError(f"Cannot look for tables: {error}") from None
    tables = sorted(filter(None, found.values()), key=lambda listing: listing.name)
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
