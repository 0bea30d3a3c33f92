"""Hosting a table from the window."""

from functools import partial

from probe_desktop.game.rules import MIN_PLAYERS
from probe_desktop.lan.addresses import bound_address
from probe_desktop.lan.host import Host
from probe_desktop.lan.plan import Plan, PlannedSeat
from probe_desktop.storage.header import MAX_NAME_LENGTH, Header
from probe_desktop.storage.records import Record
from probe_desktop.storage.saves import SaveFile
from probe_desktop.table.table import Table
from probe_desktop.ui.dialogs.message import MessageSheet
from probe_desktop.ui.dialogs.question import QuestionSheet
from probe_desktop.ui.lan.host_sheets import TableRulesSheet, TableSheet
from probe_desktop.ui.lan.names import own_name
from probe_desktop.ui.lan.room_screen import RoomScreen
from probe_desktop.ui.levels import level_names
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.table_words import add_own_words
from probe_desktop.ui.text import tr
from probe_desktop.ui.widgets.controls import Action, Button
from probe_desktop.ui.widgets.layout import STRETCH

_ADDRESSES_SHOWN = 4


def new_plan(shell: Shell) -> Plan:
    name = own_name(shell.settings)
    plan = Plan(name=tr("{name}’s table", name=name)[:MAX_NAME_LENGTH])
    plan.seats[0] = PlannedSeat("here", name)
    plan.language = shell.game_language
    if last := shell.settings.values.new_game:
        plan.rules = last.rules
    return plan


class HostingScreen(RoomScreen):
    def __init__(self, shell: Shell, plan: Plan) -> None:
        self.host = Host(plan, bound_address(), shell.table_pace, shell.random)
        super().__init__(shell, self._say)
        self.host.setParent(self)
        self.host.changed.connect(self._show_host)
        self.host.chatted.connect(self.hear)
        self._start = Button(tr("Start"), self._prepare_game, "primary", large=True)
        self.lobby.footer.add(self._start)
        rules = Button(
            tr("Change the rules"), lambda: shell.sheets.open(TableRulesSheet(shell, self.host)), "small"
        )
        table = Button(
            tr("Name, code and timer"), lambda: shell.sheets.open(TableSheet(shell.look, self.host)), "small"
        )
        self.lobby.rule_buttons.add(rules, table, STRETCH)
        self._show_host()

    def resume(self, record: Record, save_file: SaveFile) -> None:
        self._sit_at(self.host.resume(record, save_file))

    def shut(self) -> None:
        self.host.close()
        super().shut()

    def actions_for(self, badge: int) -> list[Action]:
        host, seat = self.host, self.host.plan.seats[badge]
        if host.table is None and seat.kind == "open":
            return [
                (tr("Someone here"), partial(self._ask_name, badge)),
                (tr("Computer"), partial(self._seat_computer, badge)),
            ]
        remove: Action = tr("Remove"), partial(host.vacate, badge)
        if host.table is None:
            return (
                [(tr("Rename"), partial(self._ask_name, badge)), remove] if seat.kind == "here" else [remove]
            )
        if badge not in host.absent or host.over:
            return [remove] if seat.kind == "guest" else []
        stand_in: list[Action] = (
            [] if seat.stand_in else [(tr("Let the computer play"), partial(host.stand_in, badge))]
        )
        give_away: list[Action] = (
            [(tr("Give the seat away"), partial(host.vacate, badge))] if seat.name else []
        )
        return stand_in + give_away

    def between_games(self) -> list[Action]:
        return [(tr("Change seats or rules"), self.host.back_to_lobby)]

    def how_to_join(self) -> str:
        addresses = "   ".join(map(str, self.host.addresses[:_ADDRESSES_SHOWN]))
        text = tr(
            "Guests choose Join. If the table is not listed, they type {addresses}", addresses=addresses
        )
        return f"{text}\n{tr('Code: {code}', code=self.host.plan.code)}" if self.host.plan.code else text

    def _show_host(self) -> None:
        if self.host.table is None:
            self.lobby.note.setText(self.how_to_join())
            self._start.setEnabled(self._enough_players())
        self.show_room(self.host.room())

    def _enough_players(self) -> bool:
        return len(self.host.plan.header().players) >= MIN_PLAYERS

    def _say(self, text: str) -> None:
        here = [seat.name for seat in self.host.plan.seats if seat.kind == "here"]
        self.host.say(here[0] if here else tr("Host"), text)

    def _ask_name(self, badge: int) -> None:
        plan = self.host.plan

        def seat(name: str) -> None:
            if badge == 0:
                self.shell.settings.values.name = name
                self.shell.settings.save()
            self._fill(badge, PlannedSeat("here", name))

        self.shell.sheets.open(
            QuestionSheet(self.shell.look, tr("Who plays at this screen?"), plan.seats[badge].name, seat)
        )

    def _seat_computer(self, badge: int) -> None:
        levels = level_names().items()
        answers = [
            (name, partial(self._fill, badge, PlannedSeat("computer", name, level))) for level, name in levels
        ]
        self.shell.sheets.open(
            MessageSheet(self.shell.look, tr("Computer"), tr("How well should it play?"), answers)
        )

    def _fill(self, badge: int, seat: PlannedSeat) -> None:
        plan = self.host.plan
        if plan.seats[badge].kind == "guest":  # one sat down while the host was choosing
            badge = next(iter(self.host.open_seats), -1)
        if badge >= 0:
            plan.seats[badge] = PlannedSeat()
            seat.name = plan.unused_name(seat.name)
            plan.seats[badge] = seat
            self.host.refresh()

    def _prepare_game(self) -> None:
        def ready(header: Header) -> None:
            if self.host.table is None:
                self.host.plan.options = header.table
                self._start_game()

        add_own_words(self.shell, self.host.plan.header(), ready, self)

    def _start_game(self) -> None:
        if self._enough_players():
            self._sit_at(self.host.start(self.shell.saves.create()))
        else:
            text = tr("A game needs at least two players.")
            self.shell.sheets.open(MessageSheet(self.shell.look, tr("The game cannot start"), text))

    def _sit_at(self, table: Table) -> None:
        self.play(table.seat(self.host.players_here()), lambda: table.record, self._start_game)
