"""The story of the evening for one screen: the lobby, who is ready, and the way on to the next game."""

from probe_desktop.game.rules import MIN_PLAYERS
from probe_desktop.phrases import Phrase, Text, all_of, joined, one_line
from probe_desktop.race.engine import MAX_RACERS
from probe_desktop.storage.header import identity
from probe_desktop.story.actions import Action, Bulletin, confirmed
from probe_desktop.story.door import about_a_lost_seat, door_keeping, offer_of_a_seat, why_watching
from probe_desktop.story.race import RaceStory, race_story
from probe_desktop.story.race_room import race_controls, race_status, racer_lines, way_to_a_race
from probe_desktop.story.results import MatchStory, match_story
from probe_desktop.story.rules import language_name, rules_name, summary_of, ways_to_set_the_table
from probe_desktop.story.seats import Onlooker, SeatLine, own_break, seat_lines, who_holds_up
from probe_desktop.table import commands as cmd
from probe_desktop.table.evening import TOO_FEW_PLAYERS
from probe_desktop.table.racing.view import RaceView
from probe_desktop.table.room import Room, RoomSeat
from probe_desktop.table.seat import Message


class EveningStory(Message, frozen=True, kw_only=True):
    seats: tuple[SeatLine, ...]
    vacancy: Text
    rules: Text
    summary: Text
    status: Text  # how the next game comes about, or for whom the computer plays
    watching: Text
    look_up: Text  # for whenever the stage has the room's attention
    bulletin: Bulletin | None
    onward: Action | None  # the main button, in the lobby and between games
    others: tuple[Action, ...]  # beside it
    in_the_menu: tuple[Action, ...]
    match: MatchStory | None
    race: RaceStory | None = None


def evening_story(onlooker: Onlooker) -> EveningStory:
    if onlooker.room.race:
        return _story_of_a_race(onlooker, onlooker.room.race)
    room, own = onlooker.room, [onlooker.room.seats[badge] for badge in onlooker.own]
    free = sum(seat.kind == "open" for seat in room.seats)
    seated = {
        identity(seat): (one_line(seat.name), badge) for badge, seat in enumerate(room.seats) if seat.name
    }
    in_play = room.playing and not room.over
    pause = Action(Phrase("Play on") if room.held else Phrase("Pause the game"), cmd.Hold(not room.held))
    return EveningStory(
        seats=seat_lines(onlooker),
        vacancy=Phrase("There is room for {count} more {count:player|players}.", count=free) if free else "",
        rules=rules_name(room),
        summary=summary_of(room, junior=not onlooker.hosting and any(seat.junior for seat in own)),
        status=_stand_ins(room)
        if in_play
        else _readiness(onlooker)
        if room.over
        else _lobby_status(onlooker),
        look_up=Phrase("Look at the big screen!") if room.stage else "",
        watching=why_watching(onlooker),
        bulletin=about_a_lost_seat(onlooker) or who_holds_up(onlooker),
        onward=_onward(onlooker),
        others=() if in_play or room.opening else _other_ways(onlooker),
        in_the_menu=(
            *own_break(onlooker),
            *offer_of_a_seat(onlooker),
            *([pause] if in_play and onlooker.leads else []),
            *([door_keeping(room)] if onlooker.leads else []),
        ),
        match=match_story(room.match, seated) if room.match else None,
    )


def _story_of_a_race(onlooker: Onlooker, view: RaceView) -> EveningStory:
    room, hosting = onlooker.room, onlooker.hosting
    in_charge, watches = hosting or bool(view.you and view.you.leads), not (hosting or view.you)
    sit_down = Action(Phrase("Join the race"), cmd.Sit()) if watches and not room.wants_seat else None
    free = MAX_RACERS - len(view.everyone) if hosting else 0
    return EveningStory(
        seats=racer_lines(view),
        vacancy=Phrase("There is room for {count} more {count:player|players}.", count=free) if free else "",
        rules=Phrase("Race"),
        summary=joined(
            language_name(room.language),
            Phrase("{count} {count:word|words}", count=view.words),
            between=" · ",
        ),
        status=race_status(room, view, hosting=hosting),
        look_up="",
        watching=Phrase("You are watching.") if watches else "",
        bulletin=None,
        onward=way_to_a_race(room, view) if in_charge else sit_down,
        others=(),
        in_the_menu=race_controls(room, view) if in_charge else (),
        match=None,
        race=race_story(view, room.language, held=room.held) if room.playing else None,
    )


def _lobby_status(onlooker: Onlooker) -> Text:
    room = onlooker.room
    leads = [one_line(seat.name) for badge, seat in enumerate(room.seats) if badge == room.lead]
    if room.starts_in:
        return Phrase("The next round will soon start by itself.")
    if onlooker.hosting:
        if room.stage and all(seat.kind == "open" for seat in room.seats):
            return Phrase("The first phone to join leads, and starts the game.")
        return _why_no_start(room) or (Phrase("{name} will start the game.", name=leads[0]) if leads else "")
    free = sum(seat.kind == "open" for seat in room.seats)
    full = Phrase("The game starts when {count} more {count:player has|players have} joined.", count=free)
    if onlooker.leads:
        return joined(Phrase("You lead this table."), full if room.starts_when_full else _why_no_start(room))
    if room.starts_when_full:
        return full
    return Phrase("{name} will start the game.", name=leads[0] if leads else Phrase("The host"))


def _why_no_start(room: Room) -> Text:
    if not room.may_start:
        return TOO_FEW_PLAYERS
    people = any(seat.kind in ("here", "guest") for seat in room.seats)
    return "" if people or room.playing else Phrase("At least one player must be a person.")


def _stand_ins(room: Room) -> Text:
    names = [one_line(seat.name) for seat in room.seats if seat.stand_in and seat.name]
    return Phrase("The computer plays for {names}.", names=all_of(names)) if names else ""


def _readiness(onlooker: Onlooker) -> Text:
    room = onlooker.room
    if room.plays_on and not room.may_start:
        return Phrase("Too few players are left for another game.")
    ready = [one_line(seat.name) for seat in room.seats if seat.ready]
    unready = [one_line(seat.name) for seat in room.seats if seat.ready is False]
    return joined(
        Phrase("{names} {count:is|are} ready.", names=all_of(ready), count=len(ready)) if ready else "",
        Phrase("Waiting for {names}.", names=all_of(unready)) if ready and unready else "",
        Phrase("The next round starts when the time is up.") if room.starts_in else "",
    )


def _onward(onlooker: Onlooker) -> Action | None:
    room, own = onlooker.room, onlooker.own
    if room.opening:
        return Action(Phrase("Skip"), cmd.Start()) if onlooker.leads else None
    if sit_down := offer_of_a_seat(onlooker):
        return sit_down[0]
    if any(room.seats[badge].stand_in for badge in own) and (back := own_break(onlooker)):
        return back[0]
    if not room.playing:
        return (
            Action(Phrase("Start"), None if _why_no_start(room) else cmd.Start()) if onlooker.leads else None
        )
    if not (room.over and room.may_start):
        return None
    asked = {badge: seat.ready for badge, seat in enumerate(room.seats) if isinstance(seat.ready, bool)}
    ours = [ready for badge, ready in asked.items() if badge in own]
    others = [badge for badge in asked if badge not in own and not _is_gone(room.seats[badge])]
    if onlooker.leads and not (ours and others):
        return _start(_next_game(room, asking=False), room)
    if not all(ours):
        return Action(_next_game(room, asking=True), cmd.Ready(True))
    if onlooker.leads:
        return _start(Phrase("Start anyway"), room)
    return Action(Phrase("You are ready")) if ours else None


def _next_game(room: Room, *, asking: bool) -> Phrase:
    """`asking` where the button only says that this screen is ready."""
    if room.match and room.match.goes_on:
        number = room.match.round + 1
        return (
            Phrase("Ready for round {number}", number=number)
            if asking
            else Phrase("Round {number}", number=number)
        )
    return Phrase("New match") if room.match and room.match.rounds else Phrase("Rematch")


def _start(text: Phrase, room: Room) -> Action:
    if not (gone := [one_line(seat.name) for seat in room.seats if _is_gone(seat)]):
        return Action(text, cmd.Start())
    enough = (
        sum(seat.kind != "open" and not seat.left for seat in room.seats) + room.latecomers - len(gone)
        >= MIN_PLAYERS
    )
    without = [Action(Phrase("Play without them"), cmd.Start(without_gone=True))] if enough else []
    note = Phrase("{names} {count:is|are} away.", names=all_of(gone), count=len(gone))
    return Action(
        text,
        None,
        Phrase("Not everyone is here"),
        note,
        (*without, Action(Phrase("Let the computer play"), cmd.Start())),
    )


def _is_gone(seat: RoomSeat) -> bool:
    return seat.kind == "guest" and seat.away and not (seat.sleeps or seat.left)


def _other_ways(onlooker: Onlooker) -> tuple[Action, ...]:
    room = onlooker.room
    if not onlooker.leads:
        ready = any(room.seats[badge].ready for badge in onlooker.own)
        return (Action(Phrase("Not ready yet"), cmd.Ready(False)),) if ready else ()
    end = confirmed(
        Phrase("End the match"),
        cmd.EndMatch(),
        Phrase("End the match now?"),
        Phrase("The highest total so far wins."),
    )
    changes = (
        (Action(Phrase("Change seats or rules"), cmd.Reopen()),)
        if room.playing
        else ways_to_set_the_table(room)
    )
    return (*changes, *([end] if room.match and room.match.goes_on else []))
