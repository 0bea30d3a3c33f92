"""The rows of an xlsx or ods workbook's sheet."""

import io
import re
import zipfile
import zlib
from pathlib import Path

from probe_desktop.errors import ProbeError
from probe_desktop.phrases import Phrase
from probe_desktop.words.lists.rows import MAX_BYTES, Row

_MOST_CELLS = 5_000_000
_FILLED_CELL = re.compile(rb'<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d{1,9})"[^<>]*(?<!/)>')


class UnclearSheet(ProbeError):
    """A workbook has several sheets. Read it again with the name of one."""

    def __init__(self, path: Path, names: list[str]) -> None:
        listed = ", ".join(f"“{name}”" for name in names)
        super().__init__(
            Phrase("{path}: The words could be on any of the sheets {names}.", path=path, names=listed)
        )
        self.names = names


def sheet_rows(path: Path, data: bytes, name: str | None) -> list[Row] | None:
    """None if this is no workbook."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    too_large = Phrase("{path}: This workbook is too large once unpacked. Save the list as CSV.", path=path)
    try:
        if not _fits(data):
            raise ProbeError(too_large)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = [about.name for about in book.sheets_metadata if about.visible == SheetVisibleEnum.Visible]
        filled = [title for title in shown if book.get_sheet_by_name(title).start is not None]
        if filled and name not in filled and (name is not None or len(filled) > 1):
            raise UnclearSheet(path, filled)
        sheet = book.get_sheet_by_name(name or filled[0]) if filled else None
    except (CalamineError, zipfile.BadZipFile, zlib.error, EOFError, RuntimeError):
        return None
    if sheet is None or sheet.end is None:
        return []
    if (sheet.end[0] + 1) * (sheet.end[1] + 1) > _MOST_CELLS:
        raise ProbeError(too_large)
    values = sheet.to_python(skip_empty_area=False)
    if sum(len(str(value)) for row in values for value in row) > MAX_BYTES:  # cells may share one long text
        raise ProbeError(too_large)
    return [Row(line, [str(value).strip() for value in row]) for line, row in enumerate(values, 1)]


def _fits(data: bytes) -> bool:
    """A sheet takes memory for every cell up to its farthest, filled or not."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.infolist() if part.filename.endswith((".xml", ".rels"))]
        if sum(part.file_size for part in parts) > MAX_BYTES:
            return False
        return all(
            _cells_spanned(xml) <= _MOST_CELLS and _repeated_size(xml) <= MAX_BYTES
            for xml in map(archive.read, parts)
        )


def _repeated_size(sheets: bytes) -> int:
    """An ods file writes like rows and cells once, with a count."""
    size = 0
    for row in sheets.split(b"<table:table-row")[1:]:
        filled = [cell for cell in row.split(b"<table:table-cell") if b"value-type" in cell]
        size += _repeats(b"rows", row) * sum(_repeats(b"columns", cell) * len(cell) for cell in filled)
    return size


def _repeats(kind: bytes, element: bytes) -> int:
    found = re.search(rb'number-%b-repeated="(\d{1,12})' % kind, element)
    return int(found[1]) if found else 1


def _cells_spanned(sheet: bytes) -> int:
    rows, last = 0, b""
    for cell in _FILLED_CELL.finditer(sheet):
        rows = max(rows, int(cell[2]))
        last = max(last, cell[1][:4].rjust(4, b"@"))  # @ comes just before A
    return rows * sum((letter - ord("@")) * 26**place for place, letter in enumerate(reversed(last)))
