"""The plans that this computer's own table starts from."""

import time
from pathlib import Path
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from probe_desktop.errors import ProbeError
from probe_desktop.game.rules import MAX_PLAYERS
from probe_desktop.lan.host.host_file import host_file_beside
from probe_desktop.storage.header import MAX_NAME_LENGTH, Header, Player
from probe_desktop.storage.names import with_names_today
from probe_desktop.storage.records import Record
from probe_desktop.storage.saves import SaveFile
from probe_desktop.table.plan import Guest, Open, Plan
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.text import tr


class OpenedGame(NamedTuple):
    record: Record
    save_file: SaveFile | None
    plan: Plan
    port: int | None  # where it was hosted, if it was


def against_the_computer(context: AppContext) -> Plan:
    settings = context.settings.values
    players = Player(settings.name), Player(tr("Computer"), settings.level)
    return _plan_like(context, Header(language=context.game_language, players=players))


def as_last_time(context: AppContext) -> Plan:
    last = context.settings.values.new_game or Header(players=(Player(context.settings.values.name),))
    return _plan_like(
        context, replace(last, language=context.game_language, players=last.players[:MAX_PLAYERS])
    )


def remember(context: AppContext, plan: Plan) -> None:
    """For `as_last_time`. Guests are not remembered, and word lists are chosen by name."""
    seats = tuple(Open() if isinstance(seat, Guest) else seat for seat in plan.seats)
    header, settings = replace(plan, seats=seats).header(), context.settings
    options = replace(plan.options, words="", only_words=False, meanings=UNSET)
    settings.values.new_game = replace(header, rules=plan.rules, table=options)
    settings.values.game_language = plan.language
    settings.save()


def open_game(context: AppContext, path: Path) -> OpenedGame:
    """Raises `ProbeError`."""
    record, save_file = context.saves.open(path)
    try:
        hosted = host_file_beside(save_file.path) if save_file else None
    except ProbeError:
        if save_file:
            save_file.close()
        raise
    if hosted:
        return OpenedGame(record, save_file, *hosted)
    return OpenedGame(record, save_file, replace(_plan_like(context, record.header), games=1), None)


def _plan_like(context: AppContext, header: Header) -> Plan:
    settings = context.settings.values
    plan = Plan.like(with_names_today(header, time.time_ns(), settings))
    name = settings.table_name or (tr("{name}’s table", name=settings.name) if settings.name else "Probe")
    return replace(plan, name=name[:MAX_NAME_LENGTH], code=settings.table_code)
