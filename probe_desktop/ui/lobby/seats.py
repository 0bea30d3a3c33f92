"""Who sits where, with whatever this screen may do about each seat."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from PySide6.QtWidgets import QWidget

from probe_desktop.lan.protocol.messages import Room, RoomSeat
from probe_desktop.phrases import one_line
from probe_desktop.ui.kit.controls.basic import Action, Badge, Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.kit.controls.options import Switch
from probe_desktop.ui.kit.controls.scroller import Scroller
from probe_desktop.ui.kit.levels import level_name
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.lists.widget_list import WidgetList
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import listed, tr
from probe_desktop.ui.kit.theme.look import Look

ROW_HEIGHT = 62


@dataclass(frozen=True)
class SeatRow:
    badge: int | None  # None for a spectator
    name: str
    note: str
    offers: tuple[str, ...]  # the texts of `actions`, by which rows are compared
    actions: list[Action] = field(compare=False)
    junior: bool = False
    set_junior: Callable[[bool], None] | None = field(default=None, compare=False)


class SeatActions:
    """What a screen may do about the seats: nothing, unless a subclass says."""

    hosting = False

    def for_seat(self, badge: int) -> list[Action]:
        return []

    def for_spectator(self, name: str) -> list[Action]:
        return []

    def for_awaited(self, badge: int) -> list[Action]:
        return []

    def for_the_strip(self) -> list[Action]:
        return []

    def junior_setter(self, badge: int) -> Callable[[bool], None] | None:
        return None


class SeatsModel(RowsModel[SeatRow]):
    """The players, and then the spectators."""

    def show_room(self, room: Room, may: SeatActions) -> None:
        def row_for(badge: int | None, name: str, note: str, actions: list[Action]) -> SeatRow:
            texts = tuple(text for text, _ in actions)
            return SeatRow(badge, one_line(name) or tr("Open seat"), note, texts, actions)

        rows = []
        for badge, seat in enumerate(room.seats):
            if seat.kind != "open" or seat.away:
                set_junior = may.junior_setter(badge)
                note = listed(
                    tr("You") if badge == room.your_seat else _note_on(seat, may.hosting),
                    tr("The computer plays") if seat.stand_in else "",
                    tr("Junior") if seat.junior and not set_junior else "",
                )
                plain = row_for(badge, seat.name, note, may.for_seat(badge))
                rows.append(replace(plain, junior=bool(seat.junior), set_junior=set_junior))
        rows += [row_for(None, name, tr("Watching"), may.for_spectator(name)) for name in room.watching]
        self.update_to(rows)

    def describe(self, item: SeatRow) -> str:
        return f"{item.name}, {item.note}"


class SeatsView(WidgetList[SeatRow]):
    def __init__(self, look: Look, model: SeatsModel) -> None:
        self._look = look
        super().__init__(look, model, self._build_row, tr("Players"), gap=6)

    def _build_row(self, seat: SeatRow) -> QWidget:
        look = self._look
        buttons = [Button(text, action, "small") for text, action in seat.actions]
        for button in buttons:
            button.setAccessibleDescription(self.source.describe(seat))
        texts = column(
            look, Label(seat.name, "prompt", elide=True), Label(seat.note, "small", elide=True), gap=0
        )
        badge = [] if seat.badge is None else [Badge(look, seat.badge, 26)]
        line = row(
            look, Label(), *badge, (texts, 1), *self._junior_switch(seat), *buttons, Label(), gap=8, margin=7
        )
        return panel(look, line, height=ROW_HEIGHT)

    def _junior_switch(self, seat: SeatRow) -> list[QWidget]:
        if not (set_junior := seat.set_junior):
            return []
        switch = Switch(self._look, tr("Junior"))
        switch.setChecked(seat.junior)
        switch.setToolTip(tr("For a young child: shorter words, no penalties, no timer, and a few hints"))
        switch.setAccessibleDescription(f"{seat.name}. {switch.toolTip()}")
        switch.toggled.connect(lambda on: set_junior(on))
        return [Frame(self._look, row(self._look, switch), width=124)]


class SeatsSheet(Sheet):
    """During a game. An `invitation` is shown beside the seats."""

    pauses_play = False

    def __init__(self, look: Look, title: str, model: SeatsModel, invitation: QWidget | None) -> None:
        super().__init__(look, title)
        side = [Frame(look, column(look, invitation, STRETCH), width=290)] if invitation else []
        seats = Scroller(column(look, SeatsView(look, model), STRETCH))
        self.first_focus = self.closing_button(tr("Back to the table"), role="primary")
        height = 420 if invitation else min(len(model.rows), 6) * (ROW_HEIGHT + 6) + 12
        body = Frame(look, row(look, *side, (seats, 1), gap=24), height=height)
        self.lay_out(body, centred(look, self.first_focus), width=1112 if invitation else 800)


def _note_on(seat: RoomSeat, hosting: bool) -> str:
    if seat.sleeps:
        return tr("On a phone, which is asleep") if seat.away else tr("On a phone")
    if seat.away and seat.name:
        return tr("Away")
    if seat.kind == "computer":
        return level_name(one_line(seat.level)) if seat.level else tr("Computer")
    here = tr("At this screen") if hosting else tr("At the host’s screen")
    return {"open": tr("For a guest"), "here": here}.get(seat.kind, tr("Guest"))
