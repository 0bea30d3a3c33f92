"""A word list that is named on the command line."""

import argparse
from pathlib import Path

from probe_desktop.cli.output import complain
from probe_desktop.errors import ProbeError
from probe_desktop.words.language import load_language
from probe_desktop.words.lists.columns import ColumnAnswers, UnclearColumn
from probe_desktop.words.lists.files import open_list
from probe_desktop.words.lists.rows import ListLayout
from probe_desktop.words.lists.workbook import UnclearSheet
from probe_desktop.words.word_list import WordList, parse_word_list

_SKIPS_SHOWN = 5


def add_word_list(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--word-list", type=Path, metavar="FILE", help="words to add to the dictionary")
    parser.add_argument(
        "--column", type=_column, metavar="N", help="the list's column of words, from 1, or `all`"
    )
    parser.add_argument("--sheet", metavar="NAME", help="the workbook's sheet of words")


def _column(text: str) -> tuple[int, ...]:
    if text != "all" and not (text.isdecimal() and int(text)):
        raise argparse.ArgumentTypeError("give a number from 1, or `all`")
    return () if text == "all" else (int(text) - 1,)


def read_list(arguments: argparse.Namespace) -> WordList:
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
    return word_list
