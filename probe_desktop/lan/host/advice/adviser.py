"""Advises one seat. It hears what that seat hears, and never sees the table."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject

from probe_desktop.game.events import Event
from probe_desktop.game.view import Phase, SeatView
from probe_desktop.lan.host.advice import answers
from probe_desktop.lan.host.advice.options import kit_for, options_in
from probe_desktop.lan.protocol.advice import Check, Coach, Options, Query, Suggest
from probe_desktop.qt_runtime import QtRuntime
from probe_desktop.storage.header import Header
from probe_desktop.table.runtime import Runtime
from probe_desktop.table.seat import Message, Refused, Update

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
    def __init__(self, header: Header, workers: Workers, send: Send) -> None:
        self._header, self._referee, self._send = header, header.referee(), send
        self._quick, self._slow = _Lane(workers.quick, send), _Lane(workers.slow, send)
        self._history: list[Event] = []
        self._update: Update | None = None
        self._options = Options()
        send(kit_for(header))

    def follow(self, update: Update) -> None:
        self._history += update.events
        self._update, self._options = update, options_in(update, self._header)
        self._send(self._options)
        if update.public.phase is Phase.OVER:
            self._quick.run(partial(answers.explain, update.public, self._header))

    def answer(self, query: Query) -> None:
        referee, update = self._referee, self._update
        match query:
            case Check() if self._options.lay:
                lane = self._slow if query.thorough else self._quick
                lane.run(partial(answers.check, query, referee, self._header))
            case Suggest() if self._options.lay:
                self._slow.run(partial(answers.suggest, referee))
            case Coach() if self._options.hint and update:
                hand = update.hands[0]
                view = SeatView(update.public, hand, tuple(self._history))
                self._slow.run(partial(answers.coach, view, update.open_racks(hand.player), referee))
            case _:
                self._send(Refused("no_advice", "That advice is not on offer now."))

    def leave(self) -> None:
        self._quick.close()
        self._slow.close()


class _Lane:
    """One job at a time, and only the latest waits behind it, so that no guest can build up a queue."""

    def __init__(self, runtime: Runtime, send: Send) -> None:
        self._runtime, self._send = runtime, send
        self._waiting: Job | None = None
        self._busy = self._closed = False

    def run(self, job: Job) -> None:
        if self._busy:
            self._waiting = job
        else:
            self._busy = True
            self._runtime.in_background(lambda: None if self._closed else job(), self._done)

    def close(self) -> None:
        self._closed = True

    def _done(self, finished: "Future[Message | None]") -> None:
        waiting, self._waiting, self._busy = self._waiting, None, False
        if waiting:
            self.run(waiting)
        if not self._closed and (answer := finished.result()):
            self._send(answer)
