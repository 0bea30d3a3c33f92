"""Advises one seat. It hears what that seat hears, and never sees the table."""

import secrets
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject

from probe_desktop.game.moves import Interrupt
from probe_desktop.game.view import Phase, SeatView
from probe_desktop.lan.host.advice import answers
from probe_desktop.lan.protocol.advice import (
    Check,
    Checked,
    CheckGuess,
    Coach,
    Hinted,
    Query,
    ShowPictures,
    Suggest,
)
from probe_desktop.qt_runtime import QtRuntime
from probe_desktop.story.game import Storyteller
from probe_desktop.story.offers import Options, options_in
from probe_desktop.table.runtime import Runtime
from probe_desktop.table.seat import Draft, Message, Refused, Seat, Update, UseHint

Send = Callable[[Message], None]
Job = Callable[[], Message | None]


class Workers:
    """Apart from the table's worker, so that no move waits for advice, nor typing for someone's hint."""

    def __init__(self, parent: QObject) -> None:
        self.quick, self.slow = QtRuntime(parent), QtRuntime(parent)

    def close(self) -> None:
        self.quick.close()
        self.slow.close()


class Adviser:
    def __init__(self, seat: Seat, workers: Workers, send: Send) -> None:
        self._seat, self._header, self._send = seat, seat.header, send
        player = next(iter(seat.players), None)
        self._referee = self._header.referee(player)
        self._as_told = self._header.for_guests()  # no answer may name a word of the host's household
        self._open_referee = self._as_told.referee(player)
        self._quick, self._slow = _Lane(workers.quick, self._deliver), _Lane(workers.slow, self._deliver)
        self._teller = Storyteller(self._header)
        self._update: Update | None = None
        self._options = Options()
        self._draft, self._salt = "", secrets.token_hex()
        self._hint_paid_for = -1  # the view's number: the same hint again is free
        send(answers.equipment_for(self._header, player))

    @property
    def busy(self) -> bool:
        return self._quick.busy or self._slow.busy

    def follow(self, update: Update) -> None:
        paid = self._hint_paid_for == update.public.number
        self._update, self._options = update, options_in(update, self._header, hint_paid=paid)
        self._send(self._options)
        self._send(self._teller.tell(update))
        if self._options.ask and self._referee.junior:
            view = SeatView(update.public, update.hands[0], tuple(self._teller.history))
            self._quick.run(partial(answers.glowing, view, self._as_told))
        elif self._referee.junior and update.public.phase is Phase.LAY and not self._options.lay:
            self._quick.run(partial(answers.prepare_to_glow, self._as_told))
        if update.public.phase is Phase.OVER:
            self._quick.run(partial(answers.explain, update.public, self._header))

    def answer(self, query: Query) -> None:
        header, update = self._header, self._update
        nameable = [(stake.owner, stake.rack) for stake in self._options.interrupt]
        match query:
            case Check() if self._options.lay:
                lane = self._slow if query.thorough else self._quick
                lane.run(partial(answers.check, query, self._referee, self._open_referee, header, self._salt))
                self._draft = query.cards
                self._seat.send(Draft(self._seat.players[0], query.cards))
            case Suggest() if self._options.lay:
                self._slow.run(partial(answers.suggest, self._referee))
            case ShowPictures() if self._options.lay:
                self._slow.run(partial(answers.pictures, self._open_referee))
            case Coach() if self._options.hint and update:
                hand = update.hands[0]
                view = SeatView(update.public, hand, tuple(self._teller.history))
                self._slow.run(partial(answers.coach, view, update.open_racks(hand.player), self._as_told))
            case CheckGuess() if (query.target, query.rack) in nameable and update:
                move = Interrupt(update.hands[0].player, query.target, query.cards, query.rack)
                self._quick.run(
                    partial(answers.doubt, move, header, update.public, tuple(self._teller.history))
                )
            case _:
                self._send(Refused("no_advice", "That advice is not on offer now."))

    def leave(self) -> None:
        self._quick.close()
        self._slow.close()

    def _deliver(self, answer: Message) -> None:
        """A hint is recorded as it is given, so one that comes too late is not given."""
        if (
            isinstance(answer, Checked)
            and answer.padded
            and answer.cards == self._draft
            and self._options.lay
        ):
            self._seat.send(Draft(self._seat.players[0], answer.padded))
        if isinstance(answer, Hinted):
            if not (self._update and self._update.public.number == answer.number):
                return
            if self._hint_paid_for != answer.number:
                self._hint_paid_for = answer.number
                self._seat.send(UseHint(answer.move.player, free=self._header.table.hints))
        self._send(answer)


class _Lane:
    """One job at a time, and only the latest waits behind it, so that no guest can build up a queue."""

    def __init__(self, runtime: Runtime, send: Send) -> None:
        self._runtime, self._send = runtime, send
        self._waiting: Job | None = None
        self.busy = self._closed = False

    def run(self, job: Job) -> None:
        if self.busy:
            self._waiting = job
        else:
            self.busy = True
            self._runtime.in_background(lambda: None if self._closed else job(), self._done)

    def close(self) -> None:
        self._closed = True

    def _done(self, finished: "Future[Message | None]") -> None:
        waiting, self._waiting, self.busy = self._waiting, None, False
        if waiting:
            self.run(waiting)
        if not self._closed and (answer := finished.result()):
            self._send(answer)
