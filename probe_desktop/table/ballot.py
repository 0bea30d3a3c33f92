"""Agreeing to end a game early. Play goes on meanwhile, so a proposal stalls nothing."""

from collections.abc import Callable, Sequence

from msgspec import UNSET, UnsetType

from probe_desktop.game.view import Phase, PublicView
from probe_desktop.table.local_seat import LocalSeat, Refusal, SeatKind
from probe_desktop.table.runtime import Countdown, Runtime
from probe_desktop.table.seat import Proposal, Vote

_SECONDS = 60


class Ballot:
    """The people who are there must agree. Whoever gives no sign of life for a minute is not there."""

    def __init__(self, seats: Sequence[LocalSeat], runtime: Runtime, timed_out: Callable[[], None]) -> None:
        self._seats, self._runtime, self._timed_out = seats, runtime, timed_out
        self._countdown: Countdown | None = None  # while something is proposed
        self._proposer: int | None = None  # None for a host's screen at which nobody plays
        self._settled: set[int] = set()  # the players whose answer is no longer awaited
        self._playing_on: set[int] = set()
        self._proposed_in: dict[int | None, int] = {}  # by player: the number of the turn

    @property
    def is_open(self) -> bool:
        return self._countdown is not None

    @property
    def carried_by(self) -> int | None:
        """The player to record as having proposed it, once all have agreed."""
        return (self._proposer or 0) if self.is_open and not self._awaited() else None

    def proposal_for(self, seat: LocalSeat, *, leads: bool) -> Proposal | UnsetType:
        if not self.is_open:
            return UNSET
        awaited = self._awaited()
        return Proposal(self._proposer, any(p in awaited for p in seat.players), awaited, may_overrule=leads)

    def cast(self, seat: LocalSeat, vote: Vote, public: PublicView, *, leads: bool) -> None:
        if not (seat.players or leads):
            raise Refusal("other_seat", "A spectator cannot play.")
        if vote.overrule and not leads:
            raise Refusal("host_only", "Only the host, or the phone that leads, can do that.")
        if not vote.agree:
            self.close()
            return
        if not self.is_open:
            self._open(next(iter(seat.players), None), public, leads=leads)
        self._settled.update(public.players if vote.overrule else seat.players)

    def note_move(self, player: int) -> None:
        self._playing_on.add(player)

    def close(self) -> None:
        if self._countdown:
            self._countdown.run(False)
        self._countdown = None

    def _open(self, proposer: int | None, public: PublicView, *, leads: bool) -> None:
        if public.phase in (Phase.LAY, Phase.OVER):
            raise Refusal("illegal", "Only a game in play can be ended.")
        if not leads and self._proposed_in.get(proposer) == public.turn_number:
            raise Refusal("proposed", "Wait for the next turn to propose that again.")
        self._proposer, self._proposed_in[proposer] = proposer, public.turn_number
        self._settled, self._playing_on = set(), set()
        self._countdown = Countdown(self._runtime, _SECONDS, self._time_out)
        self._countdown.run(True)

    def _time_out(self) -> None:
        """To play on without answering is a no."""
        if self._playing_on.intersection(self._awaited()):
            self.close()
        self._settled.update(self._awaited())
        self._timed_out()

    def _awaited(self) -> tuple[int, ...]:
        voters = (seat for seat in self._seats if seat.kind in (SeatKind.HOST, SeatKind.GUEST))
        return tuple(sorted({player for seat in voters for player in seat.players} - self._settled))
