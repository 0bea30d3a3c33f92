"""Around a race: who is in it, and what its host can do."""

from probe_desktop.phrases import Phrase, Text, joined, one_line
from probe_desktop.story.actions import Action, confirmed
from probe_desktop.story.juniors import HELPED
from probe_desktop.story.race import HOW_TO_RACE, TEAMS
from probe_desktop.story.seats import SeatLine
from probe_desktop.table import commands as cmd
from probe_desktop.table.racing.course import Stretch
from probe_desktop.table.racing.view import Listed, Racer, RaceView
from probe_desktop.table.room import Room


def racer_lines(view: RaceView) -> tuple[SeatLine, ...]:
    """Everyone for the host, and for a racer only themselves."""
    if own := view.you:
        note = joined(_team_of(own.racer), HELPED if own.junior else "", between=" · ") or Phrase("You")
        points = None if view.stretch is Stretch.LOBBY else own.racer.points
        return (
            SeatLine(
                own.racer.colour, one_line(own.racer.name), note, face=own.racer.face, own=True, points=points
            ),
        )
    return tuple(
        SeatLine(
            listed.racer.colour,
            one_line(listed.racer.name),
            _note_on(listed),
            face=listed.racer.face,
            away=listed.away,
        )
        for listed in view.everyone
    )


def race_status(room: Room, view: RaceView, *, hosting: bool) -> Text:
    if view.stretch is not Stretch.LOBBY:
        return ""
    if hosting:
        count = len(view.everyone)
        return (
            Phrase("{count} {count:racer is|racers are} in.", count=count)
            if count
            else Phrase("Scan the code to race.")
        )
    when = (
        Phrase("The race starts once everyone is here.")
        if room.starts_when_full
        else Phrase("{name} will start the game.", name=Phrase("The host"))
    )
    return joined(HOW_TO_RACE, when)


def way_to_a_race(room: Room, view: RaceView) -> Action | None:
    """For whoever is in charge."""
    text = {Stretch.LOBBY: Phrase("Start"), Stretch.OVER: Phrase("Race again")}.get(view.stretch)
    return Action(text, cmd.Start() if room.may_start else None) if text else None


def race_controls(room: Room, view: RaceView) -> tuple[Action, ...]:
    if view.stretch in (Stretch.LOBBY, Stretch.OVER):
        return ()
    return (
        Action(Phrase("Play on") if room.held else Phrase("Pause"), cmd.Hold(not room.held)),
        Action(Phrase("More time"), cmd.MoreTime()),
        Action(
            Phrase("Skip this word") if view.stretch is Stretch.WORD else Phrase("Go on"),
            cmd.SkipWord(view.word),
        ),
        confirmed(
            Phrase("End the race"),
            cmd.EndMatch(),
            Phrase("End the race now?"),
            Phrase("The highest total so far wins."),
        ),
    )


def _team_of(racer: Racer) -> Text:
    return "" if racer.team is None else TEAMS[racer.team]


def _note_on(listed: Listed) -> Text:
    return joined(
        _team_of(listed.racer),
        Phrase("Computer") if listed.computer else "",
        Phrase("Away") if listed.away else "",
        Phrase("Leads the table") if listed.leads else "",
        HELPED if listed.junior else "",
        between=" · ",
    )
