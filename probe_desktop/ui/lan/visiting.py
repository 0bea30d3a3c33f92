"""Sitting at someone else's table, in the window."""

from probe_desktop.lan.guest import Guest
from probe_desktop.lan.remote_seat import RemoteSeat
from probe_desktop.ui.dialogs.message import MessageSheet
from probe_desktop.ui.lan.reasons import reason_for
from probe_desktop.ui.lan.room_screen import RoomScreen
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import tr
from probe_desktop.ui.widgets.controls import Action


class VisitingScreen(RoomScreen):
    def __init__(self, shell: Shell, guest: Guest) -> None:
        super().__init__(shell, guest.say)
        self.guest = guest
        self._farewell = ""
        guest.setParent(self)
        guest.changed.connect(self._show_guest)
        guest.began.connect(self.sit)
        guest.chatted.connect(self.hear)
        guest.ended.connect(self._ended)
        self._show_guest()

    def sit(self, seat: RemoteSeat) -> None:
        self.play(seat, lambda: self.guest.record, rematch=None)

    def shut(self) -> None:
        super().shut()
        self.guest.close()

    def trouble(self) -> tuple[str, list[Action]] | None:
        if self._farewell:
            return self._farewell, [(tr("Home"), self.left.emit)]
        if not self.guest.connected:
            return tr("The host is out of reach. You will be reconnected as soon as it is back."), []
        return super().trouble()

    def _show_guest(self) -> None:
        trouble = self.trouble()
        self.lobby.note.setText(trouble[0] if trouble else tr("The host will start the game."))
        if self.guest.room:
            self.show_room(self.guest.room)
        self.refresh_bar()

    def _ended(self, code: str, reason: str) -> None:
        self._farewell = reason_for(code, reason)
        self.refresh_bar()
        if not (self.guest.seat and self.guest.seat.over):  # results stay on show
            shell, text = self.shell, self._farewell
            self.left.emit()
            shell.sheets.open(MessageSheet(shell.look, tr("You have left the table"), text))
