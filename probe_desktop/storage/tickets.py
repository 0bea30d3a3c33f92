"""What a guest keeps on disk, so that it gets its own seat back after a restart."""

import contextlib
import secrets
import time
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct, field

from probe_desktop.storage.atomic import write_atomically
from probe_desktop.storage.damage import UNDECODABLE
from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.storage.lock import Lock

_KEPT_FOR_REMATCHES = 7 * 24 * 3600


class Ticket(Struct, kw_only=True):
    version: int = 1
    table: str
    table_name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
    name: Annotated[str, Meta(max_length=MAX_NAME_LENGTH)]
    token: Annotated[str, Meta(min_length=16, max_length=128)] = field(
        default_factory=lambda: secrets.token_urlsafe(24)
    )
    playing: bool = False  # there is an unfinished game to go back to
    addresses: list[tuple[str, Annotated[int, Meta(ge=1, le=65535)]]] = field(default_factory=list)


class HeldTicket:
    """Locked while it is held, so that two guests on one machine never share a seat."""

    def __init__(self, ticket: Ticket, path: Path) -> None:
        self.ticket, self.path = ticket, path
        self._lock = Lock(path)

    def take(self) -> bool:
        return self._lock.take()

    def save(self) -> None:
        with contextlib.suppress(OSError):  # the seat is then safe only until this program ends
            write_atomically(self.path, msgspec.json.encode(self.ticket), private=True)

    def release(self, *, spent: bool) -> None:
        if spent:
            with contextlib.suppress(OSError):
                self.path.unlink()
        self._lock.release()


class Tickets:
    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "seats"

    def all(self) -> list[HeldTicket]:
        """None of them is locked yet."""
        found = []
        for path in sorted(self._folder.glob("*.json")):
            with contextlib.suppress(OSError, *UNDECODABLE):
                found.append(HeldTicket(msgspec.json.decode(path.read_bytes(), type=Ticket), path))
        return found

    def take(self, table: str, table_name: str, name: str) -> HeldTicket:
        """This name's ticket for the table: the one from before, or a new one."""
        for held in self.all():
            if (held.ticket.table, held.ticket.name) == (table, name) and held.take():
                return held
            if not held.ticket.playing and _age(held.path) > _KEPT_FOR_REMATCHES and held.take():
                held.release(spent=True)
        with contextlib.suppress(OSError):
            self._folder.mkdir(parents=True, exist_ok=True)
        ticket = Ticket(table=table, table_name=table_name, name=name)
        held = HeldTicket(ticket, self._folder / f"{table}-{secrets.token_hex(3)}.json")
        held.take()
        return held


def _age(path: Path) -> float:
    try:
        return time.time() - path.stat().st_mtime
    except OSError:
        return 0
