"""Makes the moves that no seat makes: draws, cards left to the game, and moves whose time ran out."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from random import Random

from probe_desktop.computer.player import DEFAULT_LEVEL, create_player
from probe_desktop.game.engine import Game
from probe_desktop.game.moves import Draw, Lay, Move, Pass
from probe_desktop.game.view import Phase
from probe_desktop.table.pace import Pace
from probe_desktop.table.plain_moves import plain_move
from probe_desktop.table.runtime import Countdown, Runtime
from probe_desktop.table.seat import Draft, Happening
from probe_desktop.words.referee import Referee

PickCard = Callable[[Sequence[str]], str]  # from the activity cards that are left


class Dealer:
    def __init__(
        self,
        game: Game,
        referees: Sequence[Referee],
        runtime: Runtime,
        pace: Pace,
        random: Random,
        play: Callable[[Move], None],
        report: Callable[[Happening, int], None],
        pick_card: PickCard | None,
    ) -> None:
        self._game, self._referees, self._runtime, self._pace = game, referees, runtime, pace
        self._random, self._play, self._report = random, play, report
        self._drafts: dict[tuple[int, int], str] = {}  # by player and rack
        self._pick_card: PickCard = pick_card or random.choice
        self._countdown: Countdown | None = None
        self._counting_for = -1  # the view's number

    def follow(self, *, free: bool, by_hand: set[int]) -> None:
        """The pause before its move runs only while play is `free`. `by_hand` choose their own cards."""
        public = self._game.public
        if public.number != self._counting_for:
            self.stop()
            self._counting_for = public.number
            pause = self._pace.draw if public.phase is Phase.DRAW else self._pace.expose
            self._countdown = Countdown(self._runtime, pause, self._deal)
        to_choose = public.phase is Phase.EXPOSE and public.waiting_for not in by_hand
        if self._countdown:
            self._countdown.run(free and (to_choose or public.phase is Phase.DRAW))

    def stop(self) -> None:
        if self._countdown:
            self._countdown.run(False)

    def note_draft(self, draft: Draft) -> None:
        self._drafts[draft.player, len(self._game.public.racks[draft.player])] = draft.cards

    def move_for(self, player: int, why: Happening | None = None) -> None:
        """A question is passed, unless the others asked for the move. A pass is told as any move is."""
        view, referee, random = self._game.view(player), self._referees[player], self._random
        phase, draft = view.public.phase, self._drafts.get((player, len(view.hand.racks)), "")

        def choose() -> Move | None:
            if phase is Phase.ASK:
                return create_player(DEFAULT_LEVEL, referee.language, random).decide(view, [])
            if phase is Phase.LAY and referee.allows_rack(draft):
                return Lay(player, draft)
            return plain_move(view.public, view.hand, referee, random)

        def play(move: Move | None) -> None:
            if isinstance(move, Lay):
                self._report(
                    Happening.DRAFT_LAID if move.cards == draft else Happening.WORD_TIMED_OUT, player
                )
            elif why:
                self._report(why, player)
            if move:
                self._play(move)

        def play_unless_overtaken(chosen: "Future[Move | None]") -> None:
            now = self._game.view(player)
            if now.hand == view.hand if phase is Phase.LAY else now == view:
                play(chosen.result())

        if phase is Phase.ASK and why is not Happening.MOVED_FOR:
            self._play(Pass(player))
        elif phase is Phase.EXPOSE:
            play(choose())
        else:
            self._runtime.in_background(choose, play_unless_overtaken)

    def _deal(self) -> None:
        public = self._game.public
        if public.demand:
            self.move_for(public.demand.owner)
        else:
            self._play(Draw(public.turn, self._pick_card(self._game.deck)))
