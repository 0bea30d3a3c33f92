"""What the program remembers between games."""

import contextlib
import os
from enum import StrEnum
from pathlib import Path

import msgspec
from msgspec import Struct

from probe_desktop.storage.atomic import write_atomically
from probe_desktop.storage.header import Header


class Speed(StrEnum):
    NORMAL = "normal"
    FAST = "fast"
    OFF = "off"


class Settings(Struct, kw_only=True):
    """A missing field has its default, so new ones need no migration."""

    version: int = 1
    animations: Speed = Speed.NORMAL
    new_game: Header | None = None  # the new-game screen as it was last left
    name: str = ""  # on the network
    last_address: str = ""


class SettingsFile:
    def __init__(self, data_folder: Path) -> None:
        self._path = data_folder / "settings.json"
        self.values = self._load()

    def save(self) -> None:
        """Settings that cannot be saved still hold until the program ends."""
        with contextlib.suppress(OSError):
            write_atomically(self._path, msgspec.json.format(msgspec.json.encode(self.values)))

    def _load(self) -> Settings:
        try:
            return msgspec.json.decode(self._path.read_text(encoding="utf-8-sig"), type=Settings)
        except OSError:
            return Settings()
        except (msgspec.DecodeError, UnicodeDecodeError):
            with contextlib.suppress(OSError):
                self._path.rename(self._path.with_name(f"settings-damaged-{os.urandom(3).hex()}.json"))
            return Settings()
