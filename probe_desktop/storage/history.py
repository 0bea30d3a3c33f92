"""Finished games, summed up from their records. A cache spares replaying them, and may be deleted."""

import contextlib
import os
from collections.abc import Callable, Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from probe_desktop.errors import ProbeError, reason_of
from probe_desktop.files import file_error
from probe_desktop.game.cards import BLANK, HIDDEN, RACK_SIZE
from probe_desktop.game.feats import misses_by_rack
from probe_desktop.game.moves import End
from probe_desktop.game.rules import MAX_PLAYERS, MIN_PLAYERS, Points
from probe_desktop.game.view import Phase
from probe_desktop.phrases import Phrase
from probe_desktop.storage.atomic import write_atomically
from probe_desktop.storage.damage import UNDECODABLE
from probe_desktop.storage.header import MAX_ROUNDS
from probe_desktop.storage.notes import HINTS, Remark
from probe_desktop.storage.records import SUFFIX, Record, read_record
from probe_desktop.storage.saves import VISITED, DamagedSave, when_begun


class LaidWord(Struct, frozen=True, omit_defaults=True):
    cards: Annotated[str, Meta(min_length=1, max_length=RACK_SIZE)]  # with its blanks
    misses: Annotated[
        int, Meta(ge=0, lt=2**31)
    ]  # the "no"s and wrong interrupts that it drew while it hid a card
    hidden: Annotated[int, Meta(ge=0, le=RACK_SIZE)]  # cards never found
    insisted: bool = False  # the dictionary lacked it

    @property
    def word(self) -> str:
        return self.cards.strip(BLANK)


class Result(Struct, frozen=True, omit_defaults=True):
    name: str
    computer: str | None
    badge: Annotated[int, Meta(ge=0, lt=MAX_PLAYERS)]
    score: Points
    won: bool
    words: tuple[LaidWord, ...]
    earlier: Points = 0  # the total of a match's rounds before this one
    junior: bool = False
    hints: Annotated[int, Meta(ge=0)] = 0
    taken_over: bool = False  # someone else, or the computer, played the seat for a while
    id: str = ""
    elsewhere: bool = False  # played at another screen
    face: str = ""  # as recorded


class FinishedGame(Struct, frozen=True):
    file: str
    size: int
    changed_ns: int  # with `size`, whether the cache still holds
    began: int  # in milliseconds since 1970; 0 if that is not known
    language: str
    results: Annotated[tuple[Result, ...], Meta(min_length=MIN_PLAYERS, max_length=MAX_PLAYERS)]  # by seat
    match: str = ""  # the id of the match that it is a round of
    round: Annotated[int, Meta(ge=0, le=MAX_ROUNDS)] = 0
    only_words: bool = False  # a list took the dictionary's place
    ended_early: bool = False


@dataclass(frozen=True)
class Listing:
    games: list[FinishedGame]  # the newest first
    damaged: list[DamagedSave]
    unread: int


class History:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.cache = folder.parent / "cache" / "history-6.json"  # a new number when a summary changes

    def listing(
        self, progress: Callable[[float], None] = lambda _: None, most_read: int | None = None
    ) -> Listing:
        """Replays the records that the cache lacks, or only the newest `most_read` of them."""
        cached, files = self._cached(), self._files()
        known = {game.file: game for game in cached if files.get(game.file) == (game.changed_ns, game.size)}
        new = sorted(files.keys() - known.keys(), key=lambda name: (name[0].isdigit(), name), reverse=True)
        damaged, reading = [], new[:most_read]
        try:
            for count, name in enumerate(reading):
                progress(count / len(reading))
                changed_ns, size = files[name]
                try:
                    known[name] = _summary(self.folder / name, size, changed_ns)
                except ProbeError as error:
                    damaged.append(DamagedSave(self.folder / name, reason_of(error)))
        finally:  # even if `progress` stopped the work, what was read need not be read again
            games = sorted(known.values(), key=lambda game: (game.began, game.file), reverse=True)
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


def _summary(path: Path, size: int, changed_ns: int) -> FinishedGame:
    record = read_record(path)
    if record.game.public.phase is not Phase.OVER:
        raise ProbeError(Phrase("{path}: This record stops before the end of its game.", path=path))
    header, match = record.header, record.header.match
    of_match = (match.id, match.round) if match and match.round <= match.rounds else ("", 0)
    return FinishedGame(
        path.name,
        size,
        changed_ns,
        when_begun(header, path),
        header.language,
        _results(record, visited=path.name.startswith(VISITED)),
        *of_match,
        only_words=header.table.only_words,
        ended_early=isinstance(record.game.moves[-1], End),
    )


def _winners(record: Record) -> Collection[int]:
    """Ending early against the computer is giving up, whatever the scores."""
    people = record.header.people
    if isinstance(record.game.moves[-1], End) and len(people) == 1:
        scores = {seat: score for seat, score in enumerate(record.game.public.scores) if seat not in people}
        return [seat for seat, score in scores.items() if score == max(scores.values())]
    return record.game.public.winners


def _results(record: Record, *, visited: bool) -> tuple[Result, ...]:
    header, public, winners = record.header, record.game.public, _winners(record)
    misses = misses_by_rack(record.game.history)
    return tuple(
        Result(
            player.name,
            player.computer,
            header.badges[seat],
            public.scores[seat],
            seat in winners,
            tuple(
                LaidWord(
                    word.cards, misses[seat, rack], public.racks[seat][rack].count(HIDDEN), word.insisted
                )
                for rack, word in enumerate(public.words[seat])
            ),
            header.match.points_of(player) if header.match else 0,
            junior=header.rules.is_junior(seat),
            hints=record.count_notes(seat, *HINTS),
            taken_over=bool(record.count_notes(seat, Remark.TAKEN_OVER)),
            id=player.id,
            elsewhere=visited or bool(player.token_hash),
            face=player.face,
        )
        for seat, player in enumerate(header.players)
    )
