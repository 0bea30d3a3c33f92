"""The host's panel for letting others join: closed at first, then the address and the chat."""

from collections.abc import Callable

from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.ui.lobby.chat import ChatPanel


class Invitation(Frame):
    def __init__(
        self, look: Look, chat: ChatPanel, set_open: Callable[[bool], None], name_and_code: Callable[[], None]
    ) -> None:
        halves = column(look, margin=20)
        super().__init__(look, halves, role="panel")
        self._open_button = Button(tr("Let others join"), lambda: set_open(True), large=True)
        why = tr(
            "Anyone on this network can then sit down at their own screen, where nobody sees their word."
        )
        offer = column(
            look,
            STRETCH,
            Label(tr("Playing on several screens?"), "heading", centre=True, wrap=True),
            Label(why, "note", centre=True, wrap=True),
            centred(look, self._open_button),
            STRETCH,
            gap=16,
        )
        self._how, self._addresses = (
            Label(role="note", centre=True, wrap=True),
            Label(role="prompt", centre=True),
        )
        self._addresses.tell("", "accent")
        self._how.setText(tr("Guests choose “Join a table”. If this one is not listed, they type:"))
        self._naming = Button(tr("Name and code…"), name_and_code, "small")
        buttons = row(
            look, (self._naming, 1), (Button(tr("Close to others"), lambda: set_open(False), "small"), 1)
        )
        details = column(
            look,
            Label(tr("Others can join"), "heading", centre=True, elide=True),
            self._how,
            self._addresses,
            buttons,
            (chat, 1),
        )
        self._closed, self._open = Frame(look, offer), Frame(look, details)
        halves.add(self._closed, self._open)
        self._open.hide()

    def show_addresses(self, lines: list[str]) -> None:
        """None are given while the table is closed."""
        coming, going = (self._open, self._closed) if lines else (self._closed, self._open)
        self._addresses.setText("\n".join(lines))
        self._naming.setAccessibleDescription(f"{self._how.text()} {', '.join(lines)}")
        had_focus = going.isAncestorOf(self.window().focusWidget() or self)
        going.hide()
        coming.show()
        if had_focus:
            (self._naming if lines else self._open_button).setFocus()
