"""Reads a list from text, for the tests beside this file."""

from probe_desktop.words.language import load_language
from probe_desktop.words.lists.columns import ColumnAnswers
from probe_desktop.words.word_list import parse_word_list


def read(text, language="en_US", **answers):
    return parse_word_list(text, "list", load_language(language), ColumnAnswers(**answers))


def words_of(found):
    return " ".join(found.words)


def skips_of(found):
    return [(skipped.line, skipped.text, str(skipped.why)) for skipped in found.skipped]
