"""`probe define`: says what words mean."""

import argparse
from dataclasses import asdict

from probe_desktop.api import Definition, define
from probe_desktop.cli.output import print_json, printable
from probe_desktop.words.language import DEFAULT_LANGUAGE
from probe_desktop.words.meanings import Meaning


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD")
    parser.add_argument("--language", default=DEFAULT_LANGUAGE, metavar="L", help="default: %(default)s")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each word")


def run(arguments: argparse.Namespace) -> int:
    definitions = [define(word, language=arguments.language) for word in arguments.words]
    for definition in definitions:
        if arguments.json:
            print_json(asdict(definition))
        else:
            print(printable(_sentence(definition)))
    return 0 if all(definition.senses for definition in definitions) else 1


def _sentence(definition: Definition) -> str:
    if definition.base is None:
        return f"{definition.cards}: no meaning found."
    meaning = Meaning(definition.base, definition.senses[0])
    return f"{definition.cards}: {meaning.explaining(definition.cards)}"
