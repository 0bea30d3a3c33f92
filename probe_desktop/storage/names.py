"""A person has one name, though their records may have others."""

import time

from msgspec.structs import replace

from probe_desktop.storage.settings import Rename, Settings

_YOU = ("You", "Du", "Tú", "Toi")  # what release 1.0 called a person who played the computer


def adopt_name(settings: Settings, name: str, formerly: str | None) -> None:
    """Games played until now as `formerly` will count for this name. None if someone else played them."""
    now, before = time.time_ns(), settings.name
    if formerly is None:
        settings.renames += [Rename(you, before, now) for you in _YOU]
    else:
        settings.renames.append(Rename(formerly, name, now))
    settings.name = name
    if header := settings.new_game:  # the seat in the lobby is theirs either way
        mine = {before, formerly, *_YOU} if name not in [player.name for player in header.players] else set()
        players = (replace(p, name=name) if p.name in mine and not p.computer else p for p in header.players)
        settings.new_game = replace(header, players=tuple(players))


def names_today(names: list[str], played_ns: int, settings: Settings) -> list[str]:
    """For the people of one game. Nobody is given a name that another of them has."""
    changes = [(rename.old, rename.new) for rename in settings.renames if played_ns <= rename.at_ns]
    changes += [(you, settings.name) for you in _YOU if settings.name]
    for old, new in changes:
        folded = [name.casefold() for name in names]
        if old.casefold() in folded and new.casefold() not in folded:
            names = [new if name.casefold() == old.casefold() else name for name in names]
    return names
