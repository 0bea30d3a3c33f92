"""Tells which format a list is in, and turns it into rows."""

import csv
import io
import re
import textwrap
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice, pairwise

from probe_desktop.errors import ProbeError
from probe_desktop.phrases import Phrase
from probe_desktop.words.lists.cells import NOTE, plain
from probe_desktop.words.lists.files import Document
from probe_desktop.words.lists.headings import is_word_heading
from probe_desktop.words.lists.html_rows import html_rows
from probe_desktop.words.lists.json_rows import json_rows
from probe_desktop.words.lists.lines import line_rows, split_line
from probe_desktop.words.lists.rows import COMMENT, NO_WORD, SAMPLE_SIZE, TITLE, ListLayout, ListRows, Row
from probe_desktop.words.lists.stacked import stacked_rows

_TOP_LETTERS = 8192
_RULE = re.compile(r"[\s|:]*+[-=][-=:|+\s]*|```\w*")
_COMMENT = re.compile(r"\s*#(?![,;\t]\s*\w)")  # a column of numbers may be headed `#`
_REMARK = re.compile(r'^(?=[^#]*\w)([^#"\t|]*[^#"\t| ]) +#(?!\d).*')
_LESSON_TITLE = re.compile(
    r"[A-ZÉ][a-zà-ÿ ][\w ]{1,40}[:–—-] (?i:unité?|unidad|week|semaine|semana|woche|lesson|leçon|lección"
    r"|lektion|chapter|chapitre|capítulo|kapitel|list[ae]?) \d+"
)
_CLOZE = re.compile(r"\{\{c\d+::([^{}:\n]+)")
_HUNSPELL = re.compile(r"\d+\s*\n(?:\S.*\n)*?\w+/[^\W_]")


def rows_of(document: Document, source: object, columns: tuple[int, ...] | None) -> ListRows:
    """A table with a single column is read as lines, which may hold meanings."""
    table = (
        _text_rows(document, source, columns)
        if isinstance(document, str)
        else ListRows(ListLayout.TABLE, document)
    )
    rest = (row for row in table.rows if any(row.cells))
    sample = list(islice(rest, SAMPLE_SIZE))
    if table.layout is ListLayout.LINES or any(len(row.filled) > 1 for row in sample if not row.why):
        return table._replace(rows=chain(sample, rest))
    sample = list(map(_as_line, sample))
    return line_rows(chain(sample, map(_as_line, rest)), sample, columns)


def _as_line(row: Row) -> Row:
    return row if len(row.cells) == 1 else row._replace(cells=["\t".join(row.filled)])


def _text_rows(text: str, source: object, columns: tuple[int, ...] | None) -> ListRows:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.startswith("OOoUserDict"):  # LibreOffice's, whose settings stand above a rule
        settings, rule, words = text.partition("\n---")
        text = textwrap.indent(settings, "# ") + rule + words
    top = text[:_TOP_LETTERS]
    if from_json := json_rows(text, source):
        return from_json
    if re.match(r"(?is)\s*<.*<t[dh]\b", top):
        return ListRows(ListLayout.TABLE, html_rows(text))
    if _CLOZE.search(top):
        return ListRows(ListLayout.LINES, _hidden_words(_lines(text)))
    if _HUNSPELL.match(top):
        return ListRows(ListLayout.LINES, _stems(_lines(text), has_small_letters=not top.isupper()))
    sample = list(islice(_lines(re.sub(r'(?<=[,;\t])"[^"]*"', '""', top)), SAMPLE_SIZE))
    separator = _separator_of(sample)
    if separator == "|":
        return ListRows(ListLayout.TABLE, _markdown_rows(_lines(text)))
    if separator != "\t" and columns != () and (stacked := stacked_rows(_lines(text), sample, columns)):
        return ListRows(ListLayout.TABLE, stacked)
    rows = _csv_rows(text, separator, source) if separator else _lines(text)
    return ListRows(ListLayout.TABLE, rows, "; " if separator == ";" else ", ")


def _without_remarks(text: str) -> Iterator[str]:
    return (_REMARK.sub(r"\1", line) if "#" in line else line for line in io.StringIO(text))


def _why_no_list(line: str) -> Phrase | None:
    if line.isalpha():
        return None
    if _LESSON_TITLE.fullmatch(line):
        return TITLE
    return COMMENT if _COMMENT.match(line) else NO_WORD if _RULE.fullmatch(line) else None


def _lines(text: str) -> Iterator[Row]:
    lines = enumerate(map(str.rstrip, _without_remarks(text)), 1)
    return (Row(number, [line], _why_no_list(line)) for number, line in lines if line)


def _separator_of(sample: list[Row]) -> str:
    """The one that comes first in most lines. It is empty where a dash or the like does, or nothing."""
    if any(row.why == NO_WORD and "|" in row.cells[0] for row in sample):
        return "|"
    marks = [(row.cells[0], _first_separator(row)) for row in sample if not row.why]
    for text, mark in marks[:10]:  # a heading has no punctuation of its own
        if mark and any(map(is_word_heading, text.split(mark))):
            return mark
    votes = Counter(mark for _, mark in marks if mark is not None)
    return max(votes, key=lambda separator: (votes[separator], not separator), default="")


def _first_separator(line: Row) -> str | None:
    """None for a line in one part. A comma and a space after several words are a sentence's."""
    text, (start, *end) = line.cells[0], split_line(line).cells
    if "\t" in re.sub(r"^\s*(?:[^\w\s]|\d+[.)])\t(?!.*\t)", "", text.lstrip()):
        return "\t"
    if quoted := re.match(r'"[^"]*"([,;])|.*?([,;])""', text):
        return quoted[1] or quoted[2]
    start = re.sub(r"^(?:[^\s,;]+ ){2,}[^\s,;]+, .*", "", re.sub(NOTE, "", plain(start)))
    return next((mark for mark in "|;," if mark in start), "" if end else None)


def _csv_rows(text: str, separator: str, source: object) -> Iterator[Row]:
    # Between tabs, people's text often begins with a quotation that is no quoted cell.
    quoted = separator != "\t" or not re.search(r'(?m)(?:^|\t)"[^"\t\n]*"[^"\t\n]', text)
    reader = csv.reader(
        _without_remarks(text),
        delimiter=separator,
        skipinitialspace=True,
        strict=True,
        quoting=csv.QUOTE_MINIMAL if quoted else csv.QUOTE_NONE,
    )
    line = 1
    try:
        for cells in reader:
            yield Row(line, [cell.strip() for cell in cells], _why_no_list(separator.join(cells)))
            line = reader.line_num + 1
    except csv.Error:
        reason = Phrase(
            "{path}, line {line}: A quote in this row is not closed where its cell ends.",
            path=source,
            line=line,
        )
        raise ProbeError(reason) from None


def _markdown_rows(lines: Iterable[Row]) -> Iterator[Row]:
    for row, below in pairwise(chain(lines, [Row(0, [""])])):
        if row.why or "|" not in row.cells[0]:
            yield row._replace(why=row.why or TITLE)
        else:
            text = row.cells[0].strip().removeprefix("|").removesuffix("|")
            cells = [cell.strip() for cell in re.split(r"(?<!\\)\|", text)]
            yield Row(row.line, cells, is_heading=below.why == NO_WORD and "|" in below.cells[0])


def _hidden_words(lines: Iterable[Row]) -> Iterator[Row]:
    """Those of Anki's cloze cards."""
    for row in lines:
        hidden = [Row(row.line, [word]) for word in _CLOZE.findall(row.cells[0])]
        yield from hidden or [row._replace(why=row.why or NO_WORD)]


def _stems(lines: Iterable[Row], *, has_small_letters: bool) -> Iterator[Row]:
    """Those of a Hunspell file. Their flags mean nothing without the affix file."""
    for row in lines:
        stem = re.split(r"[/\t]| \w\w:", row.cells[0], maxsplit=1)[0].strip()
        why = Phrase("An abbreviation.") if has_small_letters and stem.isupper() else row.why
        yield Row(row.line, [stem], why) if stem else row._replace(why=COMMENT)
