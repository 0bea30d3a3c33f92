"""The strip above a game on the network: news of the connection, the turn timer, and the chat."""

import math
from collections.abc import Callable, Sequence

from PySide6.QtCore import QDeadlineTimer, QTimer

from probe_desktop.ui.speech import announce
from probe_desktop.ui.text import tr
from probe_desktop.ui.theme.look import Look
from probe_desktop.ui.widgets.controls import Action, Button, Label
from probe_desktop.ui.widgets.layout import Frame, row

_HURRY_SECONDS = 10


class RoomBar(Frame):
    def __init__(self, look: Look, open_chat: Callable[[], None]) -> None:
        line = row(look, margin=3, gap=12)
        super().__init__(look, line, height=40, role="strip")
        self.message = Label(role="caption", elide=True)
        self._actions = row(look, gap=6)
        self._offered: list[str] = []
        self.clock = Label(role="prompt")
        self._deadline = QDeadlineTimer()
        self._ticker = QTimer(self, interval=250)
        self._ticker.timeout.connect(self._show_time)
        chat = Button(tr("Chat and seats · F4"), open_chat, "small")
        line.add(Label(), (self.message, 1), self._actions, self.clock, chat, Label())

    def tell(self, text: str, tone: str = "", actions: Sequence[Action] = ()) -> None:
        if (offered := [text, *(name for name, _ in actions)]) != self._offered:
            self._offered = offered
            self.message.tell(text, tone)
            announce(self, text if tone == "accent" else "")
            self._actions.clear()
            self._actions.add(*(Button(name, action, "small") for name, action in actions))

    def count_down(self, seconds_left: float | None) -> None:
        if seconds_left is None:
            self._ticker.stop()
            self.clock.clear()
        else:
            self._deadline.setRemainingTime(round(seconds_left * 1000))
            self._ticker.start()
            self._show_time()

    def _show_time(self) -> None:
        seconds = math.ceil(self._deadline.remainingTime() / 1000)
        self.clock.tell(tr("{seconds} s", seconds=seconds), "bad" if seconds <= _HURRY_SECONDS else "")
