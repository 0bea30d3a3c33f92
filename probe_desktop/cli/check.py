"""`probe check`: says whether words may be laid."""

import argparse
from dataclasses import asdict
from pathlib import Path

from probe_desktop.api import WordCheck, check_word
from probe_desktop.cli.output import complain, print_json, printable
from probe_desktop.errors import ProbeError
from probe_desktop.words.language import DEFAULT_LANGUAGE, load_language
from probe_desktop.words.lists.columns import ColumnAnswers, UnclearColumn
from probe_desktop.words.lists.files import open_list
from probe_desktop.words.lists.rows import ListLayout
from probe_desktop.words.lists.workbook import UnclearSheet
from probe_desktop.words.word_list import parse_word_list

_SKIPS_SHOWN = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD")
    parser.add_argument("--language", default=DEFAULT_LANGUAGE, metavar="L", help="default: %(default)s")
    parser.add_argument("--word-list", type=Path, metavar="FILE", help="words to add to the dictionary")
    parser.add_argument(
        "--column", type=_column, metavar="N", help="the list's column of words, from 1, or `all`"
    )
    parser.add_argument("--sheet", metavar="NAME", help="the workbook's sheet of words")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each word")


def run(arguments: argparse.Namespace) -> int:
    extra_words = _read_list(arguments) if arguments.word_list else ()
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


def _column(text: str) -> tuple[int, ...]:
    if text != "all" and not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError("give a number from 1, or `all`")
    return () if text == "all" else (int(text) - 1,)


def _read_list(arguments: argparse.Namespace) -> tuple[str, ...]:
    path, language = arguments.word_list, load_language(arguments.language)
    try:
        document = open_list(path, arguments.sheet)
        word_list = parse_word_list(document, path, language, ColumnAnswers(arguments.column))
    except UnclearSheet as unclear:
        raise ProbeError(f"{unclear} Choose one with --sheet NAME.") from None
    except UnclearColumn as unclear:
        if unclear.choice.layout is not ListLayout.TABLE:
            advice = (
                "Choose the start with --column 1, the end with --column 2, or every word with --column all."
            )
        else:
            advice = "Choose one with --column N, or every cell with --column all."
        raise ProbeError(f"{unclear} {advice}") from None
    for skipped in word_list.skipped[:_SKIPS_SHOWN]:
        complain(f"{path}, line {skipped.line}: Skipped “{skipped.text[:40]}”. {skipped.why}")
    if word_list.skipped_count > _SKIPS_SHOWN:
        complain(f"{path}: Skipped {word_list.skipped_count - _SKIPS_SHOWN} more.")
    return word_list.words


def _sentence(check: WordCheck) -> str:
    if check.ok:
        return f"{check.word}: yes, laid as {check.cards}"
    offer = f" Did you mean: {', '.join(check.suggestions)}?" if check.suggestions else ""
    return f"{check.word}: no. {check.reason}{offer}"
