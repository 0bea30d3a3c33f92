"""Which racks a player may interrupt now."""

from probe_desktop.game.engine import Game
from probe_desktop.game.events import Interrupted, TurnBegan


class InterruptLockouts:
    """A player gets one try at a rack in each turn, so that nobody can stall the game by buzzing.

    Guesses are read from the game's history, so a resumed or replayed game has the same lock-outs.
    """

    def __init__(self, game: Game) -> None:
        self._game = game
        self._backed_out_in: dict[int, int] = {}  # by player: the number of the turn

    def open_racks(self, player: int) -> list[tuple[int, int]]:
        """Each (owner, rack)."""
        public = self._game.public
        if self._backed_out_in.get(player) == public.turn_number:
            return []
        racks = public.interruptible(player)
        for event in reversed(self._game.history if racks else ()):
            if type(event) is TurnBegan:
                break
            if type(event) is Interrupted and event.player == player:
                racks = [place for place in racks if place != (event.target, event.rack)]
        return racks

    def back_out(self, player: int) -> None:
        """Giving up the floor spends the tries at every rack."""
        self._backed_out_in[player] = self._game.public.turn_number
