"""Dialogs of a shared screen, which ask which of its people is meant."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent

from probe_desktop.game.rules import MAX_PLAYERS
from probe_desktop.game.view import Hand
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.board.tray import Tray
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.face import FaceDisc
from probe_desktop.ui.kit.controls.layout import Box, centred, column, row
from probe_desktop.ui.kit.key_presses import digit_pressed
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.speech import announce, spelled
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look


class _PeopleSheet(Sheet):
    """Each person's button also answers to the digit of their row at the table."""

    def __init__(self, look: Look, title: str, models: TableModels, players: Sequence[int]) -> None:
        super().__init__(look, title)
        self.buttons: dict[int, Button] = {}
        self.rows: list[Box] = []
        self._by_digit: dict[int | None, Button] = {}
        for digit, seated in enumerate(models.scores.rows, 1):
            if seated.player in players:
                button = self.buttons[seated.player] = self._by_digit[digit] = Button(seated.name)
                self.rows.append(
                    row(look, FaceDisc(look, seated.emblem), (button, 1), Label(str(digit), "caption"))
                )

    def button_for(self, event: QKeyEvent) -> Button | None:
        return self._by_digit.get(digit_pressed(event))


class WhoSheet(_PeopleSheet):
    pauses_play = False

    def __init__(
        self, look: Look, models: TableModels, players: Sequence[int], chosen: Callable[[int], None]
    ) -> None:
        super().__init__(look, tr("Who buzzed?"), models, players)
        for player, button in self.buttons.items():
            button.clicked.connect(lambda _checked=False, player=player: chosen(player))
        self.lay_out(*self.rows, centred(look, Button(tr("Nobody"), self.reject, "quiet")))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if button := self.button_for(event):
            button.click()
        else:
            super().keyPressEvent(event)


class PeekSheet(_PeopleSheet):
    """A word shows only while its owner's button or digit is held down."""

    veil = 1.0

    def __init__(self, look: Look, models: TableModels, hands: Sequence[Hand]) -> None:
        super().__init__(look, tr("Everyone else, look away"), models, [hand.player for hand in hands])
        self._badges = models.header.badges
        self.trays = [Tray(look, 0, 640) for _ in range(models.header.rules.racks_each)]
        for hand in hands:
            self.buttons[hand.player].pressed.connect(partial(self._show, hand))
            self.buttons[hand.player].released.connect(self._hide)
            self.buttons[hand.player].setAutoDefault(False)
        columns = [self.rows[:3], self.rows[3:]] if len(self.rows) == MAX_PLAYERS else [self.rows]
        self.lay_out(
            Label(
                tr("Hold down your name, or its number, to see your word."), "note", centre=True, wrap=True
            ),
            *(centred(look, tray) for tray in self.trays),
            row(look, *((column(look, *part), 1) for part in columns), gap=28),
            centred(look, self.closing_button(tr("Back to the table"), role="primary")),
            width=700 if len(columns) == 1 else 860,
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if button := self.button_for(event):
            button.pressed.emit()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if not event.isAutoRepeat():
            self._hide()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowDeactivate:  # the key's release will go to another window
            self._hide()
        return super().event(event)

    def _show(self, hand: Hand) -> None:
        for tray, cards in zip(self.trays, hand.racks, strict=True):
            tray.rack.badge = self._badges[hand.player]
            tray.rack.show_cards(cards)
        announce(self, "; ".join(map(spelled, hand.racks)))

    def _hide(self) -> None:
        for tray in self.trays:
            tray.rack.show_cards("")
