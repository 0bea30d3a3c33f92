"""The plans that this computer's own table starts from."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from msgspec import UNSET
from msgspec.structs import replace

from probe_desktop.errors import ProbeError
from probe_desktop.game.rules import MAX_PLAYERS
from probe_desktop.game.view import Phase
from probe_desktop.lan.host.host_file import HostFile, host_file_beside, hosting_of
from probe_desktop.lan.protocol.limits import DEFAULT_PORT
from probe_desktop.phrases import name_key
from probe_desktop.storage.header import MAX_NAME_LENGTH, Header, Match, Player, identity
from probe_desktop.storage.race_record import RaceRecord, read_race
from probe_desktop.storage.races import Races
from probe_desktop.storage.records import Record
from probe_desktop.storage.saves import SaveFile, when_begun
from probe_desktop.table.match import with_people
from probe_desktop.table.plan import Guest, Here, Open, Plan, character, player_in, unused_name
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.text import tr


class OpenedGame(NamedTuple):
    record: Record
    save_file: SaveFile | None
    plan: Plan
    port: int | None  # where it was hosted, if it was


def against_the_computer(context: AppContext) -> Plan:
    players = _owner(context), player_in(character(context.settings.values.level), 1)
    return _plan_like(context, Header(language=context.game_language, players=players))


def as_last_time(context: AppContext) -> Plan:
    settings = context.settings.values
    last = settings.new_game or Header(players=())
    if not last.people:
        last = replace(last, players=(_owner(context),))
    plan = _plan_like(
        context, replace(last, language=context.game_language, players=last.players[:MAX_PLAYERS])
    )
    # It has always followed each change of name, except the last, which came with ids.
    return _with_todays_people(
        context, plan, settings.renames[-1].at_ns // 1_000_000 if settings.renames else 0
    )


def for_phones(context: AppContext) -> Plan:
    """Last time's rules, and nobody at this screen."""
    return replace(as_last_time(context), seats=Plan().seats)


def someone_here(context: AppContext, plan: Plan, name: str) -> Here:
    """A name that is at the table already gets a number, and is another person's."""
    name = unused_name(
        name,
        {
            name_key(seat.name)
            for seat in plan.occupants.values()
            if isinstance(seat, Here) and not seat.resting
        },
    )
    person = Here(name, id=context.household.id_of(name), face=context.face_of(name))
    context.settings.save()
    return person


def not_alone(context: AppContext, plan: Plan) -> Plan:
    """With a computer player for someone who has no opponent, and expects no guests."""
    settings = context.settings.values
    if len(plan.occupants) > 1 or settings.lets_others_join:
        return plan
    return plan.with_seat(plan.seats.index(Open()), character(settings.level))


def remember(context: AppContext, plan: Plan) -> None:
    """For `as_last_time`. Guests are not remembered, and word lists are chosen by name."""
    seats = tuple(Open() if isinstance(seat, Guest) else seat for seat in plan.seats)
    header, settings = replace(plan, seats=seats).header(), context.settings
    rounds = Match(round=1, rounds=plan.rounds) if plan.rounds > 1 else UNSET
    options = replace(
        plan.options, words="", household=UNSET, only_words=False, meanings=UNSET, examples=UNSET
    )
    settings.values.new_game = replace(
        header, rules=replace(plan.rules, juniors=header.rules.juniors), table=options, match=rounds
    )
    settings.values.game_language = plan.language
    settings.save()


def lists_note(context: AppContext, language: str) -> str:
    """On the word lists that the next game will use."""
    choice = context.settings.values.word_lists.get(language)
    names = ", ".join(choice.names) if choice else ""
    if choice and names:
        return (
            tr("Only words from: {names}", names=names)
            if choice.only
            else tr("Also words from: {names}", names=names)
        )
    return ""


def open_game(context: AppContext, path: Path) -> OpenedGame:
    """Raises `ProbeError`."""
    record, save_file = context.saves.open(path)
    try:
        hosted = host_file_beside(save_file.path) if save_file else None
    except ProbeError:
        if save_file:
            save_file.close()
        raise
    header, over = record.header, record.game.public.phase is Phase.OVER
    if save_file and not hosted and header.origin and any(player.token_hash for player in header.players):
        hosted = HostFile(_plan_from_the_record(context, header, header.origin.table), DEFAULT_PORT)
    stored = (
        replace(hosted.plan.resuming(header, over=over), full_at=0) if hosted else _plan_like(context, header)
    )
    plan = _with_todays_people(context, stored, began := when_begun(header, path))
    if save_file:
        here = (
            p
            for p, badge in zip(header.players, header.badges, strict=True)
            if not p.computer and (not hosted or isinstance(stored.seats[badge], Here))
        )
        record = Record(
            with_people(header, _recognised(context, list(here), began)),
            record.game,
            record.warning,
            record.notes,
        )
    return OpenedGame(record, save_file, plan, hosted.port if hosted else None)


def open_race(context: AppContext, path: Path) -> tuple[RaceRecord, SaveFile | None, HostFile]:
    """With where to save it, if it is to go on. Raises `ProbeError`."""
    saves = Races(context.data_folder).saves
    save_file = SaveFile(path, saves.history) if path.absolute().parent == saves.folder else None
    try:
        record, hosted = read_race(path), host_file_beside(path) if save_file else None
    except ProbeError:
        if save_file:
            save_file.close()
        raise
    return record, save_file, hosting_of(record.header, hosted or HostFile(for_phones(context), DEFAULT_PORT))


def _owner(context: AppContext) -> Player:
    name = context.settings.values.name
    return Player(name, face=context.face_of(name), id=context.own_id)


def _plan_from_the_record(context: AppContext, header: Header, table: str) -> Plan:
    """For a hosted game whose host file is lost. The record knows its guests' tokens."""
    here, elsewhere = _plan_like(context, header), Plan.like(header, people_here=False)
    guests = {badge for badge, player in zip(header.badges, header.players, strict=True) if player.token_hash}
    seats = (elsewhere.seats[badge] if badge in guests else seat for badge, seat in enumerate(here.seats))
    return replace(here, table=table, seats=tuple(seats))


def _recognised(context: AppContext, players: list[Player], began: int) -> dict[str, Player]:
    """By the identity that they had. Nobody becomes someone who is also there."""
    today = {identity(player): context.household.recognise(player, began) for player in players}
    twice = Counter(person.id for person in today.values())
    return {old: person for old, person in today.items() if twice[person.id] == 1}


def _with_todays_people(context: AppContext, plan: Plan, began: int) -> Plan:
    here = {badge: seat for badge, seat in plan.occupants.items() if isinstance(seat, Here)}
    people = _recognised(context, [player_in(seat, badge) for badge, seat in here.items()], began)
    for badge, seat in here.items():
        if person := people.get(identity(seat)):
            plan = plan.with_seat(badge, replace(seat, name=person.name, id=person.id))
    return plan


def _plan_like(context: AppContext, header: Header) -> Plan:
    settings = context.settings.values
    name = settings.table_name or (tr("{name}’s table", name=settings.name) if settings.name else "Probe")
    return replace(Plan.like(header), name=name[:MAX_NAME_LENGTH], code=settings.table_code)
