"""The host's panel for letting others join: closed at first, then the QR code and the chat."""

from collections.abc import Callable

from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.lobby.chat import ChatPanel
from probe_desktop.ui.lobby.join_code import JoinCode, WayIn

_CODE_SIZE = 264


class Invitation(Frame):
    def __init__(
        self,
        context: AppContext,
        way_in: WayIn,
        chat: ChatPanel,
        set_open: Callable[[bool], None],
        name_and_code: Callable[[], None],
        keep_the_door: Callable[[], None],
    ) -> None:
        look = context.look
        halves = column(look, margin=16)
        super().__init__(look, halves, role="panel")
        self._way_in = way_in
        self._open_button = Button(tr("Let others join"), lambda: set_open(True), large=True)
        why = tr(
            "Anyone on this Wi-Fi can then sit down with a phone or a computer, where nobody sees their word."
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
        self._naming = Button(tr("Name and code…"), name_and_code, "small")
        self._closing = Button(tr("Close to others"), lambda: set_open(False), "small")
        door = Button(tr("Newcomers and chat…"), keep_the_door, "small")
        buttons = column(look, row(look, (self._naming, 1), (self._closing, 1), gap=6), door, gap=6)
        details = column(look, JoinCode(context, way_in, _CODE_SIZE), (chat, 1), (STRETCH, 0), buttons, gap=6)
        self._closed, self._open = Frame(look, offer), Frame(look, details)
        halves.add(self._closed, self._open)
        self._open.hide()
        way_in.changed.connect(self._follow)

    def _follow(self) -> None:
        is_open = bool(self._way_in.addresses)
        coming, going = (self._open, self._closed) if is_open else (self._closed, self._open)
        had_focus = going.isAncestorOf(self.window().focusWidget() or self)
        going.hide()
        coming.show()
        if had_focus:
            (self._naming if is_open else self._open_button).setFocus()
