"""All that the play screen knows, and what follows from it. Free of Qt."""

from dataclasses import dataclass

from probe_desktop.game.view import Hand, Phase, PublicView
from probe_desktop.table.seat import Update


@dataclass(frozen=True)
class PlayState:
    update: Update  # the last whose events have been shown
    badges: tuple[int, ...]
    shared: bool  # several people use this screen
    animating: bool = False  # a later update's events are being shown
    alone_with: int | None = None  # who lifted the curtain at a shared screen

    @property
    def secret_move(self) -> Hand | None:
        """The hand that must next lay a word or choose a card here, which others may not watch."""
        update = self.update
        if self.animating and update.public.phase is not Phase.LAY:
            return None
        hands = sorted(update.hands, key=lambda hand: self.badges[hand.player])
        laying = [hand for hand in hands if update.public.racks_to_lay(hand.player)]
        return next(iter(laying + [hand for hand in hands if hand.choices and update.chooses_by_hand]), None)

    @property
    def hand_on_show(self) -> Hand | None:
        """The one whose secrets this screen may show."""
        return next(
            (hand for hand in self.update.hands if not self.shared or hand.player == self.alone_with), None
        )

    @property
    def choosing(self) -> Hand | None:
        """The hand whose choice of a card can be made now."""
        hand = self.secret_move
        return (
            hand if hand and hand.choices and hand == self.hand_on_show and not self.update.paused else None
        )

    @property
    def asking(self) -> PublicView | None:
        """The view, while a question can be asked from this screen."""
        update, public = self.update, self.update.public
        ours = public.phase is Phase.ASK and any(hand.player == public.turn for hand in update.hands)
        return public if ours and not (self.animating or update.floor or update.paused) else None

    @property
    def seconds_left(self) -> float | None:
        """On the turn timer while it runs, or for an interrupt at another screen. Ours has a clock."""
        update, floor = self.update, self.update.floor
        if self.animating or update.paused:
            return None
        if floor and not floor.held:
            return None if floor.yours else floor.seconds_left or None
        return update.seconds_left


@dataclass(frozen=True)
class TablePage:
    pass


@dataclass(frozen=True)
class CurtainPage:
    player: int


@dataclass(frozen=True)
class LayPage:
    player: int
    rack: int


@dataclass(frozen=True)
class ResultsPage:
    pass


Page = TablePage | CurtainPage | LayPage | ResultsPage


def page_for(state: PlayState) -> Page:
    hand = state.secret_move
    if state.update.public.phase is Phase.OVER:
        return ResultsPage()
    if hand and hand != state.hand_on_show:
        return CurtainPage(hand.player)
    if hand and not hand.choices:
        return LayPage(hand.player, len(hand.racks))
    return TablePage()
