"""Reading and writing the game record: JSON Lines, a header and then one move a line."""

import contextlib
import heapq
import re
import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from json import detect_encoding
from operator import itemgetter
from pathlib import Path
from typing import Any, get_args

import msgspec

from probe_desktop.errors import ProbeError, reason_of
from probe_desktop.files import read_limited
from probe_desktop.game.engine import Game
from probe_desktop.game.moves import Move
from probe_desktop.game.rules import Rules
from probe_desktop.phrases import Phrase
from probe_desktop.storage.damage import UNDECODABLE, damage_in
from probe_desktop.storage.header import FORMAT, VERSION, Header
from probe_desktop.storage.notes import HINTS, Note, Remark
from probe_desktop.words.language import load_language

MAX_BYTES = 5 * 1024 * 1024
SUFFIX = ".probe"
_MOVES: dict[str, type[Move]] = {move.__struct_config__.tag: move for move in get_args(Move)}


@dataclass(frozen=True)
class Record:
    """A game with its header. Whoever holds one knows every secret."""

    header: Header
    game: Game
    warning: Phrase | None = None
    notes: list[tuple[int, Note]] = field(default_factory=list)  # each after that many moves

    @classmethod
    def new(cls, header: Header) -> "Record":
        return cls(header, Game(len(header.players), header.rules, load_language(header.language).alphabet))

    def with_header(self, header: Header) -> "Record":
        return replace(self, header=header, warning=None)

    def add_note(self, note: Note) -> None:
        self.notes.append((len(self.game.moves), note))

    def count_notes(self, player: int, *remarks: Remark) -> int:
        return sum(note.player == player and note.note in remarks for _, note in self.notes)

    def copy_for(self, players: Collection[int]) -> "Record":
        """For a guest, who is not told of anyone else's hints."""
        notes = [(at, note) for at, note in self.notes if note.player in players or note.note not in HINTS]
        return replace(self, header=self.header.for_guests(), notes=notes)

    def to_bytes(self) -> bytes:
        return encode_line(self.header) + self.lines_after(0, 0)

    def lines_after(self, moves: int, notes: int) -> bytes:
        """What follows that many moves and notes, in the order in which it happened."""
        later_moves = enumerate(self.game.moves[moves:], moves)
        lines: Iterable[tuple[int, Move | Note]] = heapq.merge(
            self.notes[notes:], later_moves, key=itemgetter(0)
        )
        return b"".join(encode_line(line) for _, line in lines)


def encode_line(line: Header | Move | Note) -> bytes:
    return msgspec.json.format(msgspec.json.encode(line), indent=0) + b"\n"


def read_record(path: Path) -> Record:
    return parse_record(
        read_limited(path, MAX_BYTES, Phrase("{path}: A game record may be at most 5 MiB.", path=path)),
        str(path),
    )


def parse_record(data: bytes, source: str) -> Record:
    """Replay the lines, checking every rule. A refusal names `source` and the line."""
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
                record = Record.new(_parse_header(fields))
            elif fields is None and number == lines[-1][0] and _is_cut_short(line):
                warning = Phrase("This last line is half-written, and was left out.")
                return replace(record, warning=_at_line(source, number, warning))
            elif fields is None:
                raise ProbeError(Phrase("This line is not a JSON object in UTF-8."))
            elif "do" in fields:
                record.game.apply(_parse_move(fields))
            else:
                with contextlib.suppress(msgspec.ValidationError):  # anything else has always been ignored
                    record.add_note(msgspec.convert(fields, Note))
        except ProbeError as error:
            raise ProbeError(_at_line(source, number, reason_of(error))) from None
        except msgspec.ValidationError as error:
            reason = Phrase("{cause}.", cause=damage_in(error))
            raise ProbeError(_at_line(source, number, reason)) from None
    if record is None:
        raise ProbeError(Phrase("{path}: The file is empty. This is not a Probe game record.", path=source))
    return record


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


def _parse_header(fields: dict[str, Any] | None) -> Header:
    if fields is None or fields.get("format") != FORMAT:
        raise ProbeError(
            Phrase(
                "This is not a Probe game record. It should start with a header, in UTF-8 JSON on one line."
            )
        )
    version = fields.get("version")
    if type(version) is not int or version < 1:
        raise ProbeError(Phrase("The header needs a “version”, a whole number from 1."))
    if version > VERSION:
        raise ProbeError(
            Phrase(
                "This record has format version {version}. A newer release of Probe Desktop is needed.",
                version=version,
            )
        )
    if isinstance(rules := fields.get("rules"), dict):
        for rule in rules:
            if rule not in Rules.__struct_fields__:
                reason = _why_unknown(rule, Rules.__struct_fields__)
                raise ProbeError(Phrase("Unknown rule “{name}”. {reason}", name=rule[:40], reason=reason))
    return msgspec.convert(fields, Header)


def _parse_move(fields: dict[str, Any]) -> Move:
    name = fields["do"]
    if not isinstance(name, str) or name not in _MOVES:
        reason = _why_unknown(name, _MOVES)
        raise ProbeError(Phrase("Unknown move “{name}”. {reason}", name=str(name)[:40], reason=reason))
    for key in ("card", "cards"):
        if isinstance(text := fields.get(key), str):
            fields[key] = text.lower() if fields["do"] == "draw" else _upper_case_cards(text)
    return msgspec.convert(fields, _MOVES[name])  # given the union, msgspec would study it at every line


def _why_unknown(name: object, known: Collection[str]) -> Phrase:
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
