"""For a table with no host to ask: the computer plays a seat that has been empty for too long."""

from functools import partial

from probe_desktop.table.lobby import Lobby
from probe_desktop.table.runtime import Countdown


class Patience:
    """The time runs only while somebody is there to be kept waiting, and starts afresh only after a move."""

    def __init__(self, lobby: Lobby, seconds: float) -> None:
        self._lobby, self._seconds = lobby, seconds
        self._countdowns: dict[int, Countdown] = {}  # by badge
        self._position: object = None
        lobby.listeners.append(self.follow)

    def follow(self) -> None:
        """Call it after each move too, since a move may bring the turn to a sleeping phone."""
        lobby = self._lobby
        public = lobby.table.record.game.public if lobby.table else None
        if (position := (lobby.plan.games, public and public.number)) != self._position:
            for countdown in self._countdowns.values():
                countdown.run(False)
            self._position, self._countdowns = position, {}
        missed = [lobby.who.in_play[player] for player in lobby.table.missed] if lobby.table else []
        for badge in missed:
            if badge not in self._countdowns:
                self._countdowns[badge] = Countdown(
                    lobby.runtime, self._seconds, partial(lobby.stand_in, badge)
                )
        for badge, countdown in self._countdowns.items():
            countdown.run(lobby.playing and badge in missed and bool(lobby.visitors))
