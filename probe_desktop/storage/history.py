"""Finished games, summed up from their records. A cache spares replaying them, and may be deleted."""

import contextlib
import os
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from probe_desktop.errors import ProbeError, reason_of
from probe_desktop.files import file_error
from probe_desktop.game import events as ev
from probe_desktop.game.cards import BLANK, HIDDEN, RACK_SIZE
from probe_desktop.game.rules import MAX_PLAYERS, MIN_PLAYERS
from probe_desktop.game.view import Phase
from probe_desktop.phrases import Phrase
from probe_desktop.storage.atomic import write_atomically
from probe_desktop.storage.damage import UNDECODABLE
from probe_desktop.storage.records import SUFFIX, Record, read_record
from probe_desktop.storage.saves import DamagedSave


class LaidWord(Struct, frozen=True):
    word: Annotated[str, Meta(min_length=1, max_length=RACK_SIZE)]
    misses: Annotated[
        int, Meta(ge=0, lt=2**31)
    ]  # the "no"s and wrong interrupts that it drew while it hid a card
    hidden: Annotated[int, Meta(ge=0, le=RACK_SIZE)]  # cards never found


class Result(Struct, frozen=True):
    name: str
    computer: str | None
    badge: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
    score: int
    won: bool
    words: tuple[LaidWord, ...]


class FinishedGame(Struct, frozen=True):
    file: str
    size: int
    changed_ns: int
    results: Annotated[tuple[Result, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]  # by seat


@dataclass(frozen=True)
class Listing:
    games: list[FinishedGame]  # the newest first
    damaged: list[DamagedSave]
    unread: int


class History:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.cache = folder.parent / "cache" / "history-1.json"  # a new number when a summary changes

    def listing(
        self, progress: Callable[[float], None] = lambda _: None, most_read: int | None = None
    ) -> Listing:
        """Replays the records that the cache lacks, or only the newest `most_read` of them."""
        cached, files = self._cached(), self._files()
        known = {game.file: game for game in cached if files.get(game.file) == (game.changed_ns, game.size)}
        new = sorted(files.keys() - known.keys(), key=files.__getitem__, reverse=True)
        damaged, reading = [], new[:most_read]
        try:
            for count, name in enumerate(reading):
                progress(count / len(reading))
                changed_ns, size = files[name]
                try:
                    known[name] = FinishedGame(name, size, changed_ns, _results(self.folder / name))
                except ProbeError as error:
                    damaged.append(DamagedSave(self.folder / name, reason_of(error)))
        finally:  # even if `progress` stopped the work, what was read need not be read again
            games = sorted(known.values(), key=lambda game: (game.changed_ns, game.file), reverse=True)
            if games != cached:
                with contextlib.suppress(OSError, UnicodeEncodeError):  # a file's name may be any bytes
                    write_atomically(self.cache, msgspec.json.encode(games))
        return Listing(games, damaged, len(new) - len(reading))

    def export(self, path: Path, to: Path) -> None:
        """An exact copy."""
        try:
            data = path.read_bytes()
        except OSError as error:
            raise file_error(path, error) from None
        try:
            write_atomically(to, data)
        except OSError as error:
            raise file_error(to, error) from None

    def delete(self, path: Path) -> None:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise file_error(path, error) from None

    def _files(self) -> dict[str, tuple[int, int]]:
        """When each record last changed, and its size."""
        files = {}
        try:
            with os.scandir(self.folder) as entries:
                for entry in entries:
                    if entry.name.endswith(SUFFIX):
                        with contextlib.suppress(FileNotFoundError):
                            files[entry.name] = entry.stat().st_mtime_ns, entry.stat().st_size
        except FileNotFoundError:
            pass
        except OSError as error:
            raise file_error(self.folder, error) from None
        return files

    def _cached(self) -> list[FinishedGame]:
        try:
            return msgspec.json.decode(self.cache.read_bytes(), type=list[FinishedGame])
        except (OSError, *UNDECODABLE):
            return []


def _results(path: Path) -> tuple[Result, ...]:
    record = read_record(path)
    header, public = record.header, record.game.public
    if public.phase is not Phase.OVER:
        raise ProbeError(Phrase("{path}: This record stops before the end of its game.", path=path))
    misses = _misses(record)
    return tuple(
        Result(
            player.name,
            player.computer,
            header.badges[seat],
            public.scores[seat],
            seat in public.winners,
            tuple(
                LaidWord(word.cards.strip(BLANK), misses[seat, rack], public.racks[seat][rack].count(HIDDEN))
                for rack, word in enumerate(public.words[seat])
            ),
        )
        for seat, player in enumerate(header.players)
    )


def _misses(record: Record) -> Counter[tuple[int, int]]:
    """By owner and rack."""
    misses, hidden = Counter[tuple[int, int]](), Counter[tuple[int, int]]()
    for event in record.game.history:
        match event:
            case ev.Laid():
                hidden[event.player, event.rack] = event.size
            case ev.TurnedUp():
                hidden[event.owner, event.rack] -= len(event.slots)
            case ev.Asked(yes=False):
                misses.update(place for place, cards in hidden.items() if cards and place[0] == event.target)
            case ev.Interrupted(right=False):
                misses[event.target, event.rack] += 1
    return misses
