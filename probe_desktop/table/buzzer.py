"""Who may buzz, and who has the floor."""

from collections.abc import Callable
from dataclasses import dataclass

from probe_desktop.game.engine import Game
from probe_desktop.game.moves import Interrupt
from probe_desktop.game.view import Phase
from probe_desktop.table.local_seat import LocalSeat, Refusal
from probe_desktop.table.lockouts import InterruptLockouts
from probe_desktop.table.runtime import Countdown, Runtime
from probe_desktop.table.seat import Floor


@dataclass
class _Claim:
    seat: LocalSeat
    player: int | None
    countdown: Countdown | None = None

    @property
    def candidates(self) -> tuple[int, ...]:
        return self.seat.players if self.player is None else (self.player,)


class Buzzer:
    """A guess has no time limit if it may be a junior's, or if `seconds` is 0."""

    def __init__(self, game: Game, runtime: Runtime, seconds: float, timed_out: Callable[[], None]) -> None:
        self._game, self._runtime, self._seconds, self._timed_out = game, runtime, seconds, timed_out
        self._claim: _Claim | None = None
        self._lockouts = InterruptLockouts(game)

    @property
    def holder(self) -> LocalSeat | None:
        return self._claim.seat if self._claim else None

    @property
    def stops_play(self) -> bool:
        """A buzz is held, and does not stop play, while a card is being chosen."""
        return self._claim is not None and self._game.public.phase is not Phase.EXPOSE

    @property
    def untimed(self) -> tuple[int, ...]:
        """The players who may keep the floor for as long as they like."""
        return self._claim.candidates if self._claim and not self._claim.countdown else ()

    def open_racks(self, player: int) -> list[tuple[int, int]]:
        return self._lockouts.open_racks(player)

    def floor_for(self, seat: LocalSeat) -> Floor | None:
        if claim := self._claim:
            seconds_left = claim.countdown.seconds_left if claim.countdown else 0
            return Floor(claim.player, claim.seat is seat, not self.stops_play, seconds_left)
        return None

    def buzz(self, seat: LocalSeat, player: int | None) -> None:
        if self._claim and not (self._claim.seat is seat and self._claim.player is None):
            raise Refusal("floor_taken", "Someone else is interrupting.")
        if player is None and len(seat.players) == 1:
            player = seat.players[0]
        claim = _Claim(seat, player)
        if not any(map(self.open_racks, claim.candidates)):
            raise Refusal("nothing_to_interrupt", "There is no rack that you may interrupt now.")
        if self._seconds and not any(map(self._game.rules.is_junior, claim.candidates)):
            claim.countdown = Countdown(self._runtime, self._seconds, self._timed_out)
        self.release()
        self._claim = claim

    def check(self, move: Interrupt) -> None:
        if not (self._claim and self._claim.player == move.player):
            raise Refusal("no_floor", "Buzz before you interrupt.")
        place = move.target, move.rack
        if place in self._game.public.interruptible(move.player) and place not in self.open_racks(
            move.player
        ):
            raise Refusal("barred", "Wait for the next turn to try that rack again.")

    def back_out(self) -> int | None:
        """Returns who had the floor."""
        player = self._claim.player if self._claim else None
        if player is not None:
            self._lockouts.back_out(player)
        self.release()
        return player

    def seat_left(self, seat: LocalSeat) -> bool:
        """Whether that frees the floor. A player keeps it, so reconnecting neither wins nor loses time."""
        nameless = self._claim is not None and self._claim.seat is seat and self._claim.player is None
        if nameless:
            self.release()
        return nameless

    def seat_returned(self, seat: LocalSeat) -> None:
        if self._claim and self._claim.player in seat.players:
            self._claim.seat = seat

    def drop_if_pointless(self) -> None:
        """The card that a buzz waited for may leave nothing to name."""
        if self._claim and not any(map(self.open_racks, self._claim.candidates)):
            self.release()

    def run_clock(self, *, paused: bool) -> None:
        if self._claim and self._claim.countdown:
            self._claim.countdown.run(self.stops_play and not paused)

    def release(self) -> None:
        self.run_clock(paused=True)
        self._claim = None
