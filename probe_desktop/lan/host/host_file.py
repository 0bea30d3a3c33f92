"""The private file beside a hosted game's record: all else that a restarted host needs."""

import contextlib
import hashlib
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from probe_desktop.errors import ProbeError
from probe_desktop.files import cause_of
from probe_desktop.game.rules import MAX_PLAYERS
from probe_desktop.lan.protocol.limits import DEFAULT_PORT
from probe_desktop.phrases import Phrase
from probe_desktop.storage.atomic import write_atomically
from probe_desktop.storage.damage import UNDECODABLE, damage_in
from probe_desktop.storage.race_record import RaceHeader
from probe_desktop.storage.saves import host_file_of
from probe_desktop.table.plan import Open, Plan
from probe_desktop.words.language import language_codes

VERSION = 1


class _Envelope(Struct):
    """The file is one JSON object, with these fields beside the plan's."""

    version: int = VERSION
    port: Annotated[int, Meta(ge=0, le=65535)] = DEFAULT_PORT


class HostFile(NamedTuple):
    plan: Plan
    port: int

    def save_beside(self, record: Path) -> None:
        parts = _Envelope(port=self.port), self.plan
        fields = {name: value for part in parts for name, value in msgspec.to_builtins(part).items()}
        write_atomically(host_file_of(record), msgspec.json.encode(fields), private=True)


def host_file_beside(record: Path) -> HostFile | None:
    path = host_file_of(record)
    try:
        data = path.read_bytes()
        envelope = msgspec.json.decode(data, type=_Envelope)
        if envelope.version > VERSION:
            raise ProbeError(Phrase("{path}: A newer release of Probe Desktop is needed.", path=path))
        plan = msgspec.json.decode(data, type=Plan)
        if plan.language not in language_codes():
            raise msgspec.ValidationError("Unknown language - at `$.language`")
        seats = plan.seats + (Open(),) * (MAX_PLAYERS - len(plan.seats))  # earlier releases stored fewer
        return HostFile(replace(plan, seats=seats), envelope.port)
    except FileNotFoundError:
        return None
    except (OSError, *UNDECODABLE) as error:
        cause = cause_of(error) if isinstance(error, OSError) else damage_in(error)
        advice = Phrase(
            "{path} cannot be read ({cause}). Move it away to finish the game at this screen.",
            path=path,
            cause=cause,
        )
        to_serve = f"{path} cannot be read ({cause}). Move it away to host the game afresh."
        raise ProbeError(advice.in_commands(to_serve)) from None


def hosting_of(race: RaceHeader, stored: HostFile) -> HostFile:
    """The record says which table it was, even where the host file is lost."""
    plan, table = stored.plan, race.origin.table if race.origin else stored.plan.table
    options = replace(
        race.options,
        animal_names=(plan.race if plan.race and plan.table == table else race.options).animal_names,
    )
    return HostFile(replace(plan, table=table, language=race.language, race=options), stored.port)


def remove_host_file(record: Path) -> None:
    with contextlib.suppress(OSError):
        host_file_of(record).unlink()


def hash_of(token: str) -> str:
    """All that a host keeps of a guest's token."""
    return hashlib.sha256(token.encode()).hexdigest()
