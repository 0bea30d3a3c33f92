"""This computer's own table: every game that it runs, whether or not others may join."""

import contextlib
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from probe_desktop.computer.ladder import RUNGS, rung_of
from probe_desktop.errors import ProbeError
from probe_desktop.lan.addresses import Address, bound_address
from probe_desktop.lan.protocol.limits import DEFAULT_PORT
from probe_desktop.qt_runtime import QtRuntime
from probe_desktop.storage.habits import recall_habits
from probe_desktop.storage.header import Header
from probe_desktop.storage.race_record import RaceRecord
from probe_desktop.storage.saves import SaveFile
from probe_desktop.storage.word_lists import WordLists
from probe_desktop.story.seats import Onlooker, SeatLine
from probe_desktop.table.commands import AddComputer, Command, GiveSeat, Reopen, Start
from probe_desktop.table.evening import Evening
from probe_desktop.table.local_seat import Refusal
from probe_desktop.table.plan import Computer, Here, Plan
from probe_desktop.table.room import room_of
from probe_desktop.table.seat import Message
from probe_desktop.table.table import Table
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, ButtonSpec
from probe_desktop.ui.kit.controls.layout import Frame, column
from probe_desktop.ui.kit.sheets.message import MessageSheet
from probe_desktop.ui.kit.sheets.question import QuestionSheet
from probe_desktop.ui.kit.text import explain, say, tr
from probe_desktop.ui.lobby.give_seat import GiveSeatSheet, give_to_someone_here
from probe_desktop.ui.lobby.invitation import Invitation
from probe_desktop.ui.lobby.join_code import JoinCode, WayIn
from probe_desktop.ui.lobby.plans import OpenedGame, lists_note, remember, someone_here
from probe_desktop.ui.lobby.race_desk import RaceDesk
from probe_desktop.ui.lobby.room import RoomScreen
from probe_desktop.ui.lobby.screen import HostActions
from probe_desktop.ui.lobby.table_sheets import NameAndCodeSheet, SeatSheet, TableRulesSheet
from probe_desktop.ui.play.abilities import Abilities
from probe_desktop.ui.results.post_game import PostGameActions
from probe_desktop.ui.stage.opening import Opening
from probe_desktop.ui.words.table_words import add_own_words

if TYPE_CHECKING:
    from probe_desktop.lan.host.host import Host

_SMALL_CODE_SIZE = 220


class OwnRoom(RoomScreen):
    def __init__(self, context: AppContext, plan: Plan, leave: ButtonSpec) -> None:
        super().__init__(context, self._say)
        self._leave = leave
        # A worker of its own, so that thinking never holds up the checking of a typed word.
        self._runtime = QtRuntime(self)
        recall = partial(recall_habits, context.data_folder)
        self.evening = Evening(
            plan, self._runtime, context.table_pace, context.random, context.saves.create, recall
        )
        self.evening.has_screen = True
        self.evening.leave_the_lobby = self._start_as_planned
        self.host: Host | None = None  # while others may join
        self._seated: tuple[Table | None, tuple[int, ...]] = None, ()
        self.way_in = WayIn(self._find_way_in, self)
        invitation = Invitation(
            context,
            self.way_in,
            self.chat_panel,
            self._choose_to_open,
            lambda: context.sheets.open(NameAndCodeSheet(context, self.evening)),
            self.keep_the_door,
        )
        self.races = RaceDesk(self, leave)
        actions = HostActions(
            choose_race=self.choose_race,
            race_choices=self.races,
            teams=self.races.teams,
            add_person=self._add_person,
            add_computer=lambda: self.send(AddComputer(rung_of(context.settings.values.level) or RUNGS[0])),
            change_rules=lambda: context.sheets.open(TableRulesSheet(context, self.evening)),
            word_lists=lambda: lists_note(context, self.evening.plan.language),
        )
        self.build_lobby(invitation, (tr("Back"), self._ask_to_leave), actions)
        self.evening.listeners.append(self.follow_evening)
        self.follow_evening()

    def open_as_last_time(self) -> None:
        if self.context.settings.values.lets_others_join and not self.host:
            self.let_others_join()

    def let_others_join(self, port: int = DEFAULT_PORT) -> None:
        from probe_desktop.lan.host.host import Host  # Qt's network is slow to load

        try:
            self.host = Host(self.evening, bound_address(), port)
        except ProbeError as error:
            self.context.tell(tr("The network cannot be used"), explain(error))
            return
        self.host.setParent(self)
        self.host.chatted.connect(self.hear)
        self.host.reacted.connect(self.show_reaction)
        self.follow_evening()

    def choose_race(self, wanted: bool) -> None:
        """Racers are on other screens, so a race opens the table."""
        if wanted and not self.host:
            self.let_others_join()
        options, lists = self.context.settings.values.race, WordLists(self.context.data_folder)
        if options.word_list not in (stored.name for stored in lists.playable(self.evening.plan.language)):
            options = replace(options, word_list="")
        self.evening.change_plan(race=options if wanted and self.host else None)

    def resume_race(self, record: RaceRecord, save_file: SaveFile, port: int) -> None:
        self.let_others_join(port)
        if self.evening.meet:
            self.evening.meet.resume(record, save_file)

    def start(self, *, household_only: bool = False) -> None:
        """With this computer's own words on the table."""

        def ready(header: Header) -> None:
            if self.evening.table is None and self.evening.may_start:
                # The header's rules are the plan's, fitted to the players and perhaps relaxed for a list.
                shortest, limits = header.rules.min_letters, header.rules.letter_limits
                rules = replace(self.evening.plan.rules, min_letters=shortest, letter_limits=limits)
                self.evening.change_plan(rules=rules, options=header.table)
                self.evening.introduce()

        add_own_words(self.context, self.evening.plan.header(), ready, self, household_only=household_only)

    def resume(self, game: OpenedGame) -> None:
        sheets = self.context.sheets
        if game.port is not None:
            self.let_others_join(game.port)
        if game.save_file is None:
            self.evening.resume(game.record, None, looking_back=True)
        elif game.port is None or self.host:
            self.evening.resume(game.record, game.save_file)
        elif sheets.top:  # it says why the game cannot be hosted
            game.save_file.close()
            sheets.top.finished.connect(lambda: QTimer.singleShot(0, self, self._leave[1]))

    def shut(self) -> None:
        over = self.evening.table is None or self.evening.table.over
        unbegun = None if over or self.evening.rounds.worth_keeping else self.evening.rounds.record_path
        self.evening.listeners.remove(self.follow_evening)
        if self.host:
            self.host.close(for_good=unbegun is not None)
        super().shut()
        self.evening.close()
        self._runtime.close()
        if unbegun:
            with contextlib.suppress(ProbeError):
                self.context.saves.discard(unbegun)

    def how_to_join(self) -> QWidget | None:
        if not self.host:
            return None
        look, door = self.context.look, Button(tr("Newcomers and chat…"), self.keep_the_door, "small")
        return Frame(look, column(look, JoinCode(self.context, self.way_in, _SMALL_CODE_SIZE), door, gap=4))

    def send(self, command: Message) -> None:
        if isinstance(command, GiveSeat) and not command.name and self.host:
            self.context.sheets.open(GiveSeatSheet(self.context, self.evening, command.seat))
        elif isinstance(command, GiveSeat) and not command.name:
            give_to_someone_here(self.context, self.evening, command.seat)
        elif isinstance(command, Command):
            with contextlib.suppress(Refusal):  # a guest came first, and the screen already shows that
                self.evening.obey(command)
            if isinstance(command, Reopen):
                self.open_as_last_time()

    # Following the evening

    def follow_evening(self) -> None:
        evening = self.evening
        if (evening.table, here := evening.who.players_here) != self._seated:
            self._seated = evening.table, here
            if evening.table:
                self._sit_at(evening.table, here)
        if evening.opening and not isinstance(self.page, Opening):
            self.context.sheets.close_all()
            self.show_page(
                Opening(
                    self.context, evening.pace.opening, evening.plan.language, partial(self.send, Start())
                )
            )
        self.lobby_screen.title.setText(evening.plan.name if self.host else tr("Together"))
        self.chat_panel.setVisible(not evening.has_stage)
        self.way_in.refresh()
        self.show_room(Onlooker(room := room_of(evening), hosting=True))
        self.lobby_screen.tell(say(self.story.status) if self.story and not evening.table else "")
        if room.race:
            self.races.follow(room, room.race)

    def _sit_at(self, table: Table, here: tuple[int, ...]) -> None:
        header, seats = table.header, [self.evening.plan.seats[badge] for badge in table.header.badges]
        people_here = sum(isinstance(seat, Here) for seat in seats)
        all_here = people_here == len(header.people)
        abilities = Abilities(
            pause=True,
            rate_words=header.table.hints or all_here,
            hints=header.table.hints or (all_here and people_here < len(seats)),
            continue_later=lambda: self.evening.rounds.worth_keeping,
            end_early=True,
            allow_word=None if header.table.only_words else self.evening.allow_word,
            shared=people_here > 1,
            open_seats=self.open_seats,
            open_chat=self.typist.field.setFocus if self.host else None,
        )
        post_game = PostGameActions(leave=self._leave, next_game=self.next_game, record=lambda: table.record)
        self.sit(table.seat(here), abilities, post_game)

    def _find_way_in(self) -> tuple[list[Address], str]:
        return self.host.addresses if self.host else [], self.evening.plan.code

    # The host's choices

    def _choose_to_open(self, wanted: bool) -> None:
        if wanted:
            self.let_others_join()
        elif host := self.host:
            self.host = None
            host.close()
            self.evening.change_plan(race=None)
        self.context.settings.values.lets_others_join = self.host is not None
        self.context.settings.save()

    def _add_person(self) -> None:
        context, occupants = self.context, self.evening.plan.occupants.values()
        own_name = context.settings.values.name
        seated = not own_name or any(seat.name == own_name for seat in occupants)
        offered = tr("Player {number}", number=len(occupants) + 1) if seated else own_name

        def add(name: str) -> None:
            self._add(someone_here(context, self.evening.plan, name))

        context.sheets.open(QuestionSheet(context.look, tr("Who plays at this screen?"), offered, add))

    def _add(self, occupant: Here | Computer) -> None:
        try:
            self.evening.seat(occupant)
        except ProbeError as error:  # a guest took the last seat meanwhile
            self.context.tell(occupant.name, explain(error))

    def open_person(self, line: SeatLine) -> None:
        if self.evening.meet:
            self.races.open_racer(line)
        elif line.badge is not None and isinstance(self.evening.plan.seats[line.badge], Here | Computer):
            self.context.sheets.open(
                SeatSheet(self.context, self.evening, line, self.seats, self.choose_face)
            )
        else:
            super().open_person(line)

    def _ask_to_leave(self) -> None:
        if self.evening.who.visitors and not self.evening.rounds.between_rounds:
            title, answers = tr("Close the table?"), [(tr("Close the table"), self._leave[1])]
            self.context.sheets.open(
                MessageSheet(self.context.look, title, tr("Your guests will be sent home."), answers)
            )
        else:
            self._leave[1]()

    def _start_as_planned(self) -> None:
        remember(self.context, self.evening.plan)
        self.start()

    def _say(self, text: str) -> None:
        here = [seat.name for seat in self.evening.plan.seats if isinstance(seat, Here)]
        if self.host:
            self.host.say(here[0] if here else tr("Host"), text)
