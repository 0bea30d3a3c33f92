"""The rows of a list that gives a word and its meaning a line each."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from probe_desktop.words.lists.cells import is_word
from probe_desktop.words.lists.lines import split_line
from probe_desktop.words.lists.rows import PROSE, Row


def stacked_rows(
    lines: Iterable[Row], sample: list[Row], columns: tuple[int, ...] | None
) -> Iterator[Row] | None:
    """None for any other list. Empty lines part the entries, or else each begins with its word."""
    for by_gaps in (True, False):
        blocks = [block for block in _blocks(sample, by_gaps) if not block[0].why]
        entries = [block for block in blocks if _is_entry(block, by_gaps)]
        if len(entries) > 1 and 2 * len(entries) > 0.55 * sum(len(block[:4]) for block in blocks):
            return (row for block in _blocks(lines, by_gaps) for row in _as_rows(block, columns))
    return None


def _is_entry(block: list[Row], by_gaps: bool) -> bool:
    if len(block) < 2 or any(len(split_line(row).cells) > 1 and _has_word(row) for row in block[:2]):
        return False
    is_pair = by_gaps and len(block) == 2 and any(map(_has_word, block))
    return is_pair or (_has_word(block[0]) and not _has_word(block[1]) and block[1].cells[0].count(" ") > 1)


def _has_word(line: Row) -> bool:
    return is_word(split_line(line).cell(0))


def _blocks(lines: Iterable[Row], by_gaps: bool) -> Iterator[list[Row]]:
    block: list[Row] = []
    for row, below in pairwise(chain(lines, [Row(0, ["end"])])):
        begins = not by_gaps and _has_word(row) and not _has_word(below)
        if block and (begins or row.why or block[0].why or (by_gaps and row.line > block[-1].line + 1)):
            yield block
            block = []
        block.append(row)
    yield from [block] if block else []


def _as_rows(block: list[Row], columns: tuple[int, ...] | None) -> Iterator[Row]:
    word, *beside = reversed(block[:2]) if columns == (1,) else block[:2]
    yield word._replace(
        cells=[row.cells[0].strip() for row in block[:2]], beside=beside[0] if beside else None
    )
    yield from (row._replace(why=PROSE) for row in block[2:])
