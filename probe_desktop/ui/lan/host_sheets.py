"""The host's settings for a table."""

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from probe_desktop.lan.host import Host
from probe_desktop.lan.limits import CODE_LENGTH
from probe_desktop.lan.messages import one_line
from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.ui.dialogs.sheet import Sheet
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import tr
from probe_desktop.ui.theme.look import Look
from probe_desktop.ui.widgets.controls import Label
from probe_desktop.ui.widgets.layout import centred, row
from probe_desktop.ui.widgets.options import Choice, Switch
from probe_desktop.ui.widgets.rules_form import RulesForm

_TIMER_SECONDS = (15, 30, 60, 120)


class TableRulesSheet(Sheet):
    def __init__(self, shell: Shell, host: Host) -> None:
        super().__init__(shell.look, tr("Change the rules"))
        self._host, plan = host, host.plan
        self.form = RulesForm(shell, plan.language, plan.rules, plan.options)
        self.form.set_players(sum(seat.kind != "open" for seat in plan.seats), people=1)
        self.first_focus = self.closing_button(tr("Done"), role="primary")
        self.lay_out(self.form, centred(shell.look, self.first_focus), width=760)
        self.finished.connect(self._apply)

    def _apply(self) -> None:
        self._host.plan.language = self.form.language
        self._host.plan.rules, self._host.plan.options = self.form.rules(), self.form.table_options()
        self._host.refresh()


class TableSheet(Sheet):
    def __init__(self, look: Look, host: Host) -> None:
        super().__init__(look, tr("Name, code and timer"))
        self._host, plan = host, host.plan
        self.name = self.first_focus = QLineEdit(plan.name, maxLength=MAX_NAME_LENGTH)
        self.name.selectAll()
        self.code = QLineEdit(plan.code, maxLength=CODE_LENGTH, placeholderText=tr("None: anyone may join"))
        self.timer = Choice(look, {0: tr("Off")} | {s: tr("{seconds} s", seconds=s) for s in _TIMER_SECONDS})
        self.timer.select(plan.options.turn_seconds)
        self.hints = Switch(look, tr("Allow hints from the coach"))
        self.hints.setChecked(plan.options.hints)
        fields = {
            tr("Name of the table"): self.name,
            tr("Code"): self.code,
            tr("Time for a move"): self.timer,
        }
        for text, field in fields.items():
            field.setAccessibleName(text)
        self.lay_out(
            *(row(look, (Label(text), 1), (field, 2)) for text, field in fields.items()),
            self.hints,
            centred(look, self.closing_button(tr("Done"), role="primary")),
            width=720,
        )
        self.finished.connect(self._apply)

    def _apply(self) -> None:
        plan = self._host.plan
        plan.name, plan.code = one_line(self.name.text()) or plan.name, one_line(self.code.text())
        plan.options = replace(plan.options, turn_seconds=self.timer.value or 0, hints=self.hints.isChecked())
        self._host.refresh()
