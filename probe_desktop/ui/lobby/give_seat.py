"""The host says who gets a seat, and with it the word that it holds."""

from functools import partial

from PySide6.QtWidgets import QWidget

from probe_desktop.table.attendance import Visitor
from probe_desktop.table.commands import GiveSeat
from probe_desktop.table.evening import Evening
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.controls.scroller import Scroller
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.lists.widget_list import WidgetList
from probe_desktop.ui.kit.sheets.question import QuestionSheet
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.lobby.plans import someone_here


def give_to_someone_here(context: AppContext, evening: Evening, badge: int) -> None:
    def seat(name: str) -> None:
        evening.give_seat(badge, someone_here(context, evening.plan, name))

    context.sheets.open(QuestionSheet(context.look, tr("Who plays at this screen?"), "", seat))


class _NewcomersModel(RowsModel[Visitor]):
    def describe(self, item: Visitor) -> str:
        return item.name


class GiveSeatSheet(Sheet):
    def __init__(self, context: AppContext, evening: Evening, badge: int) -> None:
        look = context.look
        super().__init__(look, tr("Who gets this seat?"))
        self._evening, self._badge = evening, badge
        self._newcomers = _NewcomersModel([], self)
        people = WidgetList(look, self._newcomers, self._button_for, self.windowTitle())
        self.first_focus = Button(tr("Cancel"), self.reject)
        here = self.closing_button(tr("Someone here"), partial(give_to_someone_here, context, evening, badge))
        note = tr("They will see its word. Anyone who joins the table now is listed here.")
        self.lay_out(
            Label(note, "note", centre=True, wrap=True),
            Frame(look, row(look, Scroller(column(look, people, STRETCH))), height=200),
            centred(look, self.first_focus, here),
        )
        evening.listeners.append(self._follow_evening)
        self.finished.connect(lambda: evening.listeners.remove(self._follow_evening))
        self._follow_evening()

    def _follow_evening(self) -> None:
        self._newcomers.update_to(self._evening.who.spectators)

    def _button_for(self, visitor: Visitor) -> QWidget:
        return self.closing_button(
            visitor.name, partial(self._evening.obey, GiveSeat(self._badge, visitor.name))
        )
