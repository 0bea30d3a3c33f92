"""`probe check`: says whether words may be laid."""

import argparse
from dataclasses import asdict
from pathlib import Path

from probe_desktop.api import WordCheck, check_word
from probe_desktop.cli.output import complain, print_json, printable
from probe_desktop.words.language import DEFAULT_LANGUAGE, load_language
from probe_desktop.words.list_shape import Doubt
from probe_desktop.words.word_list import read_word_list

_SKIPS_SHOWN = 5


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD")
    parser.add_argument("--language", default=DEFAULT_LANGUAGE, metavar="L", help="default: %(default)s")
    parser.add_argument("--word-list", type=Path, metavar="FILE", help="words to add to the dictionary")
    parser.add_argument("--json", action="store_true", help="print one JSON object for each word")


def run(arguments: argparse.Namespace) -> int:
    extra_words = _read_list(arguments.word_list, arguments.language) if arguments.word_list else ()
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


def _read_list(path: Path, language: str) -> tuple[str, ...]:
    word_list = read_word_list(path, load_language(language))
    for skipped in word_list.skipped[:_SKIPS_SHOWN]:
        complain(f"{path}, line {skipped.line}: Skipped “{skipped.text[:40]}”. {skipped.why}")
    if word_list.skipped_count > _SKIPS_SHOWN:
        complain(f"{path}: Skipped {word_list.skipped_count - _SKIPS_SHOWN} more.")
    if word_list.shape.doubt is Doubt.GRID:
        complain(f"{path}: Every cell was read. If this is a table, head the column of words “Word”.")
    return word_list.words


def _sentence(check: WordCheck) -> str:
    if check.ok:
        return f"{check.word}: yes, laid as {check.cards}"
    offer = f" Did you mean: {', '.join(check.suggestions)}?" if check.suggestions else ""
    return f"{check.word}: no. {check.reason}{offer}"
