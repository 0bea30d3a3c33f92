"""How often a hint comes true against Expert's words, beside the chance that it states."""

import sys
from collections import defaultdict
from collections.abc import Sequence
from random import Random
from statistics import fmean

from report import Report
from strength import ENGLISH, GAMES, SEED

from probe_desktop.arena.series import play_out
from probe_desktop.computer.coach import Hint, hint
from probe_desktop.computer.habits import STRANGER, Habits
from probe_desktop.computer.player import create_player
from probe_desktop.game.engine import Game
from probe_desktop.game.moves import Ask, Move
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import SeatView

BANDS = 10
TOLERANCE = 0.05
FEWEST = 100  # hints in a band, for it to be judged
HABITS = STRANGER, Habits(expert=True)


class HintTaker:
    """Makes every hinted move, and notes by band what was stated and what came of it."""

    def __init__(self, game: Game, random: Random, bands: dict[int, list[tuple[float, bool]]]) -> None:
        self._game, self._bands = game, bands
        self._otherwise = create_player("medium", ENGLISH, random)

    def decide(self, view: SeatView, open_racks: Sequence[tuple[int, int]]) -> Move | None:
        if view.hand.choices or view.public.racks_to_lay(0):
            return self._otherwise.decide(view, open_racks)
        if advice := hint(view, open_racks, ENGLISH, HABITS):
            band = min(int(advice.chance * BANDS), BANDS - 1)
            self._bands[band].append((advice.chance, self._comes_true(advice)))
        return advice.move if advice else None

    def _comes_true(self, advice: Hint) -> bool:
        [cards], [face] = self._game.hand(1).racks, self._game.public.racks[1]
        if isinstance(advice.move, Ask):
            return cards.count(advice.move.card) > face.count(advice.move.card)
        return advice.move.cards == cards


def main() -> int:
    report, random = Report(), Random(SEED)
    bands: dict[int, list[tuple[float, bool]]] = defaultdict(list)
    for _ in range(GAMES):
        game = Game(2, Rules(), ENGLISH.alphabet)
        expert = create_player("expert", ENGLISH, random, habits=HABITS)
        play_out(game, [HintTaker(game, random, bands), expert], random, random)
    for band, hints in sorted(bands.items()):
        stated, true = map(fmean, zip(*hints, strict=True))
        title, judged = f"{len(hints):,} hints of {band / BANDS:.0%} and up", len(hints) >= FEWEST
        met = abs(true - stated) <= TOLERANCE or not judged
        report.row(title, f"{true:.1%}", f"{stated:.1%}", "within 5 points" if judged else "too few", met)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
