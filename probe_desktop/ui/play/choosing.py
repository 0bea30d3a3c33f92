"""An owner's choice of which card to turn up. It is asked for even when only one card matches."""

from collections.abc import Callable

from probe_desktop.game.cards import Place
from probe_desktop.game.moves import Expose
from probe_desktop.game.view import Hand
from probe_desktop.ui.speech import announce
from probe_desktop.ui.widgets.board import Board


class Choosing:
    def __init__(self, board: Board, expose: Callable[[Expose], None]) -> None:
        self._board, self._expose = board, expose
        self.hand: Hand | None = None  # while a choice is awaited from this screen
        self._cursor = 0
        board.card_clicked.connect(self._clicked)

    def show(self, hand: Hand | None) -> None:
        if hand != self.hand:
            self.hand, self._cursor = hand, 0
            self.step(0)

    def step(self, step: int) -> None:
        for views in self._board.racks:
            for view in views:
                view.point_at(None)
        if self.hand:
            self._cursor = (self._cursor + step) % len(self.hand.choices)
            place = self.hand.choices[self._cursor]
            view = self._board.racks[self.hand.player][place.rack]
            view.point_at(place.slot)
            announce(view, view.rack.describe(view.rack.rows[place.slot - 1]))

    def confirm(self) -> bool:
        if self.hand is None:
            return False
        self._clicked(self.hand.player, *self.hand.choices[self._cursor])
        return True

    def _clicked(self, owner: int, rack: int, slot: int) -> None:
        if self.hand and owner == self.hand.player and Place(rack, slot) in self.hand.choices:
            self._expose(Expose(owner, slot, rack))
