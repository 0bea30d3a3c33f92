"""Who sits where, with whatever this screen may do about each seat."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from probe_desktop.storage.header import Emblem
from probe_desktop.story.seats import SeatLine
from probe_desktop.table.seat import Message
from probe_desktop.ui.kit.controls.basic import Button, ButtonSpec, Label
from probe_desktop.ui.kit.controls.face import FaceDisc
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.kit.controls.scroller import Scroller
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.lists.widget_list import WidgetList
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.kit.theme.look import Look

ROW_HEIGHT = 62


class SeatsModel(RowsModel[SeatLine]):
    """`buttons` gives those of a row, and `send` passes a command on."""

    def __init__(
        self,
        buttons: Callable[[SeatLine], list[ButtonSpec]],
        send: Callable[[Message], None],
        parent: QObject,
    ) -> None:
        super().__init__([], parent)
        self.buttons, self.send = buttons, send

    def describe(self, item: SeatLine) -> str:
        return f"{say(item.name)}, {say(item.note)}"


class SeatsView(WidgetList[SeatLine]):
    def __init__(self, look: Look, model: SeatsModel) -> None:
        self._look, self._seats = look, model
        super().__init__(look, model, self._build_row, tr("Players"), gap=6)

    def _build_row(self, seat: SeatLine) -> QWidget:
        look = self._look
        buttons = [Button(text, action, "small") for text, action in self._seats.buttons(seat)]
        for button in buttons:
            button.setAccessibleDescription(self.source.describe(seat))
        texts = column(
            look, Label(seat.name, "prompt", elide=True), Label(seat.note, "small", elide=True), gap=0
        )
        badge = [] if seat.badge is None else [FaceDisc(look, Emblem(seat.badge, seat.face), 44)]
        line = row(look, Label(), *badge, (texts, 1), *buttons, Label(), gap=8, margin=7)
        return panel(look, line, height=ROW_HEIGHT)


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
