"""Opens a list's file, as text or as the rows of a sheet."""

from pathlib import Path

from probe_desktop.errors import ProbeError
from probe_desktop.files import read_limited
from probe_desktop.phrases import Phrase
from probe_desktop.words.lists.rows import MAX_BYTES, Row
from probe_desktop.words.lists.workbook import sheet_rows

Document = str | list[Row]
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]


def open_list(path: Path, sheet: str | None = None) -> Document:
    data = read_limited(path, MAX_BYTES, Phrase("{path}: A word list may be at most 20 MB.", path=path))
    document = sheet_rows(path, data, sheet) if data.startswith(b"PK\3\4") else _decode(data)
    if document is None or data.startswith((b"%PDF", b"{\\rtf")):
        raise ProbeError(
            Phrase(
                "{path}: This is not a plain text file, nor an xlsx or ods workbook. "
                "Copy its words, and paste them into a new list.",
                path=path,
            )
        )
    return document


def _decode(data: bytes) -> str | None:
    import chardet

    encoding = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=MAX_BYTES)["encoding"]
    return data.decode(encoding, errors="replace") if encoding else None
