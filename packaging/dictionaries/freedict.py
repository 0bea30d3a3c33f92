"""Reads the FreeDict dictionaries that were made from Wiktionary's tables of translations."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple


class Translation(NamedTuple):
    head: str
    number: int  # of the sense, from 1
    words: list[str]
    hint: str  # a few words that say which sense this is


def translations(path: Path) -> Iterator[Translation]:
    text = gzip.decompress(path.read_bytes()).decode()
    for head, body in re.findall(r"^(\w+) /.*\n((?:(?!.* /.*/).*\n)+)", text, re.MULTILINE):
        for number, sense in enumerate(filter(None, re.split(r"(?m)^\d+\. ", body)), 1):
            words, _, hint = sense.partition("\n")
            single = [word for word in words.removesuffix(" 2.").split(", ") if word.isalpha()]
            yield Translation(head, number, single, hint)
