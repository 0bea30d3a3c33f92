"""A computer player in a seat. It asks, buzzes and is refused as a person is, here or at a remote table."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property, partial
from random import Random

from probe_desktop.computer.habits import Habits
from probe_desktop.computer.ladder import is_expert
from probe_desktop.computer.player import ComputerPlayer, create_player
from probe_desktop.game.cards import BLANK
from probe_desktop.game.events import Asked, Event, TurnBegan, TurnedUp
from probe_desktop.game.moves import Ask, Draw, End, Expose, Interrupt, Lay, Pass
from probe_desktop.game.view import Phase, SeatView
from probe_desktop.storage.header import Header
from probe_desktop.table.pace import Pace
from probe_desktop.table.plain_moves import plain_move
from probe_desktop.table.runtime import Countdown, Runtime
from probe_desktop.table.seat import BackOut, Buzz, CaughtUp, Notice, Play, Refused, Seat, Update
from probe_desktop.table.word_bag import WordBag

Recall = Callable[[Header], tuple[Habits, ...]]  # by seat, from past games; it may be slow

_Wish = Lay | Ask | Expose | Interrupt | None
_RETRY_SECONDS = 1
_REFLEXES = 1.02  # times the pause at most, so that of two that know a word either may buzz first
_log = logging.getLogger(__name__)


class ComputerSeat:
    """It thinks while screens animate, and moves a pause after they have caught up.

    `player` is a level, or a scripted player. `word_style` overrides the table's choice.
    """

    def __init__(
        self,
        seat: Seat,
        player: str | ComputerPlayer,
        runtime: Runtime,
        pace: Pace,
        random: Random,
        bag: WordBag | None = None,
        word_style: str = "",
        recall: Recall | None = None,
    ) -> None:
        self._recall = recall
        self._word_style = word_style or seat.header.table.computer_words or ""
        self._bag = bag or WordBag()
        self._seat, self._level_or_script, self._runtime, self._pace = seat, player, runtime, pace
        self._random = Random(random.getrandbits(64))
        self._referee = seat.header.referee(*seat.players)
        self._history: list[Event] = []
        self._update: Update | None = None
        self._thought: object = None  # the one in progress, which a later one outdates
        self._wish: _Wish = None
        self._caught_up_at: float | None = None
        self._card_seen_at: float | None = None
        self._pause: Countdown | None = None
        seat.listen(self._hear)

    def leave(self) -> None:
        self._forget()
        self._seat.leave()

    def _hear(self, notice: Notice) -> None:
        match notice:
            case Update():
                self._follow(notice)
            case CaughtUp() if self._caught_up_at is None:
                self._caught_up_at = self._runtime.now()
                if self._card_seen_at is None:
                    self._card_seen_at = self._caught_up_at
                self._act()
            case Refused(code="illegal" | "not_a_word" | "barred"):
                _log.error("A computer player chose %s, and makes a plain move instead", self._wish)
                self._think(self._plain_move)
            case Refused(code="too_fast"):
                self._forget()
                self._pause = Countdown(self._runtime, _RETRY_SECONDS, partial(self._think, self._decide))
                self._pause.run(True)

    def _follow(self, update: Update) -> None:
        before, self._update = self._update, update
        if update.catching_up:
            self._history.clear()
        self._history += update.events
        if update.events:
            self._caught_up_at = None
        if any(isinstance(event, TurnedUp) for event in update.events):
            self._card_seen_at = None
        if update.public.phase is Phase.OVER:
            self._forget()
        elif before is None or update.catching_up or _question_in(update) != _question_in(before):
            self._think(self._decide)
        else:
            self._act()

    # Thinking

    def _think(self, decide: Callable[[SeatView, list[tuple[int, int]]], _Wish]) -> None:
        assert self._update is not None
        self._forget()
        thought = self._thought = object()
        [hand] = self._update.hands
        view = SeatView(self._update.public, hand, tuple(self._history))
        open_racks = self._update.open_racks(hand.player)

        def decided(wish: "Future[_Wish]") -> None:
            if thought is self._thought:
                self._thought, self._wish = None, wish.result()
                self._act()

        self._runtime.in_background(
            lambda: decide(view, open_racks) if thought is self._thought else None, decided
        )

    @cached_property
    def _player(self) -> ComputerPlayer:
        """Slow the first time."""
        if not isinstance(level := self._level_or_script, str):
            return level
        assert self._update is not None
        racks = self._update.public.racks_to_lay(*self._seat.players)
        dealt = self._bag.deal(self._referee.sole_source, racks, self._random)
        header, language, style = self._seat.header, self._referee.language, self._word_style
        habits = self._recall(header) if self._recall and is_expert(level) else header.habits
        return create_player(level, language, self._random, lay_from=dealt, word_style=style, habits=habits)

    def _decide(self, view: SeatView, open_racks: list[tuple[int, int]]) -> _Wish:
        try:
            move = self._player.decide(view, open_racks)
        except Exception:  # a bug must not freeze the game
            _log.exception("A computer player failed, and makes a plain move instead")
            move = None
        if isinstance(move, Lay) and self._referee.sole_source:
            return Lay(move.player, self._referee.padded(move.cards.strip(BLANK), self._random))
        return self._plain_move(view) if move is None or isinstance(move, Draw | Pass | End) else move

    def _plain_move(self, view: SeatView, _: object = None) -> _Wish:
        return plain_move(view.public, view.hand, self._referee, self._random)

    def _forget(self) -> None:
        if self._pause:
            self._pause.run(False)
        self._thought = self._wish = self._pause = None

    # Moving

    def _act(self) -> None:
        """A move may be sent twice this way. The table ignores the second, since its number is stale."""
        assert self._update is not None
        update, wish = self._update, self._wish
        floor = update.floor if update.floor and not update.floor.held else None
        if isinstance(wish, Lay):
            self._send(wish)
        elif floor and floor.yours and not update.paused and self._thought is None:
            self._send(wish if isinstance(wish, Interrupt) else None)
        elif wish and self._caught_up_at is not None:
            self._pause = self._pause or Countdown(self._runtime, self._seconds_to_wait(), self._make_wish)
            self._pause.run(not update.paused and floor is None)

    def _seconds_to_wait(self) -> float:
        assert self._caught_up_at is not None and self._card_seen_at is not None
        pace, now = self._pace, self._runtime.now()
        latest = next((e for e in reversed(self._history) if isinstance(e, Asked | TurnBegan)), None)
        to_ask = pace.question if isinstance(latest, Asked) else pace.first_question
        due = self._caught_up_at + (pace.expose if isinstance(self._wish, Expose) else to_ask)
        if isinstance(self._wish, Interrupt):
            due = max(due, self._card_seen_at + pace.interrupt * self._random.uniform(1, _REFLEXES))
        return max(0, due - now)

    def _make_wish(self) -> None:
        self._pause = None
        if isinstance(self._wish, Interrupt):
            self._seat.send(Buzz(self._wish.player))
        else:
            self._send(self._wish)

    def _send(self, move: _Wish) -> None:
        assert self._update is not None
        self._seat.send(Play(move, self._update.public.number) if move else BackOut())


def _question_in(update: Update) -> object:
    """What there is to think about. Other players' words change nothing for one who has yet to lay."""
    [hand] = update.hands
    return hand if update.public.racks_to_lay(hand.player) else (update.public.number, update.may_interrupt)
