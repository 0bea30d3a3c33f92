"""The races on this computer: those to continue, and the finished ones."""

from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import msgspec

from probe_desktop.storage.damage import UNDECODABLE
from probe_desktop.storage.race_record import RaceHeader
from probe_desktop.storage.records import SUFFIX
from probe_desktop.storage.saves import Saves


class SavedRace(NamedTuple):
    path: Path
    header: RaceHeader | None  # None if it cannot be read, which opening it explains

    @property
    def began(self) -> datetime:
        return datetime.fromtimestamp(
            self.header.origin.began / 1000 if self.header and self.header.origin else 0
        )


class Races:
    """`saves` makes and discards their files. The lists read only the first line of each."""

    def __init__(self, data_folder: Path) -> None:
        self.saves = Saves(data_folder / "races")

    def unfinished(self) -> list[SavedRace]:
        return _newest_first(self.saves.folder)

    def finished(self) -> list[SavedRace]:
        return _newest_first(self.saves.history)


def _newest_first(folder: Path) -> list[SavedRace]:
    return sorted(map(_look_at, folder.glob(f"*{SUFFIX}")), key=lambda race: race.began, reverse=True)


def _look_at(path: Path) -> SavedRace:
    try:
        with path.open("rb") as file:
            return SavedRace(path, msgspec.json.decode(file.readline(), type=RaceHeader))
    except (OSError, *UNDECODABLE):
        return SavedRace(path, None)
