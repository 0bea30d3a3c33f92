"""The lobby's dialogs: the rules, a seat, and the table's name and code."""

from collections.abc import Callable

from msgspec.structs import replace

from probe_desktop.computer.ladder import LADDER, RUNGS, rung_of
from probe_desktop.lan.protocol.limits import CODE_LENGTH
from probe_desktop.phrases import one_line
from probe_desktop.storage.header import MAX_NAME_LENGTH, identity
from probe_desktop.story.seats import SeatLine
from probe_desktop.table.evening import Evening
from probe_desktop.table.plan import Computer, Here, Open, character
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.field import Field
from probe_desktop.ui.kit.controls.layout import Frame, centred, row
from probe_desktop.ui.kit.controls.options import Switch
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.lobby.person_sheet import PersonSheet
from probe_desktop.ui.lobby.plans import someone_here
from probe_desktop.ui.lobby.rules_form import RulesForm
from probe_desktop.ui.lobby.seats import SeatsModel
from probe_desktop.ui.progress.ladder import Ladder
from probe_desktop.ui.settings.own_name import adopt_name


class TableRulesSheet(Sheet):
    def __init__(self, context: AppContext, evening: Evening) -> None:
        super().__init__(context.look, tr("Rules"))
        self.form = RulesForm(context, evening.plan)
        self.first_focus = self.closing_button(tr("Done"), role="primary")
        self.lay_out(self.form, centred(context.look, self.first_focus), width=900)
        self.finished.connect(lambda: self._apply(evening))

    def _apply(self, evening: Evening) -> None:
        form = self.form
        evening.change_plan(
            language=form.language,
            rules=form.rules(),
            options=form.table_options(),
        )


class SeatSheet(PersonSheet):
    """Someone here also has a name to change, and a computer player a character."""

    def __init__(
        self,
        context: AppContext,
        evening: Evening,
        line: SeatLine,
        seats: SeatsModel,
        choose_face: Callable[[SeatLine, str], None],
    ) -> None:
        self._context, self._evening, self._badge, look = context, evening, line.badge or 0, context.look
        seat = evening.plan.occupants[self._badge]
        if isinstance(seat, Computer):
            self.ladder, style = Ladder(look), Label(role="note", centre=True, wrap=True)
            self.ladder.moved.connect(lambda: style.tell(LADDER[self.ladder.rung].style))
            self.ladder.choose(rung_of(seat.level) or RUNGS[0])
            super().__init__(
                context, line, seats, choose_face, Frame(look, row(look, self.ladder), height=150), style
            )
            self.ladder.entered.connect(self.done_button.click)
            self.done_button.clicked.connect(self._change_level)
            return
        self._name, own = Field(MAX_NAME_LENGTH, seat.name), seat.name == context.settings.values.name
        self._name.setAccessibleName(tr("Name"))
        self._name.selectAll()
        self._same_person = Switch(
            look, tr("Still me: use this name everywhere") if own else tr("The same person, under a new name")
        )
        self._same_person.setChecked(own or identity(seat) in map(identity, evening.rounds.totals))
        super().__init__(context, line, seats, choose_face, self._name, self._same_person)
        self.first_focus = self._name
        self._name.returnPressed.connect(self.done_button.click)
        self.done_button.clicked.connect(self._rename)

    def _change_level(self) -> None:
        seat = self._evening.plan.seats[self._badge]
        if isinstance(seat, Computer) and rung_of(seat.level) != self.ladder.rung:
            self._evening.seat(
                character(self.ladder.rung, self._evening.plan.with_seat(self._badge, Open()).seats),
                self._badge,
            )

    def _rename(self) -> None:
        context, seat, name = (
            self._context,
            self._evening.plan.seats[self._badge],
            one_line(self._name.text()),
        )
        if not isinstance(seat, Here) or name in ("", seat.name):
            return
        if not self._same_person.isChecked():
            self._evening.seat(
                replace(someone_here(context, self._evening.plan, name), junior=seat.junior), self._badge
            )
            return
        if seat.name == context.settings.values.name:
            adopt_name(context, name, same_person=True)
        else:
            context.household.rename(seat.name, name)
            context.settings.save()
        self._evening.seat(replace(seat, name=name), self._badge)


class NameAndCodeSheet(Sheet):
    def __init__(self, context: AppContext, evening: Evening) -> None:
        look = context.look
        super().__init__(look, tr("Name and code"))
        self._evening, self._settings = evening, context.settings
        self.name, self.code = (
            Field(MAX_NAME_LENGTH, evening.plan.name),
            Field(CODE_LENGTH, evening.plan.code),
        )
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
        name, settings = one_line(self.name.text()) or self._evening.plan.name, self._settings.values
        if name != self._evening.plan.name:  # otherwise it goes on following the host's own name
            settings.table_name = name
        settings.table_code = one_line(self.code.text())
        self._settings.save()
        self._evening.change_plan(name=name, code=settings.table_code)
