"""An owner's choice of which card to turn up. It is asked for even when only one card matches."""

from collections.abc import Callable

from probe_desktop.game.cards import Place
from probe_desktop.game.moves import Expose
from probe_desktop.game.view import Hand
from probe_desktop.ui.board.board import Board


class Choosing:
    """`awaited` gives the hand while its choice can be made from this screen."""

    def __init__(
        self,
        board: Board,
        awaited: Callable[[], Hand | None],
        expose: Callable[[Expose], None],
        moved: Callable[[], None],
    ) -> None:
        self._board, self._awaited, self._expose = board, awaited, expose
        self.cursor: Place | None = None
        self._moved = moved
        board.card_hovered.connect(self._hovered)
        board.card_clicked.connect(self._clicked)

    @property
    def hand(self) -> Hand | None:
        return self._awaited()

    def refresh(self) -> None:
        if self.hand is None or self.cursor not in self.hand.choices:
            self._point_at(self.hand.choices[0] if self.hand else None)

    def step(self, step: int) -> None:
        if self.hand and self.cursor:
            choices = self.hand.choices
            self._point_at(choices[(choices.index(self.cursor) + step) % len(choices)])

    def confirm(self) -> bool:
        if self.hand is None or self.cursor is None:
            return False
        self._clicked(self.hand.player, *self.cursor)
        return True

    def _point_at(self, place: Place | None) -> None:
        self.cursor = place
        for views in self._board.racks:
            for view in views:
                view.point_at(None)
        if self.hand and place:
            self._board.racks[self.hand.player][place.rack].point_at(place.slot)

    def _hovered(self, owner: int, rack: int, slot: int) -> None:
        if self.hand and owner == self.hand.player and Place(rack, slot) in self.hand.choices:
            self._point_at(Place(rack, slot))
            self._moved()

    def _clicked(self, owner: int, rack: int, slot: int) -> None:
        if self.hand and owner == self.hand.player and Place(rack, slot) in self.hand.choices:
            self._expose(Expose(owner, slot, rack))
