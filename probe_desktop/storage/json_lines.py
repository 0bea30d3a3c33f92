"""What every record is made of: JSON Lines, a header and then one move a line."""

import re
import unicodedata
from collections.abc import Callable, Collection, Mapping
from json import detect_encoding
from pathlib import Path
from typing import Any, Protocol, TypeVar

import msgspec

from probe_desktop.errors import ProbeError, reason_of
from probe_desktop.files import read_limited
from probe_desktop.phrases import Phrase
from probe_desktop.storage.damage import UNDECODABLE, damage_in

MAX_BYTES = 5 * 1024 * 1024


class Replayable(Protocol):
    def take(self, fields: dict[str, Any]) -> None:
        """One line after the header. Raises `ProbeError` or `ValidationError`."""


R = TypeVar("R", bound=Replayable)
M = TypeVar("M")


def replay(data: bytes, source: str, begin: Callable[[dict[str, Any]], R]) -> tuple[R, Phrase | None]:
    """`begin` is given the header. A refusal names `source` and the line, and so does the warning."""
    encoding = detect_encoding(data)
    # A damaged byte of UTF-8 is carried along, so that the refusal can name its line.
    text = data.decode(encoding, "surrogateescape" if encoding.startswith("utf-8") else "replace")
    physical = text.encode(errors="surrogateescape").splitlines()
    lines = [(number, line) for number, line in enumerate(physical, 1) if line.strip()]
    record = None
    for number, line in lines:
        try:
            fields = _parse_json(line)
            if record is None:
                record = begin(fields or {})
            elif fields is None and number == lines[-1][0] and _is_cut_short(line):
                return record, _at_line(
                    source, number, Phrase("This last line is half-written, and was left out.")
                )
            elif fields is None:
                raise ProbeError(Phrase("This line is not a JSON object in UTF-8."))
            else:
                record.take(fields)
        except ProbeError as error:
            kind = ProbeError if record else type(error)  # a header may be another reader's
            raise kind(_at_line(source, number, reason_of(error))) from None
        except msgspec.ValidationError as error:
            reason = Phrase("{cause}.", cause=damage_in(error))
            raise ProbeError(_at_line(source, number, reason)) from None
    if record is None:
        raise ProbeError(Phrase("{path}: The file is empty. This is not a Probe game record.", path=source))
    return record, None


def bytes_of(path: Path) -> bytes:
    return read_limited(path, MAX_BYTES, Phrase("{path}: A game record may be at most 5 MiB.", path=path))


def check_format(header: dict[str, Any], wanted: str, newest: int) -> None:
    if header.get("format") != wanted:
        raise ProbeError(
            Phrase(
                "This is not a Probe game record. It should start with a header, in UTF-8 JSON on one line."
            )
        )
    version = header.get("version")
    if type(version) is not int or version < 1:
        raise ProbeError(Phrase("The header needs a “version”, a whole number from 1."))
    if version > newest:
        raise ProbeError(
            Phrase(
                "This record has format version {version}. A newer release of Probe Desktop is needed.",
                version=version,
            )
        )


def parse_move(fields: dict[str, Any], moves: Mapping[str, type[M]]) -> M:
    name = fields["do"]
    if not isinstance(name, str) or name not in moves:
        reason = why_unknown(name, moves)
        raise ProbeError(Phrase("Unknown move “{name}”. {reason}", name=str(name)[:40], reason=reason))
    for key in ("card", "cards", "word"):
        if isinstance(text := fields.get(key), str):
            fields[key] = text.lower() if name == "draw" else _upper_case_cards(text)
    return msgspec.convert(fields, moves[name])  # given the union, msgspec would study it at every line


def encode_line(line: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(line), indent=0) + b"\n"


def _at_line(source: str, number: int, reason: Phrase | str) -> Phrase:
    return Phrase("{path}, line {number}: {reason}", path=source, number=number, reason=reason)


def _parse_json(line: bytes) -> dict[str, Any] | None:
    try:
        fields = msgspec.json.decode(line)
    except msgspec.ValidationError:  # with no type to check, only a number such as 1e400 raises this
        raise ProbeError(Phrase("A number on this line is too large.")) from None
    except UNDECODABLE:
        return None
    return fields if isinstance(fields, dict) else None


def _is_cut_short(line: bytes) -> bool:
    # After a power cut, a file system may leave zeros where the last write should be.
    text = line.strip(b"\0 \t")
    return not text or (text.startswith(b"{") and not text.endswith(b"}"))


def why_unknown(name: object, known: Collection[str]) -> Phrase:
    """Every release writes names in lower case, joined by underscores."""
    if isinstance(name, str):
        tidy = re.sub(r"[\s-]+", "_", name.strip().lower())
        if tidy in known:
            return Phrase("It should be written “{name}”.", name=tidy)
        if re.fullmatch(r"[a-z][a-z0-9_]*", name):
            return Phrase("Unless it is misspelt, a newer release of Probe Desktop is needed.")
    return Phrase("It should be one of: {names}.", names=", ".join(known))


def _upper_case_cards(text: str) -> str:
    """Only true case pairs: `ß` and `ı` must not turn into other cards."""
    letters = unicodedata.normalize("NFC", text)
    return "".join(letter.upper() if letter.upper().lower() == letter else letter for letter in letters)
