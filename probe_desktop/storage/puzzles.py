"""Progress with puzzles: a small file for each, so that damage or a second window can touch only one."""

import contextlib
import os
from datetime import date
from pathlib import Path
from threading import RLock
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from probe_desktop.errors import ProbeError
from probe_desktop.files import file_error
from probe_desktop.phrases import Phrase
from probe_desktop.storage.atomic import write_atomically
from probe_desktop.storage.damage import UNDECODABLE, damage_in

VERSION = 2


class Result(Struct, frozen=True):
    score: Annotated[int, Meta(gt=-(2**31), lt=2**31)]
    misses: Annotated[int, Meta(ge=0)]
    solved: bool
    finished: date


class Progress(Struct, frozen=True, kw_only=True):
    version: int = VERSION
    cards: str
    moves: tuple[str, ...] = ()  # as `Attempt.play` takes them
    result: Result | None = None
    par: tuple[str, ...] = ()  # the computer's moves, since a later release may play otherwise
    # In practice: the words that are done with, and how many racks each missed word has yet to wait.
    learnt: tuple[str, ...] = ()
    missed: dict[str, int] = field(default_factory=dict)


class _AnyVersion(Struct):
    version: int = VERSION


class Damaged(ProbeError):
    """No release could use the file."""


class PuzzleFiles:
    """What cannot be written is remembered, to be tried again. It may be shared between threads."""

    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "puzzles"
        self._unsaved: dict[Path, Progress] = {}
        self._writing = RLock()  # a retry must not overtake a newer move

    def path_of(self, language: str, name: str) -> Path:
        return self._folder / language / f"{name}.json"

    def path_of_day(self, language: str, day: date) -> Path:
        return self.path_of(language, day.isoformat())

    def read(self, path: Path) -> Progress | None:
        return self._unsaved.get(path) or _read(path)

    def write(self, path: Path, progress: Progress) -> None:
        """Raises `ProbeError`, and leaves alone a file that it cannot read."""
        with self._writing:
            self._unsaved[path] = progress
            try:
                _read(path)
                write_atomically(path, msgspec.json.encode(progress))
            except OSError as error:
                raise file_error(path, error) from None
            del self._unsaved[path]

    def is_unsaved(self, path: Path) -> bool:
        return path in self._unsaved

    def retry_unsaved(self) -> None:
        """If another window has finished the same rack meanwhile, its result stands."""
        with self._writing:
            for path, progress in self._unsaved.copy().items():
                with contextlib.suppress(ProbeError):
                    stored = _read(path)
                    self.write(path, stored if stored and _ended_otherwise(stored, progress) else progress)

    def set_aside(self, path: Path) -> Path:
        """Where a damaged file is now kept."""
        with contextlib.suppress(OSError):
            return path.rename(path.with_suffix(f".damaged-{os.urandom(3).hex()}"))
        return path

    def days(self, language: str) -> dict[date, Progress | None]:
        """Each daily rack that was begun, with None where its file cannot be read."""
        folder, found = self._folder / language, dict[date, Progress | None]()
        for path in {*folder.glob("*.json"), *self._unsaved.copy()}:
            if path.parent == folder and (day := _day_named(path.stem)):
                try:
                    found[day] = self.read(path)
                except ProbeError:
                    found[day] = None
        return found

    def days_set_aside(self, language: str) -> set[date]:
        names = (path.stem for path in (self._folder / language).glob("*.damaged-*"))
        return {day for name in names if (day := _day_named(name))}


def _ended_otherwise(stored: Progress, ours: Progress) -> bool:
    leads_to_ours = ours.moves[: len(stored.moves)] == stored.moves
    return stored.result is not None and stored.cards == ours.cards and not leads_to_ours


def _day_named(name: str) -> date | None:
    try:
        day = date.fromisoformat(name)
    except ValueError:
        return None
    return day if day.isoformat() == name else None


def _read(path: Path) -> Progress | None:
    try:
        text = path.read_text(encoding="utf-8-sig")
        if msgspec.json.decode(text, type=_AnyVersion).version > VERSION:
            raise ProbeError(Phrase("{path}: A newer release of Probe Desktop is needed.", path=path))
        return msgspec.json.decode(text, type=Progress)
    except (FileNotFoundError, NotADirectoryError):
        return None
    except OSError as error:
        raise file_error(path, error) from None
    except UNDECODABLE as error:
        raise Damaged(Phrase("{cause}.", cause=damage_in(error))) from None
