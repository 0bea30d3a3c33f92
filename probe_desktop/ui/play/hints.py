"""The coach at the table: on request the best move and why, and for a junior some glowing keys."""

from concurrent.futures import Future
from functools import partial
from typing import TYPE_CHECKING

from probe_desktop.computer.junior_help import Glow, glow
from probe_desktop.game.moves import Ask
from probe_desktop.game.view import Phase, SeatView
from probe_desktop.story.hints import advice_of, bare_advice
from probe_desktop.table.seat import Seat, Update, UseHint
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.play.controls import TableControls
from probe_desktop.ui.play.presenter import Presenter

if TYPE_CHECKING:
    from probe_desktop.computer.coach import Hint


class Hints:
    """Unless they are `unlimited`, only a junior has any. The table records each, and counts a junior's."""

    def __init__(
        self,
        context: AppContext,
        seat: Seat,
        button: Button,
        controls: TableControls,
        presenter: Presenter,
        *,
        unlimited: bool,
    ) -> None:
        self._context, self._seat, self._button = context, seat, button
        self._controls, self._presenter, self._unlimited = controls, presenter, unlimited
        self._paid_for = -1  # the view's number: the same hint again is free
        self._lit = -1
        presenter.changed.connect(self._show_state)

    def ask(self) -> None:
        from probe_desktop.computer.coach import hint

        update = self._presenter.settled
        if update is None or self._controls.asking.target is None or not self._on_offer(update):
            return
        asker, header = update.public.turn, self._seat.header
        view = self._view(update)
        others_look = bool(self._presenter.state and self._presenter.state.shared)
        open_racks = [] if others_look else update.open_racks(asker)

        def show(found: "Future[Hint | None]") -> None:
            state = self._presenter.state
            if state and state.asking == update.public and (best := found.result()):
                self._pay(update)
                move = best.move
                bare = bare_advice(move, header.names) if others_look and isinstance(move, Ask) else None
                card = move.card if isinstance(move, Ask) else None
                self._controls.suggest(
                    move.target,
                    card,
                    bare or advice_of(best, header.names, junior=header.rules.is_junior(asker)),
                )

        self._context.runtime.in_background(
            lambda: hint(view, open_racks, header.referee(), header.habits), show, owner=self._controls
        )

    def _light_the_keys(self, update: Update) -> None:
        def show(found: "Future[Glow | None]") -> None:
            state = self._presenter.state
            if state and state.asking == update.public and (lit := found.result()):
                self._controls.light(lit)

        if self._lit != update.public.number:
            self._lit = update.public.number
            job = partial(glow, self._view(update), self._seat.header.referee())
            self._context.runtime.in_background(job, show, owner=self._controls)

    def _view(self, update: Update) -> SeatView:
        hand = next(hand for hand in update.hands if hand.player == update.public.turn)
        return SeatView(update.public, hand, tuple(self._presenter.history))

    def _on_offer(self, update: Update) -> bool:
        left = dict(update.hints_left or ()).get(update.public.turn)
        return self._unlimited or bool(left) or self._paid_for == update.public.number

    def _pay(self, update: Update) -> None:
        if self._paid_for != update.public.number:
            self._paid_for = update.public.number
            self._seat.send(UseHint(update.public.turn, free=self._unlimited))

    def _show_state(self) -> None:
        if not (self._presenter.state and self._presenter.state.asking):
            self._lit = -1  # a pause or a buzz puts the keys out
        if (update := self._presenter.settled) is None:
            return
        public = update.public
        if self._controls.asking.target is not None and public.rules.is_junior(public.turn):
            self._light_the_keys(update)
        ours = public.turn in self._seat.players and public.phase not in (Phase.LAY, Phase.OVER)
        held_up = update.paused or update.floor is not None
        self._button.setEnabled(ours and not held_up and self._on_offer(update))
        if update.hints_left and not self._unlimited:
            _, left = min(update.hints_left, key=lambda item: (item[0] - public.turn) % len(public.players))
            self._button.retitle(tr("Hint · {count} left · F5", count=left))
