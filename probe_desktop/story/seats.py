"""Who sits where, and what one screen may do about each seat."""

from dataclasses import dataclass

from msgspec import Struct

from probe_desktop.computer.ladder import LADDER
from probe_desktop.phrases import Phrase, Text, joined, one_line
from probe_desktop.story.actions import Action, Bulletin
from probe_desktop.story.juniors import HELPED
from probe_desktop.story.levels import level_name
from probe_desktop.table import commands as cmd
from probe_desktop.table.room import Room, RoomSeat


@dataclass(frozen=True)
class Onlooker:
    """Whoever is being told about a room."""

    room: Room
    hosting: bool = False  # at the host's own screen

    @property
    def own(self) -> list[int]:
        seats = enumerate(self.room.seats)
        return [b for b, seat in seats if (seat.kind == "here" if self.hosting else b == self.room.your_seat)]

    @property
    def leads(self) -> bool:
        return self.hosting or self.room.lead in self.own


class SeatLine(Struct, frozen=True):
    badge: int | None  # None for a spectator
    name: Text
    note: Text
    actions: tuple[Action, ...] = ()
    junior: bool | None = None  # None where this screen cannot change it
    face: str = ""
    own: bool = False
    points: int | None = None  # a racer's
    away: bool = False  # the same, for a crowd too large to show notes


def seat_lines(onlooker: Onlooker) -> tuple[SeatLine, ...]:
    """The players, and then the spectators."""
    room, lines = onlooker.room, []
    for badge, seat in enumerate(room.seats):
        if seat.kind != "open" or seat.away:
            may_set_junior = onlooker.leads and not room.playing and seat.kind in ("here", "guest")
            note = joined(
                Phrase("You") if badge == room.your_seat else _whereabouts(seat, onlooker),
                Phrase("Leads the table") if badge == room.lead else "",
                Phrase("The computer plays") if seat.stand_in else "",
                HELPED if seat.junior else "",
                between=" · ",
            )
            name, junior = one_line(seat.name) or Phrase("Open seat"), seat.junior if may_set_junior else None
            lines.append(
                SeatLine(
                    badge,
                    name,
                    note,
                    tuple(_actions_for(badge, onlooker)),
                    junior,
                    seat.face,
                    badge in onlooker.own,
                )
            )
    for name in room.watching:
        lines.append(
            SeatLine(None, one_line(name), Phrase("Watching"), (_removal(name),) if onlooker.leads else ())
        )
    return tuple(lines)


def own_break(onlooker: Onlooker) -> list[Action]:
    """A guest may have the computer play for them, and take their seat back."""
    room = onlooker.room
    if onlooker.hosting or not onlooker.own:
        return []
    if room.seats[onlooker.own[0]].stand_in:
        return [Action(Phrase("Take my seat back"), cmd.Rest(False))]
    return [Action(Phrase("Let the computer play"), cmd.Rest(True))] if room.playing and not room.over else []


def who_holds_up(onlooker: Onlooker) -> Bulletin | None:
    room = onlooker.room
    if room.held:
        return Bulletin(
            Phrase("The game is paused."),
            (Action(Phrase("Play on"), cmd.Hold(False)),) if onlooker.own or onlooker.hosting else (),
        )
    for badge, seat in enumerate(room.seats):
        name, may_nudge = (
            one_line(seat.name),
            seat.overdue and badge not in onlooker.own and (onlooker.own or onlooker.hosting),
        )
        if seat.missed:
            text = Phrase("Waiting for {names} to come back.", names=name)
            actions = [Action(Phrase("Let the computer play"), cmd.Nudge(badge))] if may_nudge else []
            actions = _for_an_empty_seat(badge, onlooker) if onlooker.leads else actions
            return Bulletin(
                text if name else Phrase("Waiting for someone to take the open seat."), tuple(actions)
            )
        if may_nudge:
            text = Phrase("{name} has not moved for a while.", name=name)
            return Bulletin(text, (Action(Phrase("Let the computer make this move"), cmd.Nudge(badge)),))
    return None


def _actions_for(badge: int, onlooker: Onlooker) -> list[Action]:
    room, seat = onlooker.room, onlooker.room.seats[badge]
    if badge == room.your_seat or not onlooker.leads:
        return own_break(onlooker) if badge == room.your_seat else []
    give_back = (
        [Action(Phrase("Give the seat back"), cmd.StandIn(badge, plays=False))] if seat.resting else []
    )
    removable = seat.kind == "guest" or (seat.kind != "open" and not room.playing)
    remove = [_removal(seat.name)] if removable else []
    if not room.playing or room.over:
        return [*give_back, *remove]
    if seat.away or seat.kind == "computer" or seat.resting:
        return [*give_back, *_for_an_empty_seat(badge, onlooker), *remove]
    return [Action(Phrase("Let the computer play"), cmd.StandIn(badge)), *remove]


def _for_an_empty_seat(badge: int, onlooker: Onlooker) -> list[Action]:
    """A host's screen can also give it to someone there, so it gets the command without a name."""
    room, seat = onlooker.room, onlooker.room.seats[badge]
    played = seat.stand_in or seat.kind == "computer"
    stand_in = [] if played else [Action(Phrase("Let the computer play"), cmd.StandIn(badge))]
    if onlooker.hosting:
        return [*stand_in, Action(Phrase("Give the seat to…"), cmd.GiveSeat(badge, ""))]
    takers = tuple(Action(one_line(name), cmd.GiveSeat(badge, name)) for name in room.watching)
    give = Action(
        Phrase("Give the seat to…"),
        None,
        Phrase("Who gets this seat?"),
        Phrase("They will see its word."),
        takers,
    )
    return [*stand_in, give] if takers else stand_in


def _removal(name: str) -> Action:
    return Action(Phrase("Remove"), cmd.Remove(name))


def _whereabouts(seat: RoomSeat, onlooker: Onlooker) -> Text:
    if seat.left:
        return Phrase("Has left")
    if seat.sleeps:
        return Phrase("On a phone, which is asleep") if seat.away else Phrase("On a phone")
    if seat.away and seat.name:
        return Phrase("Away")
    if seat.kind == "computer":
        named = seat.level and seat.level not in LADDER
        return level_name(one_line(seat.level or "")) if named else Phrase("Computer")
    here = Phrase("At this screen") if onlooker.hosting else Phrase("At the host’s screen")
    return {"open": Phrase("For a guest"), "here": here}.get(seat.kind, Phrase("Guest"))
