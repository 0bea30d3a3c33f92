"""Builds each screen's view of a race from what that screen may know."""

from collections import Counter
from typing import TYPE_CHECKING

from msgspec.structs import replace

from probe_desktop.catalogue import in_language, language_at_table
from probe_desktop.game.rules import MAX_PLAYERS
from probe_desktop.pictures import FACES, STAR, free_face
from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.table.racing.course import Course, Stretch
from probe_desktop.table.racing.view import Listed, Own, Racer, RaceView

if TYPE_CHECKING:
    from probe_desktop.table.racing.meet import Meet

_TOP, _BARS, _LONGEST_TEXT = 5, 5, 400


class Showing:
    """What everyone shares is worked out once. A racer's move does not outdate it."""

    def __init__(self, meet: "Meet") -> None:
        self._meet, self._course, self._entrants = meet, meet.course, meet.roster.entrants
        self._racers = self._name_the_racers()
        view = RaceView(
            stretch=Stretch.LOBBY,
            words=len(meet.next_words) or meet.options.count,
            pause=meet.pause,
            blanks=meet.options.blanks,
        )
        self._shared = self._in_progress(view, self._course) if self._course else view

    def to_racer(self, racer: int | None) -> RaceView:
        """With None, to a watcher."""
        view, course = self._shared, self._course
        if racer is None:
            return view
        entrant = self._entrants[racer]
        leads = bool(entrant.token_hash) and entrant.token_hash == self._meet.roster.lead
        own = Own(racer=self._with_points(racer), junior=entrant.junior, leads=leads)
        if course and course.race.words:
            word = course.race.words[-1]
            effort, about = word.efforts[racer], course.record.about(view.word - 1)
            own = replace(
                own,
                pick=effort.pick,
                has_spelled=effort.has_spelled,
                picked=dict(effort.picked),
                just_picked=effort.just_picked,
                barred=word.barred_to(racer),
                wrong=tuple(effort.wrong),
                has_it=effort.spelled_in is not None,
                earned=effort.points,
            )
            if entrant.junior:
                view = replace(view, clue=about.clue[:_LONGEST_TEXT], picture=about.picture)
        return replace(view, you=own)

    def to_host(self) -> RaceView:
        meet, course = self._meet, self._course
        word = course.race.word if course else None
        everyone = tuple(
            Listed(
                number=number,
                racer=self._racers[number],
                junior=entrant.junior,
                computer=bool(entrant.computer),
                away=number not in meet.present,
                leads=bool(entrant.token_hash) and entrant.token_hash == meet.roster.lead,
                has_it=bool(word and word.efforts[number].spelled_in),
            )
            for number, entrant in enumerate(self._entrants)
            if not entrant.removed
        )
        to_say = word.letters if word and meet.options.dictation else ""
        return replace(
            self._shared, everyone=everyone, awaited=len(course.awaited) if course else 0, to_say=to_say
        )

    def _in_progress(self, view: RaceView, course: Course) -> RaceView:
        race, header, clue_after = course.race, course.record.header, self._meet.options.clue_after
        view = replace(
            view,
            stretch=course.stretch,
            race=header.origin.game if header.origin else 1,
            word=len(race.words),
            words=max(len(header.words), len(race.words)),
            clock=course.clocks_set,
        )
        if word := race.word:
            has_clue = clue_after is not None and (word.beats >= clue_after or word.in_last_beat)
            decisive = word.turned_up, word.struck_out
            bars = sorted(word.tally.items(), key=lambda bar: (bar[0] not in decisive, -bar[1], bar[0]))[
                :_BARS
            ]
            return replace(
                view,
                beat=word.beats,
                last_beat=word.in_last_beat,
                rack=word.face,
                struck=word.struck,
                worth=word.worth,
                tally=tuple(sorted(bars, key=lambda bar: -bar[1])),
                turned_up=word.turned_up,
                struck_out=word.struck_out,
                clue=course.record.about(view.word - 1).clue[:_LONGEST_TEXT] if has_clue else "",
            )
        if race.words:
            about = course.record.about(view.word - 1)
            view = replace(
                view, rack=about.cards, meaning=about.meaning[:_LONGEST_TEXT], picture=about.picture
            )
        raced = self._entrants[: len(race.scores)]  # whoever comes after the end is no part of the result
        racers = [self._with_points(number) for number, entrant in enumerate(raced) if not entrant.removed]
        top = _top(racers)
        winners = sum(racer.points == top[0].points for racer in racers) if race.over else 0
        return replace(view, top=top, teams=_teams(racers), winners=winners)

    def _with_points(self, racer: int) -> Racer:
        scores = self._course.race.scores if self._course else ()
        return replace(self._racers[racer], points=scores[racer] if racer < len(scores) else 0)

    def _name_the_racers(self) -> list[Racer]:
        racers, uses, language = [], Counter[str](), language_at_table(self._meet.language)
        for number, entrant in enumerate(self._entrants):
            name, face = entrant.name[:MAX_NAME_LENGTH], entrant.face or free_face("", entrant.name)
            uses[face] += 1
            if self._meet.options.animal_names and face in FACES:
                name = in_language(language, FACES[face]) + f" {uses[face]}" * (uses[face] > 1)
            colour = number % MAX_PLAYERS if entrant.team is None else entrant.team
            racers.append(Racer(name=name, colour=colour, face=face, team=entrant.team))
        return racers


def _top(racers: list[Racer]) -> tuple[Racer, ...]:
    """Where all are level, they all lead."""
    ranked = sorted(racers, key=lambda racer: -racer.points)
    return tuple([racer for racer in ranked if racer.points > ranked[-1].points] or ranked)[:_TOP]


def _teams(racers: list[Racer]) -> tuple[Racer, ...]:
    teams = []
    for team in sorted({racer.team for racer in racers if racer.team is not None}):
        points = [racer.points for racer in racers if racer.team == team]
        teams.append(
            Racer(name="", colour=team, face=STAR, points=round(sum(points) / len(points)), team=team)
        )
    return tuple(sorted(teams, key=lambda team: -team.points))
