"""`probe check`: says whether words may be laid."""

import argparse
from dataclasses import asdict

from probe_desktop.api import WordCheck, check_word
from probe_desktop.cli.output import print_json, printable
from probe_desktop.cli.word_list import add_word_list, read_list
from probe_desktop.words.language import DEFAULT_LANGUAGE


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD")
    parser.add_argument("--language", default=DEFAULT_LANGUAGE, metavar="L", help="default: %(default)s")
    add_word_list(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON object for each word")


def run(arguments: argparse.Namespace) -> int:
    extra_words = read_list(arguments).words if arguments.word_list else ()
    checks = [
        check_word(word, language=arguments.language, extra_words=extra_words) for word in arguments.words
    ]
    for check in checks:
        if not arguments.json:
            print(printable(_sentence(check)))
        elif check.ok:
            print_json({"word": check.word, "cards": check.cards, "ok": True})
        else:
            print_json(asdict(check))
    return 0 if all(check.ok for check in checks) else 1


def _sentence(check: WordCheck) -> str:
    if check.ok:
        return f"{check.word}: yes, laid as {check.cards}"
    offer = f" Did you mean: {', '.join(check.suggestions)}?" if check.suggestions else ""
    return f"{check.word}: no. {check.reason}{offer}"
