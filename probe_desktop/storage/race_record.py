"""A race's record: its header holds every word to come, so that it is all that a restart needs."""

import contextlib
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Annotated, Any, get_args

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from probe_desktop.errors import ProbeError
from probe_desktop.game.laying import rack_problem
from probe_desktop.game.rules import MAX_PLAYERS
from probe_desktop.phrases import Phrase
from probe_desktop.race.engine import RACK_RULES, Race
from probe_desktop.race.moves import Join, Move
from probe_desktop.storage.header import Face, Origin, PersonId
from probe_desktop.storage.json_lines import bytes_of, check_format, encode_line, parse_move, replay
from probe_desktop.storage.race_options import RaceOptions
from probe_desktop.storage.records import Record
from probe_desktop.words.language import DEFAULT_LANGUAGE, load_language

FORMAT = "probe-race"
VERSION = 1
Team = Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]  # also its colour
_MOVES: dict[str, type[Move]] = {move.__struct_config__.tag: move for move in get_args(Move)}


class RaceWord(Struct, frozen=True, omit_defaults=True):
    cards: str
    clue: str = ""
    meaning: str = ""
    picture: Face = ""


class RaceHeader(Struct, frozen=True, kw_only=True):
    format: str = FORMAT
    version: int = VERSION
    language: str = DEFAULT_LANGUAGE
    origin: Origin | UnsetType = UNSET
    options: RaceOptions = RaceOptions()
    words: tuple[RaceWord, ...] = ()


class Entrant(Struct, frozen=True, omit_defaults=True):
    name: str
    id: PersonId = ""
    token_hash: str = ""
    face: Face = ""
    team: Team | None = None
    junior: bool = False
    computer: str | None = None  # its level
    sleeps: bool = False
    removed: bool = False


@dataclass(frozen=True)
class RaceRecord:
    header: RaceHeader
    race: Race
    warning: Phrase | None = None
    entrants: list[Entrant] = field(default_factory=list)  # by racer, as they are now
    lines: list[bytes] = field(default_factory=list)

    @classmethod
    def new(cls, header: RaceHeader) -> "RaceRecord":
        alphabet = load_language(header.language).alphabet
        for word in header.words:
            if problem := rack_problem(word.cards, RACK_RULES, alphabet):
                raise ProbeError(problem)
        return cls(header, Race(alphabet))

    @property
    def over(self) -> bool:
        return self.race.over

    @property
    def extent(self) -> tuple[int]:
        return (len(self.lines),)

    @property
    def people(self) -> list[int]:
        """The racers whom a report is about."""
        return [n for n, entrant in enumerate(self.entrants) if not (entrant.computer or entrant.removed)]

    def about(self, number: int) -> RaceWord:
        """A word that was laid, from 0. Another program's header need not describe it."""
        cards, planned = self.race.words[number].cards, self.header.words[number : number + 1]
        return planned[0] if planned and planned[0].cards == cards else RaceWord(cards)

    def apply(self, move: Move) -> None:
        self.race.apply(move)
        self.lines.append(encode_line(move))

    def enter(self, racer: int, entrant: Entrant) -> None:
        """The next racer joins, or an earlier one changes."""
        if racer == len(self.entrants):
            self.race.apply(Join(entrant.name))
        line = {"do": "join"} if racer == len(self.entrants) else {"note": "racer", "racer": racer}
        self.entrants[racer : racer + 1] = [entrant]
        self.lines.append(encode_line(line | msgspec.to_builtins(entrant)))

    def take(self, fields: dict[str, Any]) -> None:
        if fields.get("do") == "join":
            self.enter(len(self.entrants), msgspec.convert(fields, Entrant))
        elif "do" in fields:
            self.apply(parse_move(fields, _MOVES))
        elif fields.get("note") == "racer" and fields.get("racer") in range(len(self.entrants)):
            with contextlib.suppress(msgspec.ValidationError):  # a note changes no score
                self.enter(int(fields["racer"]), msgspec.convert(fields, Entrant))

    def to_bytes(self) -> bytes:
        return encode_line(self.header) + self.lines_after(0)

    def lines_after(self, lines: int) -> bytes:
        return b"".join(self.lines[lines:])


AnyRecord = Record | RaceRecord


def read_race(path: Path) -> RaceRecord:
    record, warning = replay(bytes_of(path), str(path), _begin)
    return replace(record, warning=warning)


def _begin(fields: dict[str, Any]) -> RaceRecord:
    if fields.get("format") == "probe-game":
        raise ProbeError(Phrase("This is the record of a game of Probe, and not of a race."))
    check_format(fields, FORMAT, VERSION)
    return RaceRecord.new(msgspec.convert(fields, RaceHeader))
