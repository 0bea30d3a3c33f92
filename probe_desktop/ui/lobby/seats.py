"""Who sits where, with whatever this screen may do about each seat."""

from dataclasses import dataclass, field
from typing import Protocol

from PySide6.QtWidgets import QWidget

from probe_desktop.lan.protocol.messages import Room, RoomSeat
from probe_desktop.phrases import one_line
from probe_desktop.ui.kit.controls.basic import Action, Badge, Button, Label
from probe_desktop.ui.kit.controls.layout import column, panel, row
from probe_desktop.ui.kit.levels import level_name
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.lists.widget_list import WidgetList
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look

ROW_HEIGHT = 62


@dataclass(frozen=True)
class SeatRow:
    badge: int | None  # None for a spectator
    name: str
    note: str
    offers: tuple[str, ...]  # the texts of `actions`, by which rows are compared
    actions: list[Action] = field(compare=False)


class SeatActions(Protocol):
    @property
    def hosting(self) -> bool: ...

    def actions_for(self, badge: int) -> list[Action]: ...

    def actions_for_spectator(self, name: str) -> list[Action]: ...


class SeatsModel(RowsModel[SeatRow]):
    """The players, and then the spectators."""

    def show_room(self, room: Room, screen: SeatActions) -> None:
        def row_for(badge: int | None, name: str, note: str, actions: list[Action]) -> SeatRow:
            texts = tuple(text for text, _ in actions)
            return SeatRow(badge, one_line(name) or tr("Open seat"), note, texts, actions)

        rows = []
        for badge, seat in enumerate(room.seats):
            if seat.kind != "open" or seat.away:
                note = tr("You") if badge == room.your_seat else _note_on(seat, screen.hosting)
                rows.append(row_for(badge, seat.name, note, screen.actions_for(badge)))
        rows += [
            row_for(None, name, tr("Watching"), screen.actions_for_spectator(name)) for name in room.watching
        ]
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
        line = row(look, Label(), *badge, (texts, 1), *buttons, Label(), gap=8, margin=7)
        return panel(look, line, height=ROW_HEIGHT)


def _note_on(seat: RoomSeat, hosting: bool) -> str:
    if seat.stand_in:
        return tr("Away: the computer plays")
    if seat.sleeps:
        return tr("On a phone, which is asleep") if seat.away else tr("On a phone")
    if seat.away and seat.name:
        return tr("Away")
    if seat.kind == "computer":
        return level_name(one_line(seat.level)) if seat.level else tr("Computer")
    here = tr("At this screen") if hosting else tr("At the host’s screen")
    return {"open": tr("For a guest"), "here": here}.get(seat.kind, tr("Guest"))
