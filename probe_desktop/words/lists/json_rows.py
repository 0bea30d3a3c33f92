"""The rows of a JSON file, numbered as if it were a table."""

import re
from collections.abc import Iterator
from itertools import chain
from typing import Any

import msgspec

from probe_desktop.errors import ProbeError
from probe_desktop.phrases import Phrase
from probe_desktop.words.lists.headings import is_meaning_heading, is_word_heading
from probe_desktop.words.lists.rows import SAMPLE_SIZE, TITLE, ListLayout, ListRows, Row

_JSON = re.compile(r'(?:\s|```.*|//.*)*+(?:\[[\s\[]*[{"]|\{\s*")')
_OBJECT_A_LINE = re.compile(r"\s*\{.*\}\s*\n\s*\{")
_ABOUT_THE_LIST = re.compile(
    r"(?i)title|name|description|source|author|licen[cs]e|lang(uage)?|version|id|level|count|date|.*[_$].*"
)


def json_rows(text: str, source: object) -> ListRows | None:
    """None if this is no JSON."""
    if not _JSON.match(text):
        return None
    decoder = msgspec.json.Decoder()
    try:
        value = decoder.decode_lines(text) if _OBJECT_A_LINE.match(text) else decoder.decode(text)
    except (msgspec.DecodeError, RecursionError):
        reason = Phrase("{path}: This looks like JSON, but it has a mistake in it.", path=source)
        raise ProbeError(reason) from None
    if isinstance(value, list):
        return ListRows(ListLayout.TABLE, _array_rows(value, 1))
    about = {key: text for key, text in value.items() if _ABOUT_THE_LIST.fullmatch(key)}
    if len(value) == len(about) + 1:
        [(key, items)] = (field for field in value.items() if field[0] not in about)
        if isinstance(items, list) and (about or is_word_heading(key) or _are_records(items)):
            titles = (Row(line, [key, _as_cell(about[key])], TITLE) for line, key in enumerate(about, 1))
            return ListRows(ListLayout.TABLE, chain(titles, _array_rows(items, len(about) + 1)))
    is_grouped = any(map(_is_group, value.values()))
    rows = (Row(line, cells) for line, cells in enumerate(_fields(value), 1))
    return ListRows(ListLayout.TABLE if is_grouped else ListLayout.LINES, rows)


def _array_rows(items: list[Any], first_line: int) -> Iterator[Row]:
    keys = list(dict.fromkeys(chain.from_iterable(items)))[:SAMPLE_SIZE] if _are_records(items) else []
    if keys:
        yield Row(first_line, keys, is_heading=True)
    for line, item in enumerate(items, first_line + bool(keys)):
        yield Row(line, [_as_cell(item.get(key)) for key in keys] if keys else _as_cells(item))


def _fields(fields: dict[str, Any]) -> Iterator[list[str]]:
    """Each member of a group has a row, after the group's name: either may be the word."""
    for key, value in fields.items():
        if not _is_group(value):
            yield [key, "" if isinstance(value, int | float) else _as_cell(value)]
        else:
            members = value.items() if isinstance(value, dict) else value
            yield from ([key, *_as_cells(member)] for member in members)


def _are_records(items: list[Any]) -> bool:
    return all(isinstance(item, dict) for item in items)


def _is_group(value: object) -> bool:
    is_entry = isinstance(value, dict) and any(map(is_meaning_heading, value))
    return bool(value) and isinstance(value, list | dict) and not is_entry


def _as_cells(value: object) -> list[str]:
    parts = list(value.values()) if isinstance(value, dict) else value
    return [_as_cell(part) for part in parts] if isinstance(parts, list | tuple) else [_as_cell(value)]


def _as_cell(value: object) -> str:
    if isinstance(value, dict):
        value = [text for key, text in value.items() if is_meaning_heading(key)] or list(value.values())
    parts = value if isinstance(value, list) else [value]
    return ", ".join(str(part).strip() for part in parts if isinstance(part, str | int | float))
