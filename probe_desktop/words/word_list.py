"""Reads a list of words from a file as people save them: plain lines, or a spreadsheet's export."""

import codecs
import csv
import io
import re
from dataclasses import dataclass
from pathlib import Path

from probe_desktop.errors import ProbeError
from probe_desktop.files import read_limited
from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.phrases import Phrase
from probe_desktop.words.language import Language

MAX_BYTES = 20_000_000
_SEPARATORS = ",;\t"
_HEADING = re.compile(
    r"(spelling |vocabulary )?(words?|spellings?|terms?|mots?|palabras?|wort|wörter)", re.IGNORECASE
)
_ROWS_BEFORE_HEADING = 10
_QUOTES = "\"'“”‘’„«» \t\u00a0"
_NUMBERING = re.compile(r"^(\d+[.)]|[-*•])\s+")
_MARKS = {
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    why: Phrase


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]  # as cards, in the file's order
    skipped: tuple[Skipped, ...]


def read_word_list(path: Path, language: Language) -> WordList:
    rows = _rows(_decode(read_limited(path, MAX_BYTES, "A word list may be at most 20 MB."), path), path)
    first_row, columns = _find_heading(rows)
    words: dict[str, None] = {}
    skipped = []
    for index, (line, cells) in enumerate(rows):
        for column, cell in enumerate(cells):
            text = _NUMBERING.sub("", cell.strip(_QUOTES))
            if not text or (columns and index >= first_row and column not in columns):
                continue
            cards = language.to_cards(text)
            if index < first_row:
                skipped.append(Skipped(line, text, Phrase("A title or a heading.")))
            elif why := _problem(cards, language):
                skipped.append(Skipped(line, text, why))
            elif cards in words:
                skipped.append(Skipped(line, text, Phrase("Already in the list.")))
            else:
                words[cards] = None
    if not words:
        raise ProbeError(f"{path}: No words found. Put one on each line, or separate them with commas.")
    return WordList(tuple(words), tuple(skipped))


def _decode(data: bytes, path: Path) -> str:
    marked = [encoding for mark, encoding in _MARKS.items() if data.startswith(mark)]
    # UTF-16 without its mark shows by the zero in every other byte.
    if not marked and data.count(0) > len(data) / 3:
        marked = ["utf-16-le" if data[0] else "utf-16-be"]
    for encoding in marked[:1] or ["utf-8", "cp1252"]:
        try:
            text = data.decode(encoding).rstrip("\x1a")
        except UnicodeDecodeError:
            continue
        if not re.search(r"[\x00-\x08\x0e-\x1f]", text) and not text.startswith(("%PDF", "{\\rtf")):
            return text
    raise ProbeError(f"{path}: This is not a plain text file. Save the list as text or CSV.")


def _rows(text: str, path: Path) -> list[tuple[int, list[str]]]:
    """Each row that holds anything, with its line number."""
    unquoted = re.sub(r'"[^"]*"', "", text[:65536])
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=max(_SEPARATORS, key=unquoted.count), skipinitialspace=True)
    try:
        rows = [(reader.line_num, cells) for cells in reader if "".join(cells).strip()]
    except csv.Error as error:
        raise ProbeError(
            f"{path}, line {reader.line_num}: This cannot be read as a list ({error})."
        ) from None
    if _find_heading(rows)[1]:
        return rows
    # A list typed by hand may mix its separators, or leave a quote open across lines.
    return [(line, re.split(f"[{_SEPARATORS}\n]", "\n".join(cells))) for line, cells in rows]


def _find_heading(rows: list[tuple[int, list[str]]]) -> tuple[int, set[int]]:
    """The first row of words, and a table's columns headed "Word" or the like; none for a plain list."""
    first_row, after_a_word = 0, False
    for index, (_, cells) in enumerate(rows[: min(_ROWS_BEFORE_HEADING, len(rows) - 1)]):
        filled = {column: text for column, cell in enumerate(cells) if (text := cell.strip(_QUOTES))}
        columns = {column for column, text in filled.items() if _HEADING.fullmatch(text)}
        if columns and len(filled) > 1:
            return index + 1, columns
        if columns and not after_a_word:
            first_row = index + 1
        # A lone word may be a table's title; in a plain list, a "word" below it is one more word.
        after_a_word |= not columns and all(text.isalpha() for text in filled.values())
    return first_row, set()


def _problem(cards: str, language: Language) -> Phrase | None:
    if any(card.isspace() for card in cards):
        return Phrase("More than one word.")
    if strays := [card for card in cards if card not in language.alphabet.letters]:
        return Phrase("There is no card for “{letter}”.", letter=strays[0])
    if len(cards) > RACK_SIZE:
        return Phrase("A rack holds only {count} cards.", count=RACK_SIZE)
    if len(cards) < 2:
        return Phrase("A word needs at least {count} letters.", count=2)
    return None
