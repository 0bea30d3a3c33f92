"""Race after race at one table. Its evening keeps the door, and passes on every command."""

import contextlib
import time
from concurrent.futures import Future
from dataclasses import replace as with_fields
from functools import cached_property, partial
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from probe_desktop.errors import ProbeError, reason_of
from probe_desktop.game.cards import BLANK
from probe_desktop.phrases import Text
from probe_desktop.race import moves
from probe_desktop.storage.header import Origin
from probe_desktop.storage.race_options import RaceOptions
from probe_desktop.storage.race_record import RaceHeader, RaceRecord, RaceWord
from probe_desktop.storage.race_report import to_race_again
from probe_desktop.table import commands as cmd
from probe_desktop.table.local_seat import Refusal
from probe_desktop.table.racing.computer_racer import ComputerRacer
from probe_desktop.table.racing.course import Course
from probe_desktop.table.racing.roster import Roster
from probe_desktop.table.racing.showing import Showing
from probe_desktop.table.racing.words import choose_words, lay_afresh
from probe_desktop.table.recorder import Saver

if TYPE_CHECKING:
    from probe_desktop.table.evening import Evening


class Meet:
    """Its attributes are for reading."""

    def __init__(self, evening: "Evening", random: Random) -> None:
        self._evening, self._random, self.pause = evening, random, evening.pace.question
        self.roster = Roster(evening.plan)
        self.course: Course | None = None  # None in the lobby
        self.present: set[int] = set()
        self.held = self._starting = False
        self.problem: Text = ""  # why the last start failed
        self.next_words: list[RaceWord] = []  # in place of new ones
        self._their_list = ""
        self._raced: set[str] = set()
        self._count = 0
        self._computers: dict[int, ComputerRacer] = {}

    @property
    def options(self) -> RaceOptions:
        return self._evening.plan.race or RaceOptions()

    @property
    def language(self) -> str:
        return self._evening.plan.language

    @property
    def under_way(self) -> bool:
        return self.course is not None and not self.course.race.over

    @property
    def may_start(self) -> bool:
        return bool(self.present) and not (self.under_way or self._starting)

    @cached_property
    def showing(self) -> Showing:
        return Showing(self)

    def start(self) -> None:
        if self.may_start and self.next_words:
            words, self.next_words = lay_afresh(self.next_words, self.options, self._random), []
            header = self._header(words, replace(self.options, word_list=self._their_list))
            self._begin(RaceRecord.new(header), self._evening.new_race_saver())
        elif self.may_start:
            self._with_words(RaceRecord.new(self._header([], self.options)), None)

    def race_the_hardest(self, record: RaceRecord) -> None:
        """At once, or from the lobby if nobody is here."""
        self.next_words, self._their_list = to_race_again(record), record.header.options.word_list
        if self.may_start:
            self.start()
        else:
            self.close()
            self._evening.settle()

    def resume(self, record: RaceRecord, saver: Saver | None) -> None:
        self.roster.take_up(list(record.entrants))
        if record.header.words or record.over:
            self._begin(record, saver)
        else:
            self._with_words(record, saver)

    def leave(self, token_hash: str) -> None:
        """For good. A race keeps their score all the same."""
        if (racer := self.roster.number_of(token_hash)) is not None:
            self.roster.change(racer, sleeps=False)

    def close(self) -> None:
        for computer in self._computers.values():
            computer.leave()
        if self.course:
            self.course.close()
        self.course, self._computers, self.held, self._starting = None, {}, False, False

    def follow(self) -> None:
        """What follows from any change."""
        evening, roster, visitors = self._evening, self.roster, self._evening.seating.visitors
        if not (self.course or self._starting):
            roster.thin_out(visitors, evening.plan.kept_out)
        for visitor in visitors.values():
            roster.admit(visitor, junior=evening.seating.is_junior(visitor.name))
        racing = [(racer, entrant) for racer, entrant in enumerate(roster.entrants) if not entrant.removed]
        self.present = {
            racer for racer, entrant in racing if entrant.computer or entrant.token_hash in visitors
        }
        people = {racer for racer, entrant in racing if not entrant.computer}
        if self.course:
            someone_races = bool(self.present & people if people else self.present)
            self.course.follow(roster.entrants, self.present, running=someone_races and not self.held)
        elif 0 < evening.plan.full_at <= len(roster.entrants) and not (self._count or self.problem):
            self.start()
        vars(self).pop("showing", None)
        for racer, entrant in racing:
            if entrant.computer and self.course:
                self._computer(racer, entrant.computer).hear(
                    self.showing.to_racer(racer), self.language, self.course.seconds_left
                )

    def obey(self, command: cmd.Command, token_hash: str | None) -> None:
        """With no token, from the host's screen. Raises `Refusal`."""
        racer = self.roster.number_of(token_hash or "")
        if isinstance(command, cmd.Pick | cmd.Spell) and racer is not None:
            self._play(racer, command)
            return
        if isinstance(command, cmd.SetFace) and racer is not None and not self.under_way:
            self.roster.change_face(racer, command.face)
        elif token_hash is None or (racer is not None and token_hash == self.roster.lead):
            self._take_charge(command)
        else:
            raise Refusal("host_only", "Only the host, or the phone that leads, can do that.")
        self._evening.settle()

    def _play(self, racer: int, command: cmd.Pick | cmd.Spell) -> None:
        course = self.course
        if not (course and course.race.word and command.word == len(course.race.words)):
            raise Refusal("stale", "The race has moved on.")
        if isinstance(command, cmd.Pick) and command.beat != course.race.word.beats:
            raise Refusal("stale", "The race has moved on.")
        if self.held:
            raise Refusal("paused", "The race is paused.")
        move = (
            moves.Pick(racer, command.card)
            if isinstance(command, cmd.Pick)
            else moves.Spell(racer, command.letters)
        )
        if course.play(move):
            self._evening.settle()
        else:  # nobody else is told, or a beat would cost the square of the racers
            for listener in self._evening.racer_listeners:
                listener(self.roster.entrants[racer].token_hash)

    def _take_charge(self, command: cmd.Command) -> None:
        course = self.course if self.under_way else None
        match command:
            case cmd.Start():
                self.start()
            case cmd.Reopen() if not course:
                self.close()
            case cmd.Hold() if course:
                self.held = command.held
            case cmd.SkipWord() if course and command.word == len(course.race.words):
                course.skip()
            case cmd.MoreTime() if course:
                course.add_time()
            case cmd.EndMatch() if course:
                course.end()
                self.held = False
            case cmd.DealTeams():
                self.roster.deal_teams(self._random, wanted=command.wanted)
            case cmd.AddComputer():
                self.roster.add_computer(command.level)
            case cmd.ChangeRacer() if command.racer in range(len(self.roster.entrants)):
                self._change(command)
            case cmd.Shut() | cmd.Readmit():
                self._evening.keep_the_door(command)
            case _:
                raise Refusal("illegal", "That cannot be done now.")

    def _change(self, change: cmd.ChangeRacer) -> None:
        roster, racer, token_hash = self.roster, change.racer, self.roster.entrants[change.racer].token_hash
        fields = {"team": change.team, "junior": change.junior}
        roster.change(racer, **{name: value for name, value in fields.items() if value is not None})
        roster.rename(racer, change.name or "")
        if change.leads or (change.leads is False and roster.lead == token_hash):
            roster.lead = token_hash if change.leads else ""
        if change.removed:
            roster.change(racer, removed=True)
            if computer := self._computers.pop(racer, None):
                computer.leave()
            self._evening.seating.expel(token_hash)

    def _computer(self, racer: int, level: str) -> ComputerRacer:
        def send(command: cmd.Pick | cmd.Spell) -> None:
            with contextlib.suppress(Refusal):  # its spelling was right, so its pick is not needed
                self._play(racer, command)

        if racer not in self._computers:
            self._computers[racer] = ComputerRacer(level, self._evening.runtime, self._random, send)
        return self._computers[racer]

    def _header(self, words: list[RaceWord], options: RaceOptions) -> RaceHeader:
        origin = Origin(self._evening.plan.table, self._count + 1, time.time_ns() // 1_000_000)
        return RaceHeader(language=self.language, origin=origin, options=options, words=tuple(words))

    def _with_words(self, record: RaceRecord, saver: Saver | None) -> None:
        """Chooses those that the record lacks, and then begins."""

        def chosen(choosing: "Future[list[RaceWord]]") -> None:
            if not self._starting:
                return
            self._starting = False
            try:
                laid = [RaceWord(word.cards) for word in record.race.words]
                header = replace(record.header, words=(*laid, *choosing.result()[len(laid) :]))
                self._begin(with_fields(record, header=header), saver or self._evening.new_race_saver())
            except ProbeError as error:
                self.problem = reason_of(error)
                self._evening.settle()

        self._starting, self.problem, random = True, "", Random(self._random.random())
        choose = partial(
            choose_words, self.options, self.language, self._evening.read_list, set(self._raced), random
        )
        self._evening.runtime.in_background(choose, chosen)

    def _begin(self, record: RaceRecord, saver: Saver | None) -> None:
        self.close()
        if not record.entrants:
            self.roster.thin_out(self._evening.seating.visitors, self._evening.plan.kept_out)
        self._count = record.header.origin.game if record.header.origin else 1
        self._raced.update(word.cards.strip(BLANK) for word in record.header.words)
        self.course = Course(record, saver, self._evening.runtime, self.pause, self._evening.settle)
        self.course.recorder.save()
        self._evening.settle()
