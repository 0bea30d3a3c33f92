"""What a word means, wherever a word is shown."""

import html
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QFontMetricsF, QPaintEvent

from probe_desktop.errors import ProbeError
from probe_desktop.game.cards import BLANK
from probe_desktop.storage.header import Header
from probe_desktop.storage.records import Record
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import smooth_painter, write
from probe_desktop.ui.kit.art.pictures import draw_picture
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.face import FaceDisc
from probe_desktop.ui.kit.controls.layout import Frame, centred, column, row
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import explain, tr

_PICTURE_UNITS = 40  # at most: a picture is no taller than its label
_GAP_UNITS = 8
_ROW_UNITS = 30


class MeaningLabel(Label):
    """Empty until the meaning is found, it says `missing` if there is none. A picture leads it."""

    changed = Signal(str)

    def __init__(
        self, context: AppContext, header: Header, role: str, *, wrap: bool = False, missing: str = ""
    ) -> None:
        """Without `wrap` it keeps to one centred line, and its tooltip has the whole text."""
        super().__init__(role=role, centre=not wrap, wrap=wrap, elide=not wrap)
        self._runtime, self._header, self._missing, self._word = context.runtime, header, missing, ""
        self._look = context.look
        self.emoji: str | None = None

    def look_up(self, cards: str) -> None:
        """Nothing for an empty string."""
        self._word = word = cards.strip(BLANK)
        self._show("")
        if word:
            self._runtime.in_background(
                partial(meaning_and_picture, self._header, word), partial(self._done, word), self
            )

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.emoji:
            super().paintEvent(event)
            return
        side, room = min(self.height(), self._look.px(_PICTURE_UNITS)), QRectF(self.rect())
        if self.wordWrap():
            super().paintEvent(event)
        with smooth_painter(self) as painter:
            if not self.wordWrap():  # the picture and the line are centred together
                indent = side + self._look.px(_GAP_UNITS)
                spare = room.width() - indent - QFontMetricsF(self.font()).horizontalAdvance(self.text())
                room.adjust(max(0, spare / 2 - 1), 0, -max(0, spare / 2 - 1), 0)
                colour = self.palette().color(self.foregroundRole())
                write(painter, room.adjusted(indent, 0, 0, 0), self.text(), self.font(), colour)
            draw_picture(painter, self.emoji, QRectF(room.left(), 0, side, room.height()))

    def _done(self, word: str, search: "Future[tuple[str, str | None]]") -> None:
        if word == self._word:
            try:
                meaning, emoji = search.result()
            except ProbeError as error:
                self._show(explain(error))
            else:
                self._show(meaning or self._missing, emoji)

    def _show(self, text: str, emoji: str | None = None) -> None:
        self.emoji = emoji
        indent = _PICTURE_UNITS + _GAP_UNITS if emoji and self.wordWrap() else 0
        self.setContentsMargins(self._look.px(indent) if indent else 0, 0, 0, 0)
        self.setText(text)
        if not self.wordWrap():
            self.setToolTip(text and f"<p>{html.escape(text)}</p>")
        self.changed.emit(text)


def meaning_and_picture(header: Header, word: str) -> tuple[str, str | None]:
    return header.explain(word), header.picture(word)


class MeaningsSheet(Sheet):
    """Every word of a finished game."""

    def __init__(self, context: AppContext, record: Record) -> None:
        super().__init__(context.look, tr("Meanings"))
        look, lines = context.look, column(context.look, gap=10)
        self._labels: list[tuple[str, MeaningLabel]] = []
        for emblem, words in zip(record.header.emblems, record.game.public.words, strict=True):
            for word in (laid.cards.strip(BLANK) for laid in words):
                label = MeaningLabel(context, record.header, "", wrap=True, missing=tr("No meaning found."))
                label.setMinimumHeight(look.px(_ROW_UNITS))
                label.changed.connect(self._describe)
                self._labels.append((word, label))
                name = row(look, FaceDisc(look, emblem, 28), (Label(word, "prompt", elide=True), 1), gap=8)
                lines.add(row(look, Frame(look, name, width=230), (label, 1), gap=12))
        self.first_focus = self.closing_button(tr("Close"), role="primary")
        self.lay_out(lines, centred(look, self.first_focus), width=1040)
        for word, label in self._labels:
            label.look_up(word)

    def _describe(self) -> None:
        """A screen reader speaks a change in the description of what has the focus."""
        if all(label.text() for _, label in self._labels):
            whole = " ".join(f"{word}: {label.text().rstrip('.')}." for word, label in self._labels)
            self.first_focus.setAccessibleDescription(whole)
