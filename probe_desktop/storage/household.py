"""The people who play at this computer. Each has an id, which stays when their name changes."""

import hashlib
import os

from msgspec.structs import replace

from probe_desktop.phrases import name_key
from probe_desktop.storage.header import Player
from probe_desktop.storage.settings import Settings


def person_id(key: str) -> str:
    """Everyone at a table sees an id, and only its person has the key."""
    return hashlib.sha256(f"person {key}".encode()).hexdigest()[:16]


class Household:
    """A person's handle is their first name here. `settings.people` lists those who changed it."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def key_of(self, name: str) -> str:
        """For the one who is called that now."""
        return self._key(self._handle_of(name))

    def id_of(self, name: str) -> str:
        return person_id(self.key_of(name))

    def rename(self, old: str, new: str) -> None:
        """The same person goes on under a new name. Anyone who takes the old one is someone else."""
        handle = self._handle_of(old)
        others = {other: name for other, name in self._settings.people.items() if other != handle}
        self._settings.people = {handle: new} | others

    def recognise(self, player: Player, began: int) -> Player:
        """Someone who sat here in a game that began then, with their id and today's name."""
        names = {person_id(self._key(handle)): name for handle, name in self._settings.people.items()}
        if player.id in names:
            return replace(player, name=names[player.id])
        # An id that is not listed is its name's own, or else comes from another computer or lost settings.
        name = player.name if player.id else self._name_when_ids_came(player.name, began)
        own = person_id(self._key(name_key(name)))
        return replace(player, id=own, name=names.get(own, name))

    def _name_when_ids_came(self, name: str, began: int) -> str:
        for rename in self._settings.renames:
            if began * 1_000_000 <= rename.at_ns and name.casefold() == rename.old.casefold():
                name = rename.new
        return name

    def _handle_of(self, name: str) -> str:
        people = self._settings.people
        for handle, called in people.items():
            if name_key(called) == name_key(name):
                return handle
        if name_key(name) not in people:
            return name_key(name)
        people[handle := f"#{os.urandom(6).hex()}"] = name
        return handle

    def _key(self, handle: str) -> str:
        """It begins with this computer's own key, by which a table keeps a removed guest out."""
        parts = f"{self._settings.secret}", f"{self._settings.secret} {handle}"
        return " ".join(hashlib.sha256(part.encode()).hexdigest()[:32] for part in parts)
