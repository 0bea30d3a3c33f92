"""`probe daily`: prints a day's rack."""

import argparse
from datetime import date

from probe_desktop.cli.output import print_json
from probe_desktop.game.cards import BLANK, HIDDEN
from probe_desktop.puzzle.daily import number_of, rack_of, today
from probe_desktop.words.language import DEFAULT_LANGUAGE, load_language
from probe_desktop.words.meanings import clue_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help="default: today")
    parser.add_argument("--language", default=DEFAULT_LANGUAGE, metavar="L", help="default: %(default)s")
    parser.add_argument("--reveal", action="store_true", help="turn the cards face up")
    parser.add_argument("--json", action="store_true", help="print a JSON object")


def run(arguments: argparse.Namespace) -> int:
    day, language = arguments.date or today(), load_language(arguments.language)
    rack = rack_of(day, language)
    number, cards = number_of(day), rack if arguments.reveal else HIDDEN * len(rack)
    if arguments.json:
        clue = clue_of(rack.strip(BLANK), language)
        print_json(
            {
                "date": day.isoformat(),
                "language": language.code,
                "number": number,
                "cards": cards,
                "clue": clue,
            }
        )
    else:
        print(f"Rack {number}, " * (number > 0) + f"{day}, {language.name}: {cards}")
    return 0


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text.strip())
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2027-01-04") from None
