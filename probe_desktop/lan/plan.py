"""A hosted table's seats and settings: all that a restarted host needs beside the record."""

import hashlib
import secrets
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from probe_desktop.errors import ProbeError
from probe_desktop.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from probe_desktop.lan.limits import DEFAULT_PORT
from probe_desktop.lan.messages import SeatKind, TableId
from probe_desktop.storage.atomic import write_atomically
from probe_desktop.storage.header import MAX_NAME_LENGTH, Header, Player, TableOptions
from probe_desktop.storage.saves import host_file_of
from probe_desktop.words.language import DEFAULT_LANGUAGE

VERSION = 1


class PlannedSeat(Struct):
    kind: SeatKind = "open"
    name: str = ""
    level: str | None = None
    token_hash: str = ""
    stand_in: bool = False


class Plan(Struct, kw_only=True):
    """A seat's index is its player's badge."""

    version: int = VERSION
    table: TableId = field(default_factory=lambda: secrets.token_hex(8))
    name: str
    port: Annotated[int, Meta(ge=0, le=65535)] = DEFAULT_PORT
    code: str = ""
    games: int = 0
    seats: Annotated[list[PlannedSeat], Meta(min_length=MAX_PLAYERS, max_length=MAX_PLAYERS)] = field(
        default_factory=lambda: [PlannedSeat() for _ in range(MAX_PLAYERS)]
    )
    language: str = DEFAULT_LANGUAGE
    rules: Rules = field(default_factory=Rules)
    options: TableOptions = field(default_factory=TableOptions)

    @classmethod
    def for_record(cls, name: str, header: Header) -> "Plan":
        """For a game that was not hosted before: its people's seats go to whoever comes."""
        plan = cls(name=name, games=1, language=header.language, rules=header.rules, options=header.table)
        for badge, player in zip(header.badges, header.players, strict=True):
            if player.computer:
                plan.seats[badge] = PlannedSeat("computer", player.name[:MAX_NAME_LENGTH], player.computer)
        return plan

    def header(self) -> Header:
        taken = [(badge, seat) for badge, seat in enumerate(self.seats) if seat.kind != "open"]
        players = tuple(Player(seat.name, seat.level, badge) for badge, seat in taken)
        rules = (
            self.rules if len(players) == MIN_PLAYERS else msgspec.structs.replace(self.rules, racks_each=1)
        )
        return Header(language=self.language, players=players, rules=rules, table=self.options)

    def seat_of(self, token_hash: str) -> int | None:
        return next((badge for badge, seat in enumerate(self.seats) if seat.token_hash == token_hash), None)

    def unused_name(self, name: str) -> str:
        taken = {seat.name.casefold() for seat in self.seats}
        numbered = (f"{name[: MAX_NAME_LENGTH - 2]} {number}" for number in range(2, MAX_PLAYERS + 2))
        return next(option for option in (name, *numbered) if option.casefold() not in taken)

    def save_beside(self, record: Path) -> None:
        write_atomically(host_file_of(record), msgspec.json.encode(self), private=True)


def plan_beside(record: Path) -> Plan | None:
    path = host_file_of(record)
    try:
        plan = msgspec.json.decode(path.read_bytes(), type=Plan)
    except FileNotFoundError:
        return None
    except (OSError, msgspec.DecodeError, UnicodeDecodeError) as error:
        raise ProbeError(f"{path} cannot be read ({error}). Move it away to host the game afresh.") from None
    if plan.version > VERSION:
        raise ProbeError(f"{path}: A newer release of Probe Desktop is needed.")
    return plan


def hash_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
