"""Reading and writing the game record."""

import contextlib
import heapq
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from operator import itemgetter
from pathlib import Path
from typing import Any, get_args

import msgspec

from probe_desktop.errors import ProbeError
from probe_desktop.game.engine import Game
from probe_desktop.game.moves import Move
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Phase
from probe_desktop.phrases import Phrase
from probe_desktop.storage.header import FORMAT, VERSION, Header
from probe_desktop.storage.json_lines import (
    bytes_of,
    check_format,
    encode_line,
    parse_move,
    replay,
    why_unknown,
)
from probe_desktop.storage.notes import HINTS, Note, Remark
from probe_desktop.words.language import load_language

SUFFIX = ".probe"
_MOVES: dict[str, type[Move]] = {move.__struct_config__.tag: move for move in get_args(Move)}


class IsARace(ProbeError):
    pass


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

    @property
    def over(self) -> bool:
        return self.game.public.phase is Phase.OVER

    @property
    def extent(self) -> tuple[int, int]:
        """How many moves and notes it has."""
        return len(self.game.moves), len(self.notes)

    def take(self, fields: dict[str, Any]) -> None:
        if "do" in fields:
            self.game.apply(parse_move(fields, _MOVES))
        else:
            with contextlib.suppress(msgspec.ValidationError):  # anything else has always been ignored
                self.add_note(msgspec.convert(fields, Note))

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


def read_record(path: Path) -> Record:
    return parse_record(bytes_of(path), str(path))


def parse_record(data: bytes, source: str) -> Record:
    """Replay the lines, checking every rule. A refusal names `source` and the line."""
    record, warning = replay(data, source, lambda fields: Record.new(_parse_header(fields)))
    return replace(record, warning=warning)


def _parse_header(fields: dict[str, Any]) -> Header:
    if fields.get("format") == "probe-race":
        raise IsARace(Phrase("This is the record of a race, and not of a game of Probe."))
    check_format(fields, FORMAT, VERSION)
    if isinstance(rules := fields.get("rules"), dict):
        for rule in rules:
            if rule not in Rules.__struct_fields__:
                reason = why_unknown(rule, Rules.__struct_fields__)
                raise ProbeError(Phrase("Unknown rule “{name}”. {reason}", name=rule[:40], reason=reason))
    return msgspec.convert(fields, Header)
