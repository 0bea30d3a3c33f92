"""The host's side of a race: its row in the lobby, its stage, and its report."""

from functools import partial
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace
from PySide6.QtCore import QTimer

from probe_desktop.errors import ProbeError
from probe_desktop.phrases import Phrase
from probe_desktop.storage.race_options import MOST_WORDS, RaceOptions
from probe_desktop.storage.races import Races
from probe_desktop.storage.word_lists import Contents, WordLists
from probe_desktop.story.seats import SeatLine
from probe_desktop.table.commands import ChangeRacer, DealTeams, Reopen
from probe_desktop.table.racing.course import Stretch
from probe_desktop.table.racing.view import RaceView
from probe_desktop.table.room import Room
from probe_desktop.ui.kit.controls.basic import Button, ButtonSpec, Label
from probe_desktop.ui.kit.controls.layout import Frame, column, row
from probe_desktop.ui.kit.controls.options import Choice, Stepper, Switch
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.lobby.crowd import Crowd
from probe_desktop.ui.race.report import ReportScreen
from probe_desktop.ui.race.sheets import RaceOptionsSheet, RacerSheet
from probe_desktop.ui.race.stage import RaceStage

if TYPE_CHECKING:
    from probe_desktop.ui.lobby.own_room import OwnRoom

_GATHERING_MS = 40  # a class's picks come in bursts, which are drawn together
_CLUE_AFTER = 2


class RaceDesk(Frame):
    """It is itself the lobby's row of choices."""

    def __init__(self, room: "OwnRoom", leave: ButtonSpec) -> None:
        context, look = room.context, room.context.look
        self._room, self._context, self._evening, self._leave = room, context, room.evening, leave
        self.words = Button("", self._choose_words, "small")
        self.count = Stepper(look, tr("Words"), 1, MOST_WORDS)
        clues = {0: tr("Clue at once"), _CLUE_AFTER: tr("Clue later"), -1: tr("No clue")}
        self.clue = Choice(look, clues)
        self.teams = Button("", lambda: room.send(DealTeams(not self._teams())), "small")
        super().__init__(
            look, column(look, row(look, (self.words, 1), (self.count, 1), gap=24), self.clue, gap=6)
        )
        self._crowd: Crowd | None = None
        self._warned: object = None
        self._gathering = QTimer(self)
        self._gathering.setSingleShot(True)
        self._gathering.timeout.connect(room.follow_evening)
        self.count.number.valueChanged.connect(lambda count: self._choose(count=count))
        self.clue.chosen.connect(
            lambda: self._choose(clue_after=None if self.clue.value == -1 else self.clue.value)
        )
        self._evening.racer_listeners.append(self._hear_a_racer)
        self._evening.new_race_saver = Races(context.data_folder).saves.create
        self._evening.read_list = partial(_read_list, WordLists(context.data_folder))

    def follow(self, room: Room, view: RaceView) -> None:
        meet, page, story = self._evening.meet, self._room.page, self._room.story
        assert meet and story
        options, over = meet.options, view.stretch is Stretch.OVER
        if view.stretch is Stretch.LOBBY:
            name = tr("The hardest words") if meet.next_words else options.word_list or tr("Everyday words")
            self.words.retitle(f"{name[:28]}…")
            self.count.number.setValue(options.count)
            self.count.setVisible(not meet.next_words)
            self.clue.select(-1 if options.clue_after is None else min(options.clue_after, _CLUE_AFTER))
            self.teams.retitle(tr("No teams") if self._teams() else tr("Deal teams"))
            if meet.problem:
                self._room.lobby_screen.tell(say(meet.problem), "bad")
        elif story.race and not (over and isinstance(page, ReportScreen)):
            if not isinstance(page, RaceStage):
                self._context.sheets.close_all()
                self._room.show_page(page := RaceStage(self._context, self._room.strip, self._show_racers))
            page.show_race(room, view, story.race)
            dictating = options.dictation and self._context.settings.values.voice
            again = [(tr("Say it again"), page.say_the_word)] if dictating else []
            left: list[ButtonSpec] = (
                [self._leave, (tr("Back to the lobby"), partial(self._room.send, Reopen()))]
                if over
                else [(tr("Racers and QR code"), self._show_racers)]
            )
            after = (
                [(tr("Report"), self._show_report), (tr("Race the hardest again"), self._race_the_hardest)]
                if over
                else again
            )
            page.offer(
                left, [*after, *self._room.buttons([*story.in_the_menu, *filter(None, [story.onward])])]
            )
        if self._crowd:
            self._crowd.show_people(list(story.seats), "")
        if meet.course and (failure := meet.course.recorder.failure) and failure is not self._warned:
            self._warned = failure
            self._context.tell_not_saved(failure.reason)

    def open_racer(self, line: SeatLine) -> None:
        meet, story = self._evening.meet, self._room.story
        if meet and story and line in story.seats:
            one = meet.showing.to_host().everyone[story.seats.index(line)]
            typed = meet.roster.entrants[one.number].name
            send = partial(self._change_racer, typed)
            self._context.sheets.open(RacerSheet(self._context.look, one, typed, self._teams(), send))

    def _change_racer(self, name: str, change: ChangeRacer) -> None:
        """By name, since a lobby's numbers close up when someone leaves."""
        entrants = self._evening.meet.roster.entrants if self._evening.meet else []
        if name in (names := [entrant.name for entrant in entrants]):
            self._room.send(replace(change, racer=names.index(name)))

    def _hear_a_racer(self, _token_hash: str) -> None:
        if not self._gathering.isActive():
            self._gathering.start(_GATHERING_MS)

    def _teams(self) -> list[int]:
        teams = self._evening.meet.roster.teams if self._evening.meet else {}
        return list(range(max(1, *teams) + 1)) if teams else []

    def _choose(self, language: str = "", **fields: Any) -> None:
        plan, settings = self._evening.plan, self._context.settings
        if plan.race and ((options := replace(plan.race, **fields)) != plan.race or language):
            if self._evening.meet and (options.word_list, language or plan.language) != (
                plan.race.word_list,
                plan.language,
            ):
                self._evening.meet.next_words = []
            self._evening.change_plan(race=options, language=language or plan.language)
            settings.values.race = options
            settings.save()

    def _choose_words(self) -> None:
        plan = self._evening.plan
        sheet = RaceOptionsSheet(
            self._context,
            plan.language,
            plan.race or RaceOptions(),
            lambda code, fields: self._choose(code, **fields),
        )
        self._context.sheets.open(sheet)

    def _show_racers(self) -> None:
        look, room, sheet = (
            self._context.look,
            self._room,
            Sheet(self._context.look, tr("Racers and QR code")),
        )
        crowd = self._crowd = Crowd(self._context)
        crowd.entered.connect(lambda: self.open_racer(crowd.current) if crowd.current else None)
        animals = Switch(look, tr("Animal names in place of typed ones"))
        animals.setChecked(bool(self._evening.meet and self._evening.meet.options.animal_names))
        animals.toggled.connect(lambda on: self._choose(animal_names=on))
        side = Frame(look, column(look, room.how_to_join() or Label()), width=290)
        sheet.first_focus = sheet.closing_button(tr("Back to the race"), role="primary")
        buttons = row(look, sheet.closing_button(*self._leave), (animals, 1), sheet.first_focus, gap=60)
        sheet.lay_out(Frame(look, row(look, side, (crowd, 1), gap=20), height=480), buttons, width=1112)
        sheet.finished.connect(lambda: setattr(self, "_crowd", None))
        self._context.sheets.open(sheet)
        room.follow_evening()

    def _show_report(self) -> None:
        def back() -> None:
            self._room.show_page(self._room.lobby_screen)
            self._room.follow_evening()

        if (meet := self._evening.meet) and meet.course:
            self._room.show_page(
                ReportScreen(self._context, meet.course.record, self._race_the_hardest, back)
            )

    def _race_the_hardest(self) -> None:
        if (meet := self._evening.meet) and meet.course:
            meet.race_the_hardest(meet.course.record)


def _read_list(lists: WordLists, code: str, name: str) -> Contents:
    for stored in lists.playable(code):
        if stored.name == name:
            return lists.read(stored, code)
    raise ProbeError(Phrase("The list “{name}” is gone. Choose other words.", name=name))
