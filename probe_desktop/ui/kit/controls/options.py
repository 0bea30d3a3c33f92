"""Controls for settings: a switch, a number, and one of a few."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QPoint, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QSizePolicy, QSpinBox, QWidget

from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import (
    CENTRE,
    LEFT,
    fill_round,
    inset,
    outline_round,
    smooth_painter,
    write_wrapped,
)
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import row
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import REGULAR, Look

Value = TypeVar("Value")


class Switch(QCheckBox):
    def __init__(self, look: Look, text: str) -> None:
        super().__init__(text)
        self._look = look
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(self._look.px(200), self._look.px(36))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        palette, unit, on = self._look.palette, self._look.scale, self.isChecked()
        track = QRectF(self.width() - 49 * unit, self.height() / 2 - 12 * unit, 46 * unit, 24 * unit)
        knob = inset(QRectF(track.left() + 22 * unit * on, track.top(), 24 * unit, 24 * unit), 4 * unit)
        with smooth_painter(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.4)
            label = QRectF(0, 0, track.left() - 8 * unit, self.height())
            write_wrapped(painter, label, self.text(), self._look.font(16, REGULAR), palette.text, LEFT)
            fill_round(painter, track, 12 * unit, palette.accent if on else palette.tray)
            fill_round(painter, knob, 8 * unit, palette.on_accent if on else palette.muted)
            if self.hasFocus():
                outline_round(painter, inset(track, -3 * unit), 14 * unit, palette.text, 2 * unit)


class Stepper(QWidget):
    def __init__(self, look: Look, text: str, lowest: int, highest: int, step: int = 1) -> None:
        super().__init__()
        self.number = QSpinBox()
        self.number.setMinimum(lowest)
        self.number.setMaximum(highest)
        self.number.setSingleStep(step)
        self.number.setAlignment(CENTRE)
        self.number.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.number.setAccessibleName(text)
        fewer = step_button("−", tr("Less: {option}", option=text))
        more = step_button("+", tr("More: {option}", option=text))
        fewer.clicked.connect(lambda: self.number.setValue(self.number.value() - step))
        more.clicked.connect(lambda: self.number.setValue(self.number.value() + step))
        self.setLayout(row(look, (Label(text, elide=True), 1), fewer, self.number, more, gap=4))


def step_button(symbol: str, name: str) -> Button:
    """Out of the tab order, since the field beside it takes the keyboard."""
    button = Button(symbol, role="step")
    button.setAccessibleName(name)
    button.setAutoRepeat(True)
    button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return button


class Choice(QWidget, Generic[Value]):
    """`chosen` is sent for the user's choices only."""

    chosen = Signal()

    def __init__(self, look: Look, options: Mapping[Value, str], subject: str = "") -> None:
        super().__init__()
        self.setAccessibleName(subject)
        self._group = QButtonGroup(self)
        self.buttons = {value: Button(text, role="choice") for value, text in options.items()}
        for button in self.buttons.values():
            button.setCheckable(True)
            button.setAutoExclusive(True)  # which a screen reader calls a radio button
            button.setAccessibleDescription(subject)
            self._group.addButton(button)
        self._group.buttonClicked.connect(self.chosen)
        self.setLayout(row(look, *self.buttons.values(), gap=4))

    @property
    def value(self) -> Value | None:
        return next((value for value, button in self.buttons.items() if button.isChecked()), None)

    def select(self, value: Value | None) -> None:
        self._group.setExclusive(False)
        for option, button in self.buttons.items():
            button.setChecked(option == value)
        self._group.setExclusive(True)
