"""Finding a table and sitting down at it."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QLineEdit

from probe_desktop.errors import ProbeError
from probe_desktop.lan.addresses import Address, bound_address, parse_address
from probe_desktop.lan.discovery import Finder, Listing
from probe_desktop.lan.guest import Guest, Visit
from probe_desktop.lan.messages import one_line
from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.ui.dialogs.question import QuestionSheet
from probe_desktop.ui.lan.names import own_name
from probe_desktop.ui.lan.reasons import advice, reason_for
from probe_desktop.ui.screens.screen import Screen
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import tr
from probe_desktop.ui.widgets.controls import Button, Label
from probe_desktop.ui.widgets.layout import STRETCH, Frame, centred, column, panel, row
from probe_desktop.ui.widgets.scroller import Scroller

_ADVICE_AFTER_MS = 4000


class JoinScreen(Screen):
    admitted = Signal(Guest)
    closed = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._bind = shell, bound_address()
        self._guest: Guest | None = None
        self._finder = Finder(self._bind, self)
        self._finder.changed.connect(self._list_tables)
        self._patience = QTimer(self, singleShot=True, interval=_ADVICE_AFTER_MS)
        self._patience.timeout.connect(self._list_tables)
        self._patience.start()

        look = shell.look
        self.name = QLineEdit(own_name(shell.settings), maxLength=MAX_NAME_LENGTH)
        self.name.setAccessibleName(tr("Your name"))
        self.address = QLineEdit(
            shell.settings.values.last_address, placeholderText=tr("Or type the address on the host’s screen")
        )
        self.address.setAccessibleName(tr("Address"))
        self.address.returnPressed.connect(self.join_typed)
        self._tables = column(look, gap=8)
        self.status = Label(role="note", wrap=True)
        typed = row(
            look,
            (self.address, 1),
            Button(tr("Watch"), partial(self.join_typed, watch=True)),
            Button(tr("Connect"), self.join_typed),
        )
        body = column(
            look, Label(tr("Tables nearby"), "heading"), (Scroller(self._tables), 1), typed, margin=20, gap=12
        )
        page = column(
            look,
            row(
                look,
                (Label(tr("Join a table"), "title"), 1),
                Label(tr("Your name"), "caption"),
                Frame(look, row(look, self.name), width=260),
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
        self.name.setFocus()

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
        self._shell.settings.values.last_address = str(address)
        self._join([address], None, watch=watch, code=code)

    def _list_tables(self) -> None:
        self._tables.clear()
        self._tables.add(*map(self._table_row, self._finder.tables))
        if not self._finder.tables:
            waited = not self._patience.isActive()
            text = f"{tr('No table found yet.')} {advice()}" if waited else tr("Looking for tables…")
            self._tables.add(Label(text, "note", wrap=True))
        self._tables.add(STRETCH)

    def _table_row(self, listing: Listing) -> Frame:
        look, join = self._shell.look, partial(self._join, listing.addresses, listing.table)
        notes = [
            tr("Playing") if listing.playing else tr("Waiting to start"),
            tr("Open seats: {count}", count=listing.open_seats),
        ]
        notes += [tr("Needs a code")] * listing.needs_code
        texts = column(
            look,
            Label(listing.name, "prompt", elide=True),
            Label("  ·  ".join(notes), "small", elide=True),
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
        if not (name := one_line(self.name.text())):
            self.status.tell(tr("Type your name first."), "bad")
            self.name.setFocus()
            return
        self._shell.settings.values.name = name
        self._shell.settings.save()
        self._visit(Visit(addresses, name, table, code, watch, animates=True, bind=self._bind))

    def _visit(self, visit: Visit) -> None:
        self._hang_up()
        self.status.tell(tr("Connecting…"))
        self._guest = Guest(visit, self._shell.data_folder)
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
            self._shell.sheets.open(
                QuestionSheet(
                    self._shell.look, question, "", lambda given: self._visit(replace(visit, code=given))
                )
            )

    def _hang_up(self) -> None:
        if self._guest:
            self._guest.close()
            self._guest.deleteLater()
            self._guest = None
