"""What the finished games on this computer say about how each player at a table lays."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path

from probe_desktop.computer.habits import REMEMBERED, Habits
from probe_desktop.computer.interpreter_lock import give_way
from probe_desktop.computer.ladder import is_expert
from probe_desktop.errors import ProbeError
from probe_desktop.phrases import name_key
from probe_desktop.storage.careers import as_known_today
from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.history import History, Result
from probe_desktop.storage.saves import Saves
from probe_desktop.storage.settings import SettingsFile


def recall_habits(data_folder: Path, header: Header) -> tuple[Habits, ...]:
    """By seat; slow. A word from a list that replaced the dictionary says little about whoever laid it."""
    try:
        listing = History(Saves(data_folder).history).listing(lambda _: give_way(), most_read=REMEMBERED)
    except ProbeError:  # the History screen reports it
        return header.habits
    results = [
        result
        for game in as_known_today(listing.games, SettingsFile(data_folder).values)
        if game.language == header.language and not game.only_words
        for result in game.results
        if not result.taken_over
    ]
    return tuple(
        replace(known, racks=tuple(islice(_racks_of(player, results), REMEMBERED)))
        for player, known in zip(header.players, header.habits, strict=True)
    )


def _racks_of(player: Player, results: Iterable[Result]) -> Iterator[str]:
    for result in results:
        same = result.id == player.id if player.id else name_key(result.name) == name_key(player.name)
        alike = result.computer == player.computer or (
            is_expert(result.computer) and is_expert(player.computer)
        )
        if alike and (player.computer or same):
            yield from (word.cards for word in result.words)
