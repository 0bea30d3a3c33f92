"""Agreeing to end a game early. Play goes on meanwhile, so a proposal stalls nothing."""

from collections.abc import Callable, Sequence

from msgspec import UNSET, UnsetType

from probe_desktop.game.view import Phase, PublicView
from probe_desktop.table.local_seat import LocalSeat, Refusal, Sitter
from probe_desktop.table.runtime import Countdown, Runtime
from probe_desktop.table.seat import Proposal

_SECONDS = 60
_HOST = -1  # stands among the players for the host's screen


class Ballot:
    """Every person must agree. The host answers for any who cannot be asked. Computers don't mind."""

    def __init__(
        self, seats: Sequence[LocalSeat], players: range, runtime: Runtime, lapsed: Callable[[], None]
    ) -> None:
        self._seats, self._players, self._runtime, self._lapsed = seats, players, runtime, lapsed
        self._agreed: list[int] = []  # the proposer first; empty while nothing is proposed
        self._countdown: Countdown | None = None
        self._proposed_in: dict[int, int] = {}  # by player: the number of the turn

    @property
    def carried_by(self) -> int | None:
        """The player to record as having proposed it, once all have agreed."""
        carried = self._agreed and not self._awaited()
        return next((player for player in self._agreed if player != _HOST), 0) if carried else None

    def proposal_for(self, seat: LocalSeat) -> Proposal | UnsetType:
        if not self._agreed:
            return UNSET
        proposer = self._agreed[0]
        return Proposal(None if proposer == _HOST else proposer, bool(self._awaited() & set(_voices(seat))))

    def cast(self, seat: LocalSeat, agree: bool, public: PublicView) -> None:
        if not (voices := _voices(seat)):
            raise Refusal("other_seat", "A spectator cannot play.")
        if not agree:
            self.close()
            return
        if not self._agreed:
            self._open(voices[0], seat, public)
        self._agreed += [voice for voice in voices if voice not in self._agreed]

    def close(self) -> None:
        if self._countdown:
            self._countdown.run(False)
        self._agreed = []

    def _open(self, proposer: int, seat: LocalSeat, public: PublicView) -> None:
        if public.phase in (Phase.LAY, Phase.OVER):
            raise Refusal("illegal", "Only a game in play can be ended.")
        if seat.sitter is not Sitter.HOST and self._proposed_in.get(proposer) == public.turn_number:
            raise Refusal("proposed", "Wait for the next turn to propose that again.")
        self._proposed_in[proposer] = public.turn_number
        self._countdown = Countdown(self._runtime, _SECONDS, self._lapse)
        self._countdown.run(True)

    def _lapse(self) -> None:
        self.close()
        self._lapsed()

    def _awaited(self) -> set[int]:
        voters = {player for seat in self._seats for player in _voices(seat) if player != _HOST}
        computers = {player for seat in self._seats if seat.computer for player in seat.players}
        unreachable = set(self._players) - voters - computers
        return (voters | ({_HOST} if unreachable else set())) - set(self._agreed)


def _voices(seat: LocalSeat) -> list[int]:
    if seat.sitter is Sitter.HOST:
        return [*seat.players, _HOST]
    return list(seat.players) if seat.sitter is Sitter.GUEST else []
