"""Who sits where, with whatever the host may do about each seat."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from probe_desktop.lan.messages import Room, RoomSeat, one_line
from probe_desktop.ui.text import tr
from probe_desktop.ui.theme.look import Look
from probe_desktop.ui.widgets.controls import Action, Badge, Button, Label
from probe_desktop.ui.widgets.layout import Frame, column, row


class SeatList(QWidget):
    def __init__(self, look: Look, actions_for: Callable[[int], list[Action]]) -> None:
        super().__init__()
        self._look, self._actions_for = look, actions_for
        self._rows = column(look, gap=4)
        self._watching = Label(role="small", elide=True)
        self.setLayout(column(look, self._rows, self._watching))

    def show_room(self, room: Room) -> None:
        look = self._look
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        self._rows.clear()
        buttons: list[Button] = []
        for badge, seat in enumerate(room.seats):
            if room.playing and seat.kind == "open" and not seat.away:
                continue  # it is not in this game
            name = Label(one_line(seat.name) or tr("Open seat"), "prompt", elide=True)
            name.tell(name.text(), "muted" if seat.kind == "open" else "")
            state = Label(tr("You") if badge == room.your_seat else _state_of(seat), "small", elide=True)
            own = [Button(text, action, "small") for text, action in self._actions_for(badge)]
            texts = column(look, name, state, gap=0, margin=6)
            self._rows.add(Frame(look, row(look, Badge(look, badge, 28), (texts, 1), *own, gap=6), height=60))
            buttons += own
        if had_focus and buttons:
            buttons[0].setFocus()
        names = ", ".join(map(one_line, room.watching))
        self._watching.setText(tr("Watching: {names}", names=names) if names else "")


def _state_of(seat: RoomSeat) -> str:
    if seat.stand_in:
        return tr("Away: the computer plays")
    if seat.away and seat.kind == "guest":
        return tr("Away")
    states = {
        "open": tr("For a guest"),
        "here": tr("At the host’s screen"),
        "guest": tr("Guest"),
        "computer": tr("Computer"),
    }
    return states[seat.kind]
