"""Turns the bytes of a word list into text, and the text into cells."""

import codecs
import csv
import re
from collections.abc import Iterator
from pathlib import Path

from probe_desktop.errors import ProbeError
from probe_desktop.files import read_limited
from probe_desktop.phrases import Phrase

MAX_BYTES = 20_000_000
SEPARATORS = "\t;,"  # the least likely to be punctuation first
_LONGEST_CELL = 80
_QUOTES = "\"'“”‘’„«» \t\u00a0\ufeff"
_NUMBERING = re.compile(r"^(\d+[.)]\s*(?=[^\W\d])|\d+\s+(?=[^\W\d]+$)|[-*•]\s+)")
# School lists give a noun with its article, and a sentence of words ends with a full stop.
_DRESSED_WORD = re.compile(r"(?:(?:der|die|das|le|la|les|une?|el|los|las|una) |l['’])?([^\W\d]+)\.?")
_CONTROLS = [chr(code) for code in (*range(9), *range(14, 32))]
_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


def read_text(path: Path) -> str:
    """With every line end as `\\n`."""
    data = read_limited(path, MAX_BYTES, Phrase("{path}: A word list may be at most 20 MB.", path=path))
    marked = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)]
    # UTF-16 without its mark shows by the zero in every other byte.
    if not marked and data.count(0) > len(data) / 3:
        marked = ["utf-16-le" if data[0] else "utf-16-be"]
    for encoding in marked[:1] or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding).rstrip("\x1a")
        except UnicodeDecodeError:
            continue
        if not any(control in text for control in _CONTROLS) and not text.startswith(("%PDF", "{\\rtf")):
            return text.replace("\r\n", "\n").replace("\r", "\n")
    raise ProbeError(
        Phrase("{path}: This is not a plain text file. Save the list as text or CSV.", path=path)
    )


def tidy(cell: str) -> str:
    """Without its quotes, spaces, bullet, number or article, and cut short if it is very long."""
    text = cell.strip(_QUOTES)[:_LONGEST_CELL]
    if text.isalpha():
        return text
    text = _NUMBERING.sub("", text).strip(_QUOTES)
    return dressed[1] if (dressed := _DRESSED_WORD.fullmatch(text)) else text


def loose_cells(text: str) -> Iterator[tuple[int, str]]:
    """Each cell with its line. A list typed by hand may mix its separators, or leave a quote open."""
    line = 1
    for found in re.finditer(f"\n|[^{SEPARATORS}\n]+", text):
        if (cell := found[0]) == "\n":
            line += 1
        else:
            yield line, tidy(cell)


def table_rows(text: str, separator: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each row with the line that it starts on. Raises `csv.Error`, with that line in its text."""
    lines = (found[0] for found in re.finditer(r".*\n|.+", text))
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for cells in reader:
            yield line, [tidy(cell) for cell in cells]
            line = reader.line_num + 1
    except csv.Error:
        raise csv.Error(f"line {line}: A quote in this row is not closed where its cell ends.") from None
