"""What the program remembers between games."""

import contextlib
import os
import time
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from probe_desktop.storage.atomic import write_atomically
from probe_desktop.storage.damage import UNDECODABLE
from probe_desktop.storage.header import MAX_NAME_LENGTH, Face, Header
from probe_desktop.storage.race_options import RaceOptions

_Name = Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]


class Speed(StrEnum):
    NORMAL = "normal"
    FAST = "fast"
    OFF = "off"


class Theme(StrEnum):
    DARK = "dark"
    LIGHT = "light"
    HIGH_CONTRAST = "high_contrast"


class ListChoice(Struct, frozen=True):
    names: tuple[str, ...] = ()
    only: bool = False


class Rename(Struct, frozen=True):
    """In games that have no ids, and began before this time, `old` was the person who then became `new`."""

    old: str
    new: _Name
    at_ns: int


class Settings(Struct, kw_only=True):
    """A missing field has its default, so new ones need no migration."""

    version: int = 1
    animations: Speed = Speed.NORMAL
    new_game: Header | None = None  # the lobby as it last started a game, without its guests
    name: _Name = ""  # of this computer's person, in every game; empty until first needed
    secret: str = field(default_factory=lambda: os.urandom(16).hex())  # from which people's ids are made
    people: dict[str, _Name] = field(default_factory=dict)  # see `Household`
    faces: dict[str, Face] = field(default_factory=dict)  # that people here have chosen, by id
    same_people: dict[str, str] = field(
        default_factory=dict
    )  # a guest's id, and that of whom they really are
    renames: list[Rename] = field(default_factory=list)
    lesson_taken: bool = False
    lets_others_join: bool = False
    table_name: _Name = ""
    table_code: _Name = ""
    last_address: str = ""
    level: str = "easy"  # of the last opponent chosen under Alone
    game_language: str | None = None  # None: that of the menus
    puzzle_language: str | None = None  # None: that of games
    word_lists: dict[str, ListChoice] = field(default_factory=dict)  # by language
    interface_language: str | None = None  # None, here and for the theme: follow the system
    theme: Theme | None = None
    text_size: Annotated[int, Meta(ge=0, le=2)] = 0
    volume: Annotated[int, Meta(ge=0, le=100)] = 50
    interrupt_seconds: Annotated[int, Meta(ge=30, le=3600)] = 30
    confirm_questions: bool = False
    voice: bool = False
    race: RaceOptions = field(default_factory=RaceOptions)  # as last chosen
    remarks: bool = True  # by the ladder's characters


def claim_unnamed_games(settings: Settings) -> None:
    """For the first name that is given. Release 1.0 called its person “You”, or by their login name."""
    formerly = ["You", "Du", "Tú", "Toi", *([] if settings.renames else [login_name()])]
    now = time.time_ns()
    settings.renames += [Rename(old, settings.name, now) for old in formerly]


def login_name() -> str:
    import getpass  # not needed on the way to the first window

    with contextlib.suppress(OSError, KeyError, ImportError):  # the system may not know who is logged in
        return getpass.getuser().capitalize()[:MAX_NAME_LENGTH]
    return ""


class SettingsFile:
    """A value that cannot be read costs only itself, and a copy of the damaged file is kept."""

    def __init__(self, data_folder: Path) -> None:
        self._path = data_folder / "settings.json"
        self.values = Settings()
        self._as_saved = msgspec.to_builtins(self.values)
        with contextlib.suppress(OSError):
            self._load()

    def save(self) -> None:
        """Only what changed here, as another window may have changed the rest. A failure is ignored."""
        ours = msgspec.to_builtins(self.values)
        changed = {name: value for name, value in ours.items() if value != self._as_saved.get(name)}
        with contextlib.suppress(OSError):
            stored = {}
            with contextlib.suppress(FileNotFoundError, *UNDECODABLE):
                stored = _sound_part(self._read())
            self._write(ours | stored | changed)
            self._as_saved = ours

    def _load(self) -> None:
        stored = None
        try:
            stored = self._read()
            self.values = msgspec.convert(stored, Settings)
        except UNDECODABLE:
            self.values = msgspec.convert(_sound_part(stored), Settings)
            self._path.rename(self._path.with_name(f"settings-damaged-{os.urandom(3).hex()}.json"))
        before_ids = not (isinstance(stored, dict) and "secret" in stored)
        if before_ids and self.values.name:
            claim_unnamed_games(self.values)
        self._as_saved = msgspec.to_builtins(self.values)
        if before_ids or not self._path.exists():
            self._write(self._as_saved)

    def _read(self) -> object:
        return msgspec.json.decode(self._path.read_text(encoding="utf-8-sig"))

    def _write(self, fields: dict[str, object]) -> None:
        write_atomically(self._path, msgspec.json.format(msgspec.json.encode(fields)))


def _sound_part(stored: object) -> dict[str, object]:
    """Each sound setting, and each sound item of one that is a collection."""
    sound = {}
    for name, value in stored.items() if isinstance(stored, dict) else ():
        if not _is_sound(name, value):
            if isinstance(value, list):
                value = [item for item in value if _is_sound(name, [item])]
            elif isinstance(value, dict):
                value = {key: item for key, item in value.items() if _is_sound(name, {key: item})}
        if _is_sound(name, value):
            sound[name] = value
    return sound


def _is_sound(name: str, value: object) -> bool:
    try:
        msgspec.convert({name: value}, Settings)
    except msgspec.ValidationError:
        return False
    return True
