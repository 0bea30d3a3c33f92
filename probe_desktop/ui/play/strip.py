"""The strip above a game: the news of the room, the turn timer, and whatever the room adds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QDeadlineTimer, QTimer, Signal

from probe_desktop.ui.kit.controls.basic import Button, ButtonSpec, Label
from probe_desktop.ui.kit.controls.layout import Frame, row
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look

_HURRY_SECONDS = 10
_TICK_MS = 250


@dataclass(frozen=True)
class News:
    """`urgent` news says what holds the game up, and is read out."""

    text: str = ""
    actions: Sequence[ButtonSpec] = ()
    urgent: bool = False


class Strip(Frame):
    ticked = Signal(str, bool)  # the clock's text, and whether time is short

    def __init__(self, look: Look) -> None:
        line = row(look, margin=3, gap=12)
        super().__init__(look, line, height=40, role="strip")
        self.message = Label(role="caption", elide=True)
        self._actions = row(look, gap=6)
        self._offered: list[str] = []
        self.is_pressing = False  # it holds something to answer or to press
        self.clock = Label(role="prompt")
        self._deadline = QDeadlineTimer()
        self._ticker = QTimer(self)
        self._ticker.setInterval(_TICK_MS)
        self._ticker.timeout.connect(self._show_time)
        self.additions = row(look, gap=6)
        line.add(Label(), (self.message, 1), self._actions, self.clock, self.additions, Label())

    def tell(self, news: News) -> None:
        self.is_pressing = news.urgent or bool(news.actions)
        if (offered := [news.text, *(name for name, _ in news.actions)]) != self._offered:
            self._offered = offered
            self.message.tell(news.text, "accent" if news.urgent else "plain")
            announce(self, news.text if news.urgent else "")
            self._actions.clear()
            self._actions.add(*(Button(name, action, "small") for name, action in news.actions))

    def count_down(self, seconds_left: float | None) -> None:
        if seconds_left is None:
            self._ticker.stop()
            self.clock.clear()
            self.ticked.emit("", False)
        else:
            self._deadline.setRemainingTime(round(seconds_left * 1000))
            self._ticker.start()
            self._show_time()

    def _show_time(self) -> None:
        seconds = math.ceil(self._deadline.remainingTime() / 1000)
        text = tr("{seconds} s", seconds=seconds)
        if seconds == _HURRY_SECONDS and text != self.clock.text():
            announce(self, tr("{seconds} seconds left.", seconds=seconds))
        self.clock.tell(text, "bad" if seconds <= _HURRY_SECONDS else "")
        self.ticked.emit(text, seconds <= _HURRY_SECONDS)
