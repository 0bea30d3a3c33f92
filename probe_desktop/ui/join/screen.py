"""Finding a table and sitting down at it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLineEdit

from probe_desktop.errors import ProbeError
from probe_desktop.lan.addresses import Address, bound_address, parse_address
from probe_desktop.lan.discovery import Finder, Listing
from probe_desktop.lan.guest.client import GuestClient, Visit
from probe_desktop.ui.join.reasons import advice, reason_for
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.kit.controls.scroller import Scroller
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.lists.widget_list import WidgetList
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.sheets.question import QuestionSheet
from probe_desktop.ui.kit.text import listed, tr
from probe_desktop.ui.settings.own_name import ask_name

_ADVICE_AFTER_MS = 4000


def _notes_on(listing: Listing) -> str:
    return listed(
        tr("Playing") if listing.playing else tr("Waiting to start"),
        tr("Open seats: {count}", count=listing.open_seats),
        tr("Needs a code") * listing.needs_code,
    )


class TablesModel(RowsModel[Listing]):
    def describe(self, item: Listing) -> str:
        return f"{item.name}: {_notes_on(item)}"


class JoinScreen(Screen):
    """It joins under the person's own name, unless it is given another."""

    admitted = Signal(GuestClient)
    closed = Signal()

    def __init__(self, context: AppContext, name: str = "") -> None:
        super().__init__()
        self._context, self._bind = context, bound_address()
        self._guest: GuestClient | None = None
        self._finder = Finder(self._bind, self)
        self._finder.changed.connect(self._list_tables)
        self._patience = QTimer(self)
        self._patience.setSingleShot(True)
        self._patience.setInterval(_ADVICE_AFTER_MS)
        self._patience.timeout.connect(self._list_tables)
        self._patience.start()

        look = context.look
        self.name = Label(name or context.settings.values.name, "prompt")
        rename = Button(tr("Change"), partial(ask_name, context, self._use_own_name), "small")
        rename.setAccessibleDescription(tr("Your name"))
        self.address = QLineEdit(context.settings.values.last_address)
        self.address.setPlaceholderText(tr("Or type the address on the host’s screen"))
        self.address.setAccessibleName(tr("Address"))
        self.address.returnPressed.connect(self.join_typed)
        self.tables = TablesModel([], self)
        self._none_found = Label(role="note", wrap=True)
        nearby = WidgetList(look, self.tables, self._table_row, tr("Tables nearby"))
        self.status = Label(role="note", wrap=True)
        typed = row(
            look,
            (self.address, 1),
            Button(tr("Watch"), partial(self.join_typed, watch=True)),
            Button(tr("Connect"), self.join_typed),
        )
        body = column(
            look,
            Label(tr("Tables nearby"), "heading"),
            (Scroller(column(look, nearby, self._none_found, STRETCH)), 1),
            typed,
            margin=20,
            gap=12,
        )
        page = column(
            look,
            row(
                look,
                (Label(tr("Join a table"), "title"), 1),
                Label(tr("Your name"), "caption"),
                self.name,
                rename,
            ),
            (panel(look, body), 1),
            Frame(
                look,
                row(look, Button(tr("Back"), self.go_back, large=True), (self.status, 1), gap=20),
                height=90,
            ),
            gap=14,
        )
        self.setLayout(
            column(look, STRETCH, centred(look, Frame(look, page, width=900, height=620)), STRETCH)
        )
        self._list_tables()

    def take_focus(self) -> None:
        self.address.setFocus()

    def go_back(self) -> None:
        self.closed.emit()

    def shut(self) -> None:
        self._finder.close()
        self._hang_up()

    def join_typed(self, *, watch: bool = False, code: str = "") -> None:
        try:
            address = parse_address(self.address.text())
        except ProbeError:
            self.status.tell(tr("That is not an address. One looks like 192.168.1.20:19640."), "bad")
            return
        self._context.settings.values.last_address = str(address)
        self._context.settings.save()
        self._join([address], None, watch=watch, code=code)

    def _use_own_name(self) -> None:
        self.name.setText(self._context.settings.values.name)

    def _list_tables(self) -> None:
        self.tables.update_to(self._finder.tables)
        waited = not self._patience.isActive()
        self._none_found.setText(
            f"{tr('No table found yet.')} {advice()}" if waited else tr("Looking for tables…")
        )
        self._none_found.setVisible(not self.tables.rows)

    def _table_row(self, listing: Listing) -> Frame:
        look, join = self._context.look, partial(self._join, listing.addresses, listing.table)
        texts = column(
            look,
            Label(listing.name, "prompt", elide=True),
            Label(_notes_on(listing), "small", elide=True),
            gap=0,
        )
        sit = Button(tr("Join"), join, "primary")
        sit.setAccessibleDescription(listing.name)
        return Frame(
            look,
            row(look, Label(), (texts, 1), Button(tr("Watch"), partial(join, watch=True)), sit, margin=10),
            height=68,
            role="well",
        )

    def _join(
        self, addresses: Sequence[Address], table: str | None, *, watch: bool = False, code: str = ""
    ) -> None:
        name, person = self.name.text(), self._context.household.key_of(self.name.text())
        self._visit(
            Visit(
                addresses,
                name,
                table,
                code,
                watch,
                animates=True,
                bind=self._bind,
                person=person,
                face=self._context.face_of(name),
            )
        )

    def _visit(self, visit: Visit) -> None:
        self._hang_up()
        self.status.tell(tr("Connecting…"))
        self._guest = GuestClient(visit, self._context.data_folder)
        self._guest.setParent(self)
        self._guest.admitted.connect(self._hand_over)
        self._guest.ended.connect(partial(self._refused, visit))

    def _hand_over(self) -> None:
        guest, self._guest = self._guest, None
        if guest:
            guest.ended.disconnect()
            self.admitted.emit(guest)

    def _refused(self, visit: Visit, code: str, reason: str) -> None:
        self.status.tell("" if code == "code_needed" else reason_for(code, reason), "bad")
        if code in ("code_needed", "code", "slow_down"):
            question = self.status.text() or tr("What is the table’s code?")
            self._context.sheets.open(
                QuestionSheet(
                    self._context.look, question, "", lambda given: self._visit(replace(visit, code=given))
                )
            )

    def _hang_up(self) -> None:
        if self._guest:
            self._guest.close()
            self._guest.deleteLater()
            self._guest = None
