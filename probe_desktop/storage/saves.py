"""Saved games: one record each, written move by move, and moved to the history when over."""

import contextlib
import errno
import os
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from datetime import datetime
from io import FileIO
from pathlib import Path

from probe_desktop.errors import ProbeError, reason_of
from probe_desktop.files import file_error
from probe_desktop.game.view import Phase, PublicView
from probe_desktop.phrases import Phrase
from probe_desktop.storage.atomic import move_durably, write_atomically
from probe_desktop.storage.header import Header
from probe_desktop.storage.lock import Lock
from probe_desktop.storage.race_record import AnyRecord
from probe_desktop.storage.records import SUFFIX, Record, read_record

VISITED = "lan-"  # begins the name of a game that was played at someone else's table
_STAMP = "%Y-%m-%d-%H%M%S"


def when_begun(header: Header, path: Path) -> int:
    """In milliseconds since 1970, or 0. Before release 1.2 only a file's name said, and never its date."""
    if header.origin:
        return header.origin.began
    with contextlib.suppress(ValueError, OSError, OverflowError):
        return int(datetime.strptime("-".join(path.stem.split("-")[:4]), _STAMP).timestamp() * 1000)
    return 0


def host_file_of(record: Path) -> Path:
    """The private file beside a hosted game's record."""
    return record.with_name(f"{record.name}.host")


class SaveFile:
    """Keeps one record on disk, and other copies of the program away from it."""

    def __init__(self, path: Path, history: Path | None = None) -> None:
        self.path = path
        self._history = history
        self._lock = Lock(path)
        self._file: FileIO | None = None
        self._header: object = None  # as written
        self._written: tuple[int, ...] = ()
        self._syncer = ThreadPoolExecutor(max_workers=1)  # a sync at each move would hold up the window
        self._syncs: deque[Future[None]] = deque()
        with contextlib.suppress(OSError):  # `save` will report it
            path.parent.mkdir(parents=True, exist_ok=True)
        if not self._lock.take():
            raise ProbeError(Phrase("This game is open in another window."))

    def save(self, record: AnyRecord) -> None:
        """Hand the new lines to the system. After an `OSError`, the next call writes the whole record."""
        over = record.over
        try:
            if self._file is None or record.header is not self._header:  # a newcomer, or the next round
                self._rewrite(record)
            else:
                self._append(self._file, record.lines_after(*self._written))
            self._written = record.extent
            while self._syncs and (over or self._syncs[0].done()):  # no later move would report the last
                self._syncs.popleft().result()
            if over and self._history:
                self._close_file()
                self._keep_in_history(record, self._history)
        except OSError:
            self._close_file()
            raise

    def close(self) -> None:
        self._close_file()
        self._lock.release()

    def _keep_in_history(self, record: AnyRecord, history: Path) -> None:
        """Between a match's rounds its file stays, to be continued, and the history gets a copy."""
        match = record.header.match if isinstance(record, Record) else None
        stem = f"{self.path.stem}-{match.round}" if match and match.rounds else self.path.stem
        finished = history / f"{stem}{self.path.suffix}"
        history.mkdir(parents=True, exist_ok=True)
        if not (match and match.goes_on):
            move_durably(self.path, finished)
            self.path = finished
        elif not finished.exists():
            write_atomically(finished, record.to_bytes())

    def _rewrite(self, record: AnyRecord) -> None:
        self._close_file()
        if not self._lock.take():
            raise OSError(errno.EBUSY, "The game is open in another window")
        write_atomically(self.path, record.to_bytes())
        self._file, self._header = FileIO(self.path, "a"), record.header

    def _append(self, file: FileIO, data: bytes) -> None:
        while data:
            data = data[file.write(data) :]
        self._syncs.append(self._syncer.submit(os.fsync, file.fileno()))

    def _close_file(self) -> None:
        wait(self._syncs)  # they need its descriptor
        self._syncs.clear()
        if self._file is not None:
            file, self._file = self._file, None
            with contextlib.suppress(OSError):
                file.close()


class RoundsFile(SaveFile):
    """One file for game after game. Each is put beside it, by its number, before the next takes its place."""

    _finished: Record | None = None

    def save(self, record: AnyRecord) -> None:
        assert isinstance(record, Record)
        if self._finished and self._finished.game is not record.game:
            self._put_aside(self._finished)
        self._finished = record if record.game.public.phase is Phase.OVER else None
        super().save(record)

    def _put_aside(self, record: Record) -> None:
        data = record.to_bytes()
        aside = self.path.with_name(f"{self.path.stem}-round-{record.header.number}{SUFFIX}")
        if aside.exists() and aside.read_bytes() != data:  # from another evening
            move_durably(aside, aside.with_stem(f"{aside.stem}-earlier-{os.urandom(3).hex()}"))
        write_atomically(aside, data)


@dataclass(frozen=True)
class SavedGame:
    path: Path
    changed: datetime
    header: Header
    public: PublicView
    hosted: bool


@dataclass(frozen=True)
class DamagedSave:
    path: Path
    reason: Phrase | str


class Saves:
    def __init__(self, data_folder: Path) -> None:
        self.folder = data_folder / "games"
        self.history = data_folder / "history"

    def create(self) -> SaveFile:
        name = f"{datetime.now():{_STAMP}}-{os.urandom(3).hex()}{SUFFIX}"
        return SaveFile(self.folder / name, self.history)

    def open(self, path: Path) -> tuple[Record, SaveFile | None]:
        """The record, and where to save it if it is unfinished. A file from elsewhere is never written to."""
        if path.absolute().parent != self.folder:
            record = read_record(path)
            return record, None if record.game.public.phase is Phase.OVER else self.create()
        save_file = SaveFile(path, self.history)  # locked first, so that nobody adds a move after we read
        try:
            return read_record(path), save_file
        except ProbeError:
            save_file.close()
            raise

    def unfinished(self) -> tuple[list[SavedGame], list[DamagedSave]]:
        """The games to continue, newest first, and the files that cannot be read. May be slow."""
        games, damaged = [], []
        for path in self.folder.glob(f"*{SUFFIX}"):
            try:
                record = read_record(path)
                changed = datetime.fromtimestamp(path.stat().st_mtime)
                games.append(
                    SavedGame(path, changed, record.header, record.game.public, host_file_of(path).exists())
                )
            except ProbeError as error:
                damaged.append(DamagedSave(path, reason_of(error)))
            except OSError as error:
                damaged.append(DamagedSave(path, reason_of(file_error(path, error))))
        return sorted(games, key=lambda game: game.changed, reverse=True), damaged

    def discard(self, path: Path) -> None:
        save_file = SaveFile(path)
        try:
            path.unlink(missing_ok=True)
            host_file_of(path).unlink(missing_ok=True)
        except OSError as error:
            raise file_error(path, error) from None
        finally:
            save_file.close()
