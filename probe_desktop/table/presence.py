"""Who is at a game, and whom it waits for."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from probe_desktop.game.view import Hand, Phase
from probe_desktop.storage.records import Record
from probe_desktop.table.local_seat import LocalSeat, SeatKind


class Turnout(NamedTuple):
    """What the evening tells a game about its players."""

    away: tuple[int, ...] = ()  # play stops until they are back
    asleep: tuple[int, ...] = ()  # it waits for them only when they must move
    lead: int | None = None
    held: bool = False


class Presence:
    def __init__(self, record: Record, seats: Sequence[LocalSeat]) -> None:
        self.turnout = Turnout()
        self._header, self._game, self._seats = record.header, record.game, seats

    @property
    def people(self) -> list[int]:
        computers = {player for seat in self._seats if seat.computer for player in seat.players}
        return [player for player in self._game.public.players if player not in computers]

    @property
    def awaited(self) -> list[int]:
        """The people who must move."""
        public = self._game.public
        if public.phase is Phase.LAY:
            return [player for player in self.people if public.racks_to_lay(player)]
        return [p for p in self.people if p == public.waiting_for and public.phase is not Phase.DRAW]

    @property
    def timed(self) -> list[int]:
        return [player for player in self.awaited if not self._game.rules.is_junior(player)]

    @property
    def missed(self) -> tuple[int, ...]:
        """The players whose return the game waits for."""
        asleep = [player for player in self.turnout.asleep if player in self.awaited]
        return tuple(sorted([*self.turnout.away, *asleep]))

    @property
    def pausing(self) -> bool:
        return self.turnout.held or any(seat.pausing for seat in self._seats)

    def is_staged(self, number: int) -> bool:
        """Whether a host's screen at which nobody plays, if there is one, has shown this view."""
        return all(
            seat.shown >= number for seat in self._seats if seat.kind is SeatKind.HOST and not seat.players
        )

    def leads(self, seat: LocalSeat) -> bool:
        return seat.kind is SeatKind.HOST or self.turnout.lead in seat.players

    def hand_of(self, player: int) -> Hand:
        """A lone matching card is no choice where there is nobody to keep that secret from."""
        hand = self._game.hand(player)
        alone = len(hand.choices) == 1 and self._header.people == (player,) == tuple(self.people)
        return replace(hand, choices=()) if alone else hand
