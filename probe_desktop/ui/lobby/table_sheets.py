"""The lobby's dialogs: the rules, a seat, and the table's name and code."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from probe_desktop.lan.protocol.limits import CODE_LENGTH
from probe_desktop.phrases import one_line
from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.storage.names import adopt_name
from probe_desktop.table.lobby import Lobby
from probe_desktop.table.plan import Computer, Here
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.field import Field
from probe_desktop.ui.kit.controls.layout import STRETCH, centred, row
from probe_desktop.ui.kit.controls.options import Choice, Switch
from probe_desktop.ui.kit.levels import level_names
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.lobby.rules_form import RulesForm


class TableRulesSheet(Sheet):
    def __init__(self, context: AppContext, lobby: Lobby) -> None:
        super().__init__(context.look, tr("Rules"))
        self.form = RulesForm(context, lobby.plan)
        self.first_focus = self.closing_button(tr("Done"), role="primary")
        self.lay_out(self.form, centred(context.look, self.first_focus), width=900)
        self.form.rounds.setEnabled(not lobby.between_rounds)
        self.finished.connect(lambda: self._apply(lobby))

    def _apply(self, lobby: Lobby) -> None:
        lobby.set_rules(self.form.language, self.form.rules(), self.form.table_options())
        lobby.set_rounds(self.form.rounds.number.value())


class SeatSheet(Sheet):
    """Someone here has a name to change, and a computer player a level."""

    def __init__(self, context: AppContext, lobby: Lobby, badge: int, seat: Here | Computer) -> None:
        look = context.look
        super().__init__(look, seat.name)
        self._settings = context.settings
        self._lobby, self._badge, self._seat = lobby, badge, seat
        done = self.closing_button(tr("Done"), self._apply, "primary")
        self._field: QLineEdit | Choice[str]
        if isinstance(seat, Here):
            self._field = self.first_focus = Field(MAX_NAME_LENGTH, seat.name)
            self._field.setAccessibleName(tr("Name"))
            self._field.selectAll()
            self._field.returnPressed.connect(done.click)
        else:
            self._field = Choice(look, level_names(), tr("The computer’s level"))
            self._field.select(seat.level)
            self.first_focus = self._field.buttons.get(seat.level, done)
        remove = self.closing_button(tr("Remove"), partial(lobby.vacate, badge))
        self._same_person = Switch(look, tr("Still me: use this name everywhere"))
        self._same_person.setChecked(True)
        self.lay_out(self._field, self._same_person, row(look, remove, STRETCH, done))
        self._own = isinstance(seat, Here) and seat.name == context.settings.values.name
        self._same_person.setVisible(self._own)

    def _apply(self) -> None:
        if isinstance(self._field, QLineEdit):
            name = one_line(self._field.text()) or self._seat.name
            if self._own and self._same_person.isChecked() and name != self._seat.name:
                adopt_name(self._settings.values, name, self._seat.name)
                self._settings.save()
                self._lobby.rename(self._badge, name)
            else:
                self._lobby.seat(replace(self._seat, name=name), self._badge)
        elif self._field.value:
            self._lobby.seat(replace(self._seat, level=self._field.value), self._badge)


class NameAndCodeSheet(Sheet):
    def __init__(self, context: AppContext, lobby: Lobby) -> None:
        look = context.look
        super().__init__(look, tr("Name and code"))
        self._lobby, self._settings = lobby, context.settings
        self.name, self.code = Field(MAX_NAME_LENGTH, lobby.plan.name), Field(CODE_LENGTH, lobby.plan.code)
        self.first_focus = self.name
        self.name.selectAll()
        self.code.setPlaceholderText(tr("None: anyone may join"))
        done = self.closing_button(tr("Done"), role="primary")
        fields = {tr("Name of the table"): self.name, tr("Code"): self.code}
        for text, field in fields.items():
            field.setAccessibleName(text)
            field.returnPressed.connect(done.click)
        rows = (row(look, (Label(text), 1), (field, 2)) for text, field in fields.items())
        self.lay_out(*rows, centred(look, done), width=640)
        self.finished.connect(self._apply)

    def _apply(self) -> None:
        name, settings = one_line(self.name.text()) or self._lobby.plan.name, self._settings.values
        if name != self._lobby.plan.name:  # otherwise it goes on following the host's own name
            settings.table_name = name
        settings.table_code = one_line(self.code.text())
        self._settings.save()
        self._lobby.set_name_and_code(name, settings.table_code)
