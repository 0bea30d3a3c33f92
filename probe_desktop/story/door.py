"""Those who have no seat: what they are asked and told, and what a host can do about them."""

from probe_desktop.game.rules import MAX_PLAYERS
from probe_desktop.phrases import Phrase, Text, all_of, joined, name_key, one_line
from probe_desktop.story.actions import Action, Bulletin
from probe_desktop.story.seats import Onlooker
from probe_desktop.table import commands as cmd
from probe_desktop.table.room import Room


def about_a_lost_seat(onlooker: Onlooker) -> Bulletin | None:
    room = onlooker.room
    names = dict(enumerate(one_line(seat.name) for seat in room.seats))
    newcomer = Action(Phrase("No, I am new here"), cmd.Sit())
    if room.claimed in names:
        return Bulletin(
            Phrase("The host, or whoever leads, must confirm that the seat is yours."), (newcomer,)
        )
    if seats := [badge for badge in room.perhaps_yours if badge in names]:
        answers = (Action(Phrase("Yes, I am {name}", name=names[badge]), cmd.Sit(badge)) for badge in seats)
        return Bulletin(Phrase("Were you here before?"), (*answers, newcomer))
    for spectator, badge in room.claims.items():
        if onlooker.leads and badge in names:
            yes = Action(Phrase("Yes, give it back"), cmd.GiveSeat(badge, spectator))
            no = Action(Phrase("No, someone else"), cmd.Disbelieve(spectator))
            return Bulletin(
                Phrase("Someone on a new device asks for the seat of {name}. Is it them?", name=names[badge]),
                (yes, no),
            )
    return None


def offer_of_a_seat(onlooker: Onlooker) -> list[Action]:
    watches = not (
        onlooker.hosting
        or onlooker.own
        or onlooker.room.wants_seat
        or (onlooker.room.race and onlooker.room.race.you)
    )
    return [Action(Phrase("Sit down"), cmd.Sit())] if watches and onlooker.room.plays_on else []


def why_watching(onlooker: Onlooker) -> Text:
    room = onlooker.room
    if onlooker.hosting or onlooker.own or room.perhaps_yours:
        return ""
    if not room.wants_seat:
        return Phrase("You are watching.")
    staying = sum(bool(seat.name) and not seat.left for seat in room.seats)
    soon = room.playing and room.plays_on and staying + room.latecomers <= MAX_PLAYERS
    prospect = Phrase("You get a seat in the next game.") if soon else Phrase("The table has no seat free.")
    return joined(Phrase("You are watching."), prospect if soon else kept_seats(room) or prospect)


def kept_seats(room: Room, name: str = "") -> Text:
    """Why a seat that looks empty is not for someone of this name."""
    empty = [seat for seat in room.seats if seat.away and seat.name and not seat.left]
    if any(seat.kind == "guest" and name_key(seat.name) == name_key(name) for seat in empty):
        return Phrase(
            "This device has no ticket for the seat of {name}. The host can give the seat back.", name=name
        )
    names = [one_line(seat.name) for seat in empty if not seat.sleeps]
    return Phrase("The empty seats are kept for {names}.", names=all_of(names)) if names else ""


def door_keeping(room: Room) -> Action:
    chat = Action(
        Phrase("Turn chat off") if room.chat else Phrase("Turn chat on"), cmd.AllowChat(not room.chat)
    )
    answers = (
        Action(
            Phrase("Let newcomers in") if room.shut else Phrase("Keep newcomers out"), cmd.Shut(not room.shut)
        ),
        *([] if room.race else [chat]),
        *([Action(Phrase("Let the removed come back"), cmd.Readmit())] if room.keeps_out else []),
    )
    note = joined(
        Phrase("Nobody new can join.") if room.shut else Phrase("Anyone on this network can join."),
        "" if room.chat else Phrase("Chat is off."),
    )
    return Action(Phrase("Newcomers and chat…"), None, Phrase("Newcomers and chat"), note, answers)
