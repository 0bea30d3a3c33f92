"""A person has one name, though their records may have others."""

import time

from msgspec.structs import replace

from probe_desktop.storage.header import Header
from probe_desktop.storage.settings import Rename, Settings

_YOU = ("You", "Du", "Tú", "Toi")  # what release 1.0 called a person who played the computer


def adopt_name(settings: Settings, name: str, formerly: str | None) -> None:
    """Games played until now as `formerly` will count for this name."""
    now = time.time_ns()
    if formerly is None:  # someone else has the computer now
        settings.renames += [Rename(you, settings.name, now) for you in _YOU]
    elif formerly != name:
        settings.renames.append(Rename(formerly, name, now))
    settings.name = name
    if settings.new_game:
        settings.new_game = with_names_today(settings.new_game, now, settings)


def names_today(names: list[str], played_ns: int, settings: Settings) -> list[str]:
    """For the people of one game. Nobody is given a name that another of them has."""
    changes = [(rename.old, rename.new) for rename in settings.renames if played_ns <= rename.at_ns]
    changes += [(you, settings.name) for you in _YOU if settings.name]
    for old, new in changes:
        folded = [name.casefold() for name in names]
        if old.casefold() in folded and new.casefold() not in folded:
            names = [new if name.casefold() == old.casefold() else name for name in names]
    return names


def with_names_today(header: Header, played_ns: int, settings: Settings) -> Header:
    names = names_today([player.name for player in header.players], played_ns, settings)
    players = (replace(player, name=name) for player, name in zip(header.players, names, strict=True))
    return replace(header, players=tuple(players))
