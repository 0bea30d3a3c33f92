"""Makes the moves that no person makes: draws, cards left to the game, and the computer players' moves."""

import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from random import Random
from typing import Protocol

from probe_desktop.computer.player import ComputerPlayer
from probe_desktop.game.moves import Draw, IllegalMove, Interrupt, Lay, Move, Pass
from probe_desktop.game.view import Phase
from probe_desktop.storage.records import Record
from probe_desktop.table.buzzer import Buzzer
from probe_desktop.table.pace import Pace
from probe_desktop.table.robots import Robots
from probe_desktop.table.runtime import Cancel, Runtime

_log = logging.getLogger(__name__)


class Script(ComputerPlayer, Protocol):
    """Takes the place of chance and of the computer players, for a lesson."""

    def draw(self, deck: Sequence[str]) -> str: ...


class Dealer:
    """It has at most one timer, set afresh at every change, so a stale one can never move."""

    def __init__(
        self,
        record: Record,
        runtime: Runtime,
        pace: Pace,
        random: Random,
        buzzer: Buzzer,
        play: Callable[[Move], None],
        script: Script | None,
    ) -> None:
        self._game = record.game
        self._runtime = runtime
        self._pace = pace
        self._random = random
        self._buzzer = buzzer
        self._play = play
        levels = {seat: p.computer for seat, p in enumerate(record.header.players) if p.computer is not None}
        self._robots = Robots(levels, record.header.referee(), runtime, random, script)
        self._draw: Callable[[Sequence[str]], str] = script.draw if script else random.choice
        self._thought_about = -1
        self._by_hand: set[int] = set()
        self._free_since: float | None = None
        self._card_seen_at: float | None = None
        self._cancel: Cancel | None = None

    def go(self, by_hand: set[int]) -> None:
        """People have seen everything, and nobody holds play. `by_hand` choose their own cards."""
        self._think()
        self._by_hand = by_hand
        if self._free_since is None:
            self._free_since = self._runtime.now()
        if self._card_seen_at is None:
            self._card_seen_at = self._free_since
        self._schedule()

    def wait(self) -> None:
        """Computer players think meanwhile, so that an animation hides their thinking time."""
        self._think()
        self.stop()

    def stop(self) -> None:
        self._free_since = None
        self._schedule()

    @property
    def computers(self) -> set[int]:
        return set(self._robots.levels)

    def set_level(self, player: int, level: str | None) -> None:
        """Let a computer player take over this player, or with None give them back."""
        if level:
            self._robots.levels[player] = level
        else:
            self._robots.levels.pop(player, None)
        self._thought_about = -1

    def move_for(self, player: int) -> None:
        """This person's time has run out."""
        view = self._game.view(player)

        def chosen(move: "Future[Move | None]") -> None:
            if self._game.public.racks[player] == view.public.racks[player]:
                self._make(move.result())

        if view.public.phase is Phase.LAY:
            self._runtime.in_background(lambda: self._robots.plain_move(view), chosen)
        else:
            self._make(Pass(player) if view.public.phase is Phase.ASK else self._robots.plain_move(view))

    def card_turned_up(self) -> None:
        self._card_seen_at = None

    def _think(self) -> None:
        if self._thought_about != self._game.public.number:
            self._thought_about = self._game.public.number
            self._free_since = None
            game, players = self._game, self._robots.levels
            views = [(game.view(player), self._buzzer.open_racks(player)) for player in players]
            self._robots.think(views, self._schedule)

    def _schedule(self) -> None:
        if self._cancel:
            self._cancel()
            self._cancel = None
        if self._free_since is not None and (plan := self._plan(self._free_since)):
            due, choose = plan
            self._cancel = self._runtime.after(due - self._runtime.now(), lambda: self._make(choose()))

    def _plan(self, free_since: float) -> tuple[float, Callable[[], Move | None]] | None:
        """When the next move is due, and how to choose it then."""
        public, wishes, pace = self._game.public, self._robots.wishes, self._pace
        awaited = public.waiting_for
        if public.phase is Phase.EXPOSE and awaited is not None and awaited not in self._robots.levels:
            return None if awaited in self._by_hand else (free_since + pace.expose, self._plain_move)
        if wishes is None or public.phase is Phase.OVER:
            return None
        if public.phase is Phase.LAY:
            lays = [move for move in wishes if isinstance(move, Lay)]
            return (free_since, lambda: lays[0]) if lays else None
        if interrupts := [move for move in wishes if isinstance(move, Interrupt)]:
            due = max(free_since + pace.question, (self._card_seen_at or free_since) + pace.interrupt)
            return due, lambda: self._random.choice(interrupts)
        if public.phase is Phase.DRAW:
            return free_since + pace.draw, lambda: Draw(public.turn, self._draw(self._game.deck))
        if awaited in self._robots.levels:
            own = [move for move in wishes if move.player == awaited]
            delay = pace.expose if public.phase is Phase.EXPOSE else pace.question
            return free_since + delay, (lambda: own[0]) if own else self._plain_move
        return None

    def _plain_move(self) -> Move | None:
        awaited = self._game.public.waiting_for
        return None if awaited is None else self._robots.plain_move(self._game.view(awaited))

    def _make(self, move: Move | None) -> None:
        if move is None:
            return
        try:
            self._play(move)
        except IllegalMove:
            _log.exception("A computer player chose an illegal move, and makes a plain one instead")
            plain = self._robots.plain_move(self._game.view(move.player))
            self._robots.wishes = [plain] if plain else []
            self._schedule()
