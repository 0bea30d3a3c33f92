"""The computer players at a table. They think in the background, and the table decides when they move."""

import logging
from collections.abc import Callable
from concurrent.futures import Future
from random import Random

from probe_desktop.computer.choosing import choose_card
from probe_desktop.computer.player import ComputerPlayer, create_player
from probe_desktop.game.moves import Ask, Expose, Lay, Move
from probe_desktop.game.view import Phase, SeatView
from probe_desktop.table.runtime import Runtime
from probe_desktop.words.referee import Referee

_log = logging.getLogger(__name__)


class Robots:
    def __init__(
        self,
        levels: dict[int, str],
        referee: Referee,
        runtime: Runtime,
        random: Random,
        script: ComputerPlayer | None = None,
    ) -> None:
        self.levels = levels
        self._referee = referee
        self._language = referee.language
        self._runtime = runtime
        self._script = script
        self._random = random
        self._seed = random.getrandbits(64)
        self._players: dict[tuple[int, str], ComputerPlayer] = {}
        self._question = 0
        self.wishes: list[Move] | None = None  # None while they think

    def think(self, views: list[tuple[SeatView, list[tuple[int, int]]]], done: Callable[[], None]) -> None:
        """Find what each wants, given its view and the racks open to it. Earlier calls are dropped."""
        self._question += 1
        question = self._question
        seats = [(view, self.levels[view.hand.player], open_racks) for view, open_racks in views]

        def work() -> list[Move]:
            current = (seat for seat in seats if question == self._question)
            return [move for seat in current if (move := self._decide(*seat))]

        def answered(future: "Future[list[Move]]") -> None:
            if question == self._question:
                self.wishes = future.result()
                done()

        self.wishes = None if views else []
        if views:
            self._runtime.in_background(work, answered)

    def plain_move(self, view: SeatView) -> Move | None:
        """A legal move that takes no thought, so that a player's bug cannot freeze the game."""
        public, me = view.public, view.hand.player
        if public.racks_to_lay(me):
            return Lay(me, self._referee.suggest(self._random))
        if view.hand.choices:
            place = choose_card(view.hand.choices, self._random)
            return Expose(me, place.slot, place.rack)
        if public.phase is Phase.ASK and public.turn == me:
            target = self._random.choice(public.askable(me))
            cards = [card for card in self._language.alphabet.cards if card not in public.misses[target]]
            return Ask(me, target, self._random.choice(cards))
        return None

    def _decide(self, view: SeatView, level: str, open_racks: list[tuple[int, int]]) -> Move | None:
        key = view.hand.player, level
        try:
            if key not in self._players:
                random, words = Random(self._seed + key[0]), self._referee.sole_source
                self._players[key] = self._script or create_player(
                    level, self._language, random, lay_from=words
                )
            return self._players[key].decide(view, open_racks)
        except Exception:
            _log.exception("A computer player failed, and makes a plain move instead")
            return self.plain_move(view)
