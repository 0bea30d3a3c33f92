"""The host says who gets a seat, and with it the word that it holds."""

from functools import partial

from PySide6.QtWidgets import QWidget

from probe_desktop.table.attendance import Visitor
from probe_desktop.table.lobby import Lobby
from probe_desktop.table.plan import Here
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.controls.scroller import Scroller
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.lists.widget_list import WidgetList
from probe_desktop.ui.kit.sheets.question import QuestionSheet
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr


def give_to_someone_here(context: AppContext, lobby: Lobby, badge: int) -> None:
    def seat(name: str) -> None:
        lobby.give_seat(badge, Here(name))

    context.sheets.open(QuestionSheet(context.look, tr("Who plays at this screen?"), "", seat))


class _NewcomersModel(RowsModel[Visitor]):
    def describe(self, item: Visitor) -> str:
        return item.name


class GiveSeatSheet(Sheet):
    def __init__(self, context: AppContext, lobby: Lobby, badge: int) -> None:
        look = context.look
        super().__init__(look, tr("Who gets this seat?"))
        self._lobby, self._badge = lobby, badge
        self._newcomers = _NewcomersModel([], self)
        people = WidgetList(look, self._newcomers, self._button_for, self.windowTitle())
        self.first_focus = Button(tr("Cancel"), self.reject)
        here = self.closing_button(tr("Someone here"), partial(give_to_someone_here, context, lobby, badge))
        note = tr("They will see its word. Anyone who joins the table now is listed here.")
        self.lay_out(
            Label(note, "note", centre=True, wrap=True),
            Frame(look, row(look, Scroller(column(look, people, STRETCH))), height=200),
            centred(look, self.first_focus, here),
        )
        lobby.listeners.append(self._follow_lobby)
        self.finished.connect(lambda: lobby.listeners.remove(self._follow_lobby))
        self._follow_lobby()

    def _follow_lobby(self) -> None:
        self._newcomers.update_to(self._lobby.who.seatless)

    def _button_for(self, visitor: Visitor) -> QWidget:
        return self.closing_button(visitor.name, partial(self._lobby.give_seat, self._badge, visitor))
