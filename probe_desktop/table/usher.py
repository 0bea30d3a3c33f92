"""Keeps an evening moving, so that nobody who is missing or silent holds the others up for long."""

from functools import partial
from typing import TYPE_CHECKING

from probe_desktop.game.rules import MIN_PLAYERS
from probe_desktop.table.plan import name_on
from probe_desktop.table.runtime import Countdown

if TYPE_CHECKING:
    from probe_desktop.table.evening import Evening

_WAITS_WITH_NOBODY_READY = 3


class Usher:
    """Its clocks run only while someone is there to be kept waiting."""

    def __init__(self, evening: "Evening") -> None:
        self.overdue: frozenset[int] = frozenset()  # the seats that have kept the table waiting for this move
        self._evening, self._runtime, self._wait = evening, evening.runtime, evening.pace.wait
        self._position: object = None
        self._for_a_move: dict[tuple[int, bool], Countdown] = {}  # by badge, and whether they are absent
        self._for_the_lead: Countdown | None = None
        self._for_the_next_game: tuple[float, Countdown] | None = None  # with its whole length

    @property
    def starts_in(self) -> float | None:
        return self._for_the_next_game[1].seconds_left if self._for_the_next_game else None

    def follow(self) -> None:
        evening, table = self._evening, self._evening.table
        if (position := (evening.plan.games, table and table.position)) != self._position:
            self.stop_waiting_for_moves()
            self._position = position
        self._time_the_move()
        self._time_the_lead()
        self._time_the_next_game(self._seconds_to_the_next_game())

    def stop_waiting_for_moves(self) -> None:
        for countdown in self._for_a_move.values():
            countdown.run(False)
        self._for_a_move, self.overdue = {}, frozenset()

    def close(self) -> None:
        self.stop_waiting_for_moves()
        self._time_the_next_game(None)
        if self._for_the_lead:
            self._for_the_lead.run(False)

    def _time_the_move(self) -> None:
        who, table = self._evening.who, self._evening.table
        badges = [who.in_play[player] for player in table.holding_up] if table and who.visitors else []
        awaited = [(badge, badge in who.absent) for badge in badges]
        for badge, absent in set(awaited) - self._for_a_move.keys():
            self._for_a_move[badge, absent] = Countdown(
                self._runtime, self._wait, partial(self._time_is_up, badge)
            )
        for (badge, absent), countdown in self._for_a_move.items():
            others_wait = who.has_host or any(who.plan.seat_of(visitor) != badge for visitor in who.visitors)
            countdown.run((badge, absent) in awaited and others_wait)

    def _time_is_up(self, badge: int) -> None:
        who = self._evening.who
        self.overdue |= {badge}
        if badge in who.absent and not who.has_host:
            self._evening.seating.change(badge, stand_in=True)
        self._evening.settle()

    def _time_the_lead(self) -> None:
        who = self._evening.who
        if who.lead in who.absent and who.phones:
            self._for_the_lead = self._for_the_lead or Countdown(
                self._runtime, self._wait, self._pass_the_lead
            )
            self._for_the_lead.run(True)
        elif self._for_the_lead:
            self._for_the_lead.run(False)
            self._for_the_lead = None

    def _pass_the_lead(self) -> None:
        self._evening.seating.pass_the_lead()
        self._evening.settle()

    def _seconds_to_the_next_game(self) -> float | None:
        """None while it is for a person to start it."""
        evening, who, rounds = self._evening, self._evening.who, self._evening.rounds
        asked, in_a_match = evening.asked_if_ready, rounds.between_rounds
        if rounds.table is None:
            if who.plan.full_at and not who.plan.games:
                return None if who.open_seats else 0
            if who.has_host or not (in_a_match and who.visitors):
                return None
            unattended = who.plan.full_at and who.lead is None
            return self._wait * (1 if unattended else _WAITS_WITH_NOBODY_READY)
        if not evening.shows_results:
            return None
        enough = who.next_players(without_gone=not in_a_match) >= MIN_PLAYERS
        if evening.ready and evening.ready.issuperset(asked) and enough and evening.may_start:
            return 0
        if not (in_a_match and who.visitors):
            return None
        if not asked:
            return evening.pace.interrupt  # a moment for those who watch
        return self._wait * (1 if evening.ready else _WAITS_WITH_NOBODY_READY)

    def _time_the_next_game(self, seconds: float | None) -> None:
        before, left = self._for_the_next_game, self.starts_in
        if before and before[0] == seconds:
            return
        self._for_the_next_game = None
        if before:
            before[1].run(False)
        if seconds is not None:
            sooner = min(seconds, left) if before and left is not None and seconds < before[0] else seconds
            self._for_the_next_game = seconds, Countdown(self._runtime, sooner, self._go_on)
            self._for_the_next_game[1].run(True)

    def _go_on(self) -> None:
        evening, self._for_the_next_game = self._evening, None
        if evening.may_start:
            evening.start(without_gone=not evening.rounds.between_rounds)
        elif not any(name_on(evening.plan.seats[badge]) for badge in evening.who.open_seats):
            evening.end_match()  # the others have left
