"""The on-screen keys: the game's alphabet, and the blank."""

import math
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from probe_desktop.game.cards import BLANK, Alphabet
from probe_desktop.pictures import STAR
from probe_desktop.story.figures import signed
from probe_desktop.ui.kit.art.cards import draw_stock
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import (
    faded,
    fill_round,
    outline_round,
    smooth_painter,
    write,
    write_wrapped,
)
from probe_desktop.ui.kit.art.pictures import draw_picture
from probe_desktop.ui.kit.controls.basic import Button
from probe_desktop.ui.kit.controls.layout import column, row
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import HEAVY, Look

_GAP = 5


class Key(Button):
    """Out of the tab order, since typing is the keyboard's way to press one."""

    def __init__(self, look: Look, text: str, note: str = "", *, alarm: bool = False) -> None:
        super().__init__(text)
        self._look, self.note, self._alarm = look, note, alarm
        self.live = True
        self.struck = False
        self.selected = self.glows = False
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    def mark(self, *, struck: bool, selected: bool, glows: bool = False) -> None:
        if (struck, selected, glows) != (self.struck, self.selected, self.glows):
            self.struck, self.selected, self.glows = struck, selected, glows
            self.setAccessibleDescription(tr("already refused") if struck else tr("glowing") * glows)
            self.update()

    def set_note(self, note: str) -> None:
        if note != self.note:
            self.note = note
            self.setToolTip(note)
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(1, 1)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        palette, unit, face = self._look.palette, self._look.scale, QRectF(self.rect())
        with smooth_painter(self) as painter:
            if self.selected or (self.live and self.isEnabled() and not self.struck):
                colour, ink = self._colours()
                face = draw_stock(painter, face.adjusted(0, 2 * unit * self.isDown(), 0, 0), 9 * unit, colour)
            else:
                fill_round(painter, face, 9 * unit, palette.tray if self.struck else palette.panel)
                outline_round(painter, face, 9 * unit, palette.raised, 1)
                ink = palette.muted
            if self.glows and self.live:
                fill_round(painter, face, 9 * unit, faded(palette.accent, 0.45))
                outline_round(painter, face, 9 * unit, palette.accent, 4 * unit)
                draw_picture(
                    painter, STAR, QRectF(face.right() - 21 * unit, face.top(), 20 * unit, 20 * unit)
                )
            margin = face.width() * 0.08
            face.adjust(margin, 0, -margin, 0)
            if self.note and self._alarm:
                write_wrapped(
                    painter,
                    face.adjusted(0, face.height() * 0.42, 0, -3 * unit),
                    self.note,
                    self._look.font(12.5),
                    ink,
                )
                face.setHeight(face.height() * 0.5)
            elif self.note:
                write(painter, face.translated(0, 15 * unit), self.note, self._look.font(12.5), ink)
                face.translate(0, -9 * unit)
            width = write(painter, face, self.text(), self._look.font(20, HEAVY), ink)
            if self.struck:
                reach = QPointF(width / 2 + 6 * unit, -8 * unit)
                painter.setPen(
                    QPen(QColor(palette.bad), 2.5 * unit, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap)
                )
                painter.drawLine(face.center() - reach, face.center() + reach)

    def _colours(self) -> tuple[QColor, str]:
        palette = self._look.palette
        if self.selected:
            return QColor(palette.accent), palette.on_accent
        colour, ink = (palette.alarm, palette.on_alarm) if self._alarm else (palette.key, palette.ink)
        return QColor(colour).lighter(110 if self.underMouse() else 100), ink


class Keyboard(QWidget):
    pressed = Signal(str)

    def __init__(self, look: Look, alphabet: Alphabet) -> None:
        super().__init__()
        self.keys = {letter: Key(look, letter) for letter in alphabet.letters}
        letters = [(key, 1) for key in self.keys.values()]
        half = math.ceil(len(letters) / 2)
        rows = [row(look, *letters[:half], gap=_GAP), row(look, *letters[half:], gap=_GAP)]
        self.keys[BLANK] = Key(look, tr("Blank"))
        self.setLayout(row(look, (column(look, *rows, gap=_GAP), half), (self.keys[BLANK], 2), gap=_GAP))
        for card, key in self.keys.items():
            key.clicked.connect(partial(self._press, card))

    def set_live(self, live: bool) -> None:
        """In place of `setEnabled`, whose event for every key makes Orca drop what it was about to say."""
        for key in self.keys.values():
            if key.live != live:
                key.live = live
                key.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, not live)
                key.update()

    def show_blank_penalty(self, points: int) -> None:
        self.keys[BLANK].set_note(tr("{points} if “no”", points=signed(-points)) if points else "")

    def mark(self, struck: str, selected: str | None, glowing: str = "") -> None:
        for card, key in self.keys.items():
            key.mark(struck=card in struck, selected=card == selected, glows=card in glowing)

    def _press(self, card: str, _checked: bool = False) -> None:
        self.pressed.emit(card)
