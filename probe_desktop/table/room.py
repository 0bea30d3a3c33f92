"""An evening as those who look at it see it: no tokens, and no code."""

from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType, field

from probe_desktop.game.rules import Points, Rules
from probe_desktop.storage.header import MAX_NAME_LENGTH, Face, Match
from probe_desktop.table.commands import Badge
from probe_desktop.table.evening import Evening
from probe_desktop.table.match import champions, earlier_points
from probe_desktop.table.plan import Computer, Guest, Name, computer_level, face_on, name_on
from probe_desktop.table.racing.meet import Meet
from probe_desktop.table.racing.view import RaceView
from probe_desktop.table.seat import Message

Seconds = Annotated[float, Meta(ge=0, le=3600)]
_MOST = 64  # seats, or spectators, that a guest believes


class RoomSeat(Struct, frozen=True):
    kind: Name  # `open`, `here`, `guest`, `computer`, or one from a later release
    name: Name
    away: bool = False
    stand_in: bool = False
    sleeps: bool = False  # a phone, which holds nobody up by being `away`
    junior: bool = False
    ready: bool | UnsetType = UNSET  # between games; left out for a seat that is not asked
    earlier: Points | UnsetType = UNSET  # points from the match's rounds before the game on the table
    level: Name | UnsetType = UNSET  # a computer player's
    id: str = ""
    face: Face = ""
    left: bool = False
    resting: bool = False
    missed: bool = False  # the game waits for their return
    overdue: bool = False  # anyone may have the computer move for them


class Room(Message, frozen=True, kw_only=True):
    """Who is at the table, and what they will play. A seat's index is its player's badge."""

    name: Name
    playing: bool  # false in the lobby
    seats: Annotated[tuple[RoomSeat, ...], Meta(max_length=_MOST)]
    your_seat: Annotated[int, Meta(ge=0, lt=_MOST)] | None
    watching: Annotated[tuple[Name, ...], Meta(max_length=_MOST)]
    language: Annotated[str, Meta(max_length=16)]
    rules: Rules
    turn_seconds: Seconds
    rounds: int = 1
    match: Match | UnsetType = UNSET  # with the last game added, until the next begins
    champions: tuple[str, ...] | UnsetType = UNSET
    over: bool = False  # the game on the table is
    lead: int | None = None
    held: bool = False
    plays_on: bool = True  # another game can follow
    may_start: bool = True
    starts_when_full: bool = False
    starts_in: Seconds | None = None
    latecomers: int = 0  # spectators who want a seat
    claims: dict[Name, Badge] = field(default_factory=dict)  # by spectator: the seat that they say is theirs
    stage: bool = False  # the room has a shared screen, at which nobody plays
    opening: bool = False
    in_suspense: bool = False  # the stage is telling how the game came out
    shut: bool = False
    chat: bool = True
    keeps_out: bool = False  # someone was removed
    race: RaceView | UnsetType = UNSET  # while the table races. It then has no `seats`
    # About a spectator, for their own eyes
    wants_seat: bool = True
    perhaps_yours: tuple[Badge, ...] = ()  # they are asked whether they were here before
    claimed: Badge | None = None


def room_of(evening: Evening, token_hash: str = "") -> Room:
    """For the guest with that token, or for the host's screen."""
    if evening.meet:
        return _racing_room(evening, evening.meet, token_hash)
    plan, who, table, match = evening.plan, evening.who, evening.table, evening.rounds.match
    if in_suspense := bool(table and table.in_suspense):
        match = None
    earlier = dict(zip(who.in_play, earlier_points(table.header), strict=True)) if table else {}
    missed = [who.in_play[player] for player in table.missed] if table and not table.over else []
    asked, absent, you = evening.asked_if_ready, who.absent, who.visitors.get(token_hash)
    perhaps_yours = tuple(who.perhaps_theirs(you)) if you else ()

    def seen(badge: int) -> RoomSeat:
        seat = plan.seats[badge]
        if isinstance(seat, Computer):
            level = seat.level[:MAX_NAME_LENGTH]
            return RoomSeat(
                seat.kind, seat.name, level=level, face=face_on(seat), earlier=earlier.get(badge, UNSET)
            )
        return RoomSeat(
            seat.kind,
            name_on(seat),
            away=badge in absent,
            stand_in=bool(computer_level(seat)),
            sleeps=who.sleeps(badge),
            junior=seat.junior,
            ready=badge in evening.ready if badge in asked else UNSET,
            earlier=earlier.get(badge, UNSET),
            id=seat.id,
            face=face_on(seat),
            left=isinstance(seat, Guest) and seat.left,
            resting=getattr(seat, "resting", False),
            missed=badge in missed,
            overdue=badge in evening.usher.overdue and not computer_level(seat),
        )

    return Room(
        name=plan.name,
        playing=table is not None,
        seats=tuple(map(seen, plan.seats_in_use)),
        your_seat=plan.seat_of(token_hash),
        watching=tuple(visitor.name for visitor in who.spectators),
        language=plan.language,
        rules=plan.rules,
        turn_seconds=plan.options.turn_seconds,
        rounds=plan.rounds,
        match=match or UNSET,
        champions=(match and tuple(total.name for total in champions(match))) or UNSET,
        over=evening.shows_results,
        stage=evening.has_stage,
        opening=evening.opening is not None,
        in_suspense=in_suspense,
        lead=who.lead,
        held=evening.held,
        plays_on=evening.plays_on,
        may_start=evening.may_start,
        starts_when_full=bool(plan.full_at and not plan.games),
        starts_in=evening.usher.starts_in or None,
        latecomers=len(who.latecomers),
        claims=who.claims,
        shut=plan.shut,
        chat=plan.chat,
        keeps_out=bool(plan.kept_out),
        wants_seat=you is None or you.wants_seat,
        perhaps_yours=perhaps_yours,
        claimed=you.claim if you and you.claim in perhaps_yours else None,
    )


def _racing_room(evening: Evening, meet: Meet, token_hash: str) -> Room:
    plan, course, you = evening.plan, meet.course, evening.seating.visitors.get(token_hash)
    return Room(
        name=plan.name,
        playing=course is not None,
        seats=(),
        your_seat=None,
        watching=(),
        language=plan.language,
        rules=plan.rules,
        turn_seconds=0,
        over=course is not None and course.race.over,
        held=meet.held,
        may_start=meet.may_start,
        starts_when_full=bool(plan.full_at),
        starts_in=course.seconds_left if course else None,
        stage=evening.has_stage,
        shut=plan.shut,
        chat=False,
        keeps_out=bool(plan.kept_out),
        wants_seat=you is None or you.wants_seat,
        race=meet.showing.to_racer(meet.roster.number_of(token_hash))
        if token_hash
        else meet.showing.to_host(),
    )
