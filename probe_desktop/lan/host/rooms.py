"""A lobby as those who look at it see it: no tokens, and no code."""

from collections.abc import Collection

from msgspec import UNSET
from msgspec.structs import replace

from probe_desktop.lan.protocol import features
from probe_desktop.lan.protocol.messages import Room, RoomSeat
from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.table.lobby import Lobby
from probe_desktop.table.match import champions, earlier_points
from probe_desktop.table.plan import BOX_SEATS, Computer, Guest, PlannedSeat, computer_level, name_on


def room_of(lobby: Lobby, your_seat: int | None = None, stated: Collection[str] = features.OURS) -> Room:
    """For a guest who has `stated` these features."""
    plan, who = lobby.plan.with_room_for(BOX_SEATS), lobby.who
    shown, absent = plan.seats if features.MORE_SEATS in stated else plan.seats[:BOX_SEATS], who.absent
    room = Room(
        name=plan.name,
        playing=lobby.table is not None,
        seats=tuple(_seat(seat, badge in absent, bool(stated)) for badge, seat in enumerate(shown)),
        your_seat=your_seat if your_seat is not None and your_seat < len(shown) else None,
        watching=tuple(visitor.name for visitor in who.spectators),
        language=plan.language,
        rules=plan.rules,
        turn_seconds=plan.options.turn_seconds,
    )
    return _with_match(room, lobby) if features.MATCHES in stated else room


def _seat(seat: PlannedSeat, absent: bool, with_additions: bool) -> RoomSeat:
    if isinstance(seat, Computer):
        return RoomSeat(seat.kind, seat.name, level=seat.level[:MAX_NAME_LENGTH] if with_additions else UNSET)
    stand_in, sleeps = bool(computer_level(seat)), isinstance(seat, Guest) and seat.sleeps
    if with_additions:
        return RoomSeat(seat.kind, name_on(seat), absent, stand_in, sleeps=sleeps, junior=seat.junior)
    # Such a guest would say that the game waits for a sleeping phone.
    return RoomSeat(seat.kind, name_on(seat), absent and not sleeps, stand_in)


def _with_match(room: Room, lobby: Lobby) -> Room:
    table, match = lobby.table, lobby.match
    earlier = dict(zip(table.header.badges, earlier_points(table.header), strict=True)) if table else {}
    asked = lobby.who.asked_if_ready if table and table.over else []
    seats = tuple(
        replace(
            seat, ready=badge in lobby.ready if badge in asked else UNSET, earlier=earlier.get(badge, UNSET)
        )
        for badge, seat in enumerate(room.seats)
    )
    winners = tuple(champions(match)) if match else ()
    return replace(
        room, seats=seats, rounds=lobby.plan.rounds, match=match or UNSET, champions=winners or UNSET
    )
