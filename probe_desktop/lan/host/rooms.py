"""A lobby as those who look at it see it: no tokens, and no code."""

from collections.abc import Collection

from msgspec import UNSET

from probe_desktop.lan.protocol import features
from probe_desktop.lan.protocol.messages import Room, RoomSeat
from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.table.lobby import Lobby
from probe_desktop.table.plan import Computer, Guest, Open, PlannedSeat


def room_of(lobby: Lobby, your_seat: int | None = None, stated: Collection[str] = features.OURS) -> Room:
    """For a guest who has `stated` these features."""
    plan, absent = lobby.plan.with_room_for(features.FIRST_SEATS), lobby.absent
    shown = plan.seats if features.MORE_SEATS in stated else plan.seats[: features.FIRST_SEATS]
    seats = tuple(_seat_of(seat, badge in absent, bool(stated)) for badge, seat in enumerate(shown))
    return Room(
        name=plan.name,
        playing=lobby.table is not None,
        seats=seats,
        your_seat=your_seat if your_seat is not None and your_seat < len(seats) else None,
        watching=tuple(visitor.name for visitor in lobby.spectators),
        language=plan.language,
        rules=plan.rules,
        turn_seconds=plan.options.turn_seconds,
    )


def _seat_of(seat: PlannedSeat, absent: bool, with_additions: bool) -> RoomSeat:
    name = seat.kept_for if isinstance(seat, Open) else seat.name
    stand_in, sleeps = (
        isinstance(seat, Guest | Open) and seat.stand_in,
        isinstance(seat, Guest) and seat.sleeps,
    )
    if not with_additions:  # such a guest would say that the game waits for a sleeping phone
        return RoomSeat(seat.kind, name, absent and not sleeps, stand_in)
    level = seat.level[:MAX_NAME_LENGTH] if isinstance(seat, Computer) else UNSET
    return RoomSeat(seat.kind, name, absent, stand_in, sleeps=sleeps, level=level)
