"""What the host may do about each seat, before a game and during one."""

from collections.abc import Callable
from functools import partial

from probe_desktop.errors import ProbeError
from probe_desktop.table.lobby import Lobby
from probe_desktop.table.plan import Computer, Guest, Here, Open, computer_level
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Action
from probe_desktop.ui.kit.sheets.question import QuestionSheet
from probe_desktop.ui.kit.text import explain, tr
from probe_desktop.ui.lobby.give_seat import GiveSeatSheet, give_to_someone_here
from probe_desktop.ui.lobby.seats import SeatActions
from probe_desktop.ui.lobby.table_sheets import SeatSheet


class HostSeatActions(SeatActions):
    hosting = True

    def __init__(self, context: AppContext, lobby: Lobby, others_may_join: Callable[[], bool]) -> None:
        self._context, self._lobby, self._others_may_join = context, lobby, others_may_join

    def add_person(self) -> None:
        occupants, own_name = self._lobby.plan.occupants.values(), self._context.settings.values.name
        seated = not own_name or any(seat.name == own_name for seat in occupants)
        offered = tr("Player {number}", number=len(occupants) + 1) if seated else own_name
        question = tr("Who plays at this screen?")
        self._context.sheets.open(
            QuestionSheet(self._context.look, question, offered, lambda name: self._add(Here(name)))
        )

    def add_computer(self) -> None:
        self._add(Computer(tr("Computer"), self._context.settings.values.level))

    def for_seat(self, badge: int) -> list[Action]:
        lobby, seat = self._lobby, self._lobby.plan.seats[badge]
        remove: list[Action] = (
            [(tr("Remove"), partial(lobby.vacate, badge))] if isinstance(seat, Guest) else []
        )
        resting = isinstance(seat, Here | Guest) and seat.resting
        give_back: list[Action] = (
            [(tr("Give the seat back"), partial(lobby.set_resting, badge, False))] if resting else []
        )
        if lobby.table is None and isinstance(seat, Here | Computer):
            return [*give_back, (tr("Change"), partial(self._change, badge))]
        if not lobby.playing:
            return [*give_back, *remove]
        if badge in lobby.who.absent or isinstance(seat, Computer | Open):
            return self.for_awaited(badge)
        if resting:
            return [*give_back, self._give(badge)]
        return [(tr("Let the computer play"), partial(lobby.set_resting, badge, True)), *remove]

    def for_awaited(self, badge: int) -> list[Action]:
        stand_in: list[Action] = [(tr("Let the computer play"), partial(self._lobby.stand_in, badge))]
        return [*([] if computer_level(self._lobby.plan.seats[badge]) else stand_in), self._give(badge)]

    def for_spectator(self, name: str) -> list[Action]:
        def remove() -> None:
            for visitor in self._lobby.who.spectators:
                if visitor.name == name:
                    self._lobby.depart(visitor.token_hash)

        return [(tr("Remove"), remove)]

    def junior_setter(self, badge: int) -> Callable[[bool], None] | None:
        lobby = self._lobby
        may = lobby.table is None and isinstance(lobby.plan.seats[badge], Here | Guest)
        return partial(lobby.set_junior, badge) if may else None

    def _add(self, occupant: Here | Computer) -> None:
        try:
            self._lobby.seat(occupant)
        except ProbeError as error:  # a guest took the last seat meanwhile
            self._context.tell(occupant.name, explain(error))

    def _give(self, badge: int) -> Action:
        def ask_who() -> None:
            if self._others_may_join():
                self._context.sheets.open(GiveSeatSheet(self._context, self._lobby, badge))
            else:
                give_to_someone_here(self._context, self._lobby, badge)

        return tr("Give the seat to…"), ask_who

    def _change(self, badge: int) -> None:
        if isinstance(seat := self._lobby.plan.seats[badge], Here | Computer):
            self._context.sheets.open(SeatSheet(self._context, self._lobby, badge, seat))
