"""Finds the rows that only name a list or its columns."""

import re
from collections import Counter

from probe_desktop.words.lists.cells import BULLET, CellKind, column_kinds, plain, without_markup
from probe_desktop.words.lists.rows import Row

_ROWS_BEFORE_WORDS = 10
_WORD_HEADING = re.compile(
    r"(?i)((spelling|vocabulary|vocab|target|head|key)[ _]?)?"
    r"(words?|spellings?|terms?|lemma|vocab(ulary)?|mots?|terme|palabras?|término|wort|wörter|begriff|vokabel)"
    r"( list)?:?"
)
_MEANING_HEADING = re.compile(
    r"(?i)(what it |\w+[ _](?=mean|def|trans))?(mean(ing)?s?|d[eé]fini[tc]i[oó]n(e?s)?|def|clues?|gloss|sens"
    r"|description|explanation|significado|bedeutung|erklärung|translation|traduc[tc]i[oó]n|übersetzung"
    r"|back|english|anglais|inglés|englisch|french|français|spanish|español|german|deutsch|en|fr|es|de)"
    r"( \(.*\))?:?"
)
_EXAMPLE_HEADING = re.compile(
    r"(?i)(\w+[ _]){0,3}(d['’])?(examples?|sentences?|usage|context|exemples?|phrases?|ejemplos?|frases?"
    r"|oraci[oó]n(es)?|beispiel(e|satz|sätze)?|satz)([ _]\w+)?( \(.*\))?:?"
)


def is_word_heading(cell: str) -> bool:
    return bool(_WORD_HEADING.fullmatch(without_markup(cell)))


def is_meaning_heading(cell: str) -> bool:
    return bool(_MEANING_HEADING.fullmatch(without_markup(cell)))


def is_example_heading(cell: str) -> bool:
    return bool(_EXAMPLE_HEADING.fullmatch(without_markup(cell)))


def first_full_row(rows: list[Row]) -> Row:
    """The first that is no narrower than most, as a title would be."""
    widths = Counter(len(row.filled) for row in rows if len(row.filled) > 1)
    usual = max(widths, key=widths.__getitem__, default=1)
    return next((row for row in rows if len(row.filled) >= usual), Row(1, []))


def find_heading(rows: list[Row], *, is_table: bool) -> Row | None:
    if marked := next((row for row in rows if row.is_heading), None):
        return marked
    for place, row in enumerate(rows[:_ROWS_BEFORE_WORDS]):
        if _names_its_columns(row, is_table=is_table, is_last=row is rows[-1]):
            # Right below a row of the same kinds of cell, "word" is one more word.
            above = [other for other in rows[:place] if len(row.filled) > 1 or other.line == row.line - 1]
            return None if any(column_kinds([other]) == column_kinds([row]) for other in above) else row
    top = first_full_row(rows)
    body = [row for row in rows if row.line > top.line]
    if not is_table or not body or not _is_unlike(top, body):
        return None
    was_a_title = body[1:] and all(map(str.istitle, body[0].filled)) and _is_unlike(body[0], body[1:])
    return body[0] if was_a_title and len(body[0].filled) >= len(top.filled) else top


def _names_its_columns(row: Row, *, is_table: bool, is_last: bool) -> bool:
    named = [cell for cell in row.cells if is_word_heading(cell)]
    if named and any(map(is_meaning_heading, row.cells)):
        return True
    is_among_words = len(row.cells) > 2 and row.cells[0] not in named and all(map(str.islower, row.cells))
    return bool(named) and not is_among_words and not is_last and is_table == (len(row.filled) > 1)


def _is_unlike(top: Row, body: list[Row]) -> bool:
    """It has words over numbers, or capitals over small letters or beside "Meaning"."""
    kinds, top_kinds = column_kinds(body), column_kinds([top])
    worded = [column for column, kind in top_kinds.items() if kind is CellKind.WORD]
    if any(kinds.get(column) is CellKind.NUMBER for column in worded):
        return True
    over_small_letters = any(
        kinds.get(column) is CellKind.WORD and all(row.cell(column).islower() for row in body)
        for column in worded
    )
    has_capitals = all(cell[0].isupper() and len(cell.split()) < 4 for cell in top.filled)
    return has_capitals and (over_small_letters or any(map(is_meaning_heading, top.cells[1:])))


def title_lines(sample: list[Row], word_columns: tuple[int, ...]) -> set[int]:
    """A title has a capital, and lacks the list's numbers, or has a colon that the list lacks."""
    rows = [row for row in sample if not row.why and row.cells[0]]
    numbered = {row.line for row in rows if BULLET.match(f"{row.cells[0].lstrip()} x")}
    labelled = {row.line for row in rows if ":" in row.divider and word_columns == (0,)}
    capitals = {row.line for row in rows if plain(row.cells[0]).istitle()}
    titles = (capitals | labelled) - numbered if len(numbered) > len(rows) / 2 else set()
    if len(labelled) <= len(rows) / 2:
        titles |= capitals & labelled
    # A label that keeps coming, such as `Example:`.
    counts = Counter(row.cells[0] for row in rows if row.line in capitals & labelled)
    titles |= {row.line for row in rows if counts[row.cells[0]] >= max(2, len(rows) / 4)}
    # A first row that has the only capital, and a width of its own or a second capital: `Science: Plants`.
    if len(rows) > 2 and capitals == {rows[0].line}:
        has_own_width = len(rows[0].filled) != len(first_full_row(rows[1:]).filled)
        if has_own_width or (rows[0].divider and rows[0].cell(1).istitle()):
            titles |= capitals
    return titles
