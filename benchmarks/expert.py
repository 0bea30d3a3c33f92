"""Expert against `sharp`, and against an Expert that lacks one of its skills."""

import sys
from collections import Counter
from collections.abc import Sequence
from random import Random

from report import Report
from strength import ENGLISH, GAMES, SEED, with_interval, words_to_deal

from probe_desktop.arena.scorecard import Scorecard
from probe_desktop.arena.series import Series
from probe_desktop.computer.appraisal import Appraisal
from probe_desktop.computer.expert import Expert
from probe_desktop.computer.habits import Habits
from probe_desktop.computer.layouts import sifter_for
from probe_desktop.computer.player import ComputerPlayer
from probe_desktop.game.cards import BLANK
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.view import SeatView
from probe_desktop.words.vocabulary import load_vocabulary

AGAINST_SHARP = 0.72


class WithoutToughRacks(Expert):
    def _lay(self, view: SeatView, random: Random) -> str:
        return self._toughest_of_a_few(view, random)


class WithoutPrior(Expert):
    def _probe(
        self, view: SeatView, open_racks: Sequence[tuple[int, int]], asking: bool
    ) -> Ask | Interrupt | None:
        sifters = [sifter_for(self._vocabulary, view.public.rules) for _ in view.public.players]
        best = Appraisal(view, open_racks, sifters).best()
        return best.move if best else None


LESSER = {"no tough racks": WithoutToughRacks, "no prior": WithoutPrior}


class SeriesOfStrangers(Series):
    """Neither side is told that the other lays as Expert does."""

    def create(self, level: str, random: Random, habits: Sequence[Habits]) -> ComputerPlayer:
        if level in LESSER:
            return LESSER[level](load_vocabulary(self.language), random)
        return super().create(level, random, ())


def play(series: Series) -> tuple[Scorecard, list[str]]:
    """With the words that Expert laid."""
    scorecard, words = Scorecard("expert"), []
    for bout in series.play(GAMES):
        scorecard.add(bout, 0)
        words.append(bout.record.game.public.words[bout.seats[0]][0].cards.strip(BLANK))
    return scorecard, words


def main() -> int:
    report = Report()
    scorecard, _ = play(Series(["expert", "sharp"], ENGLISH, SEED, words_to_deal("everyday")))
    met, target = scorecard.win_rate >= AGAINST_SHARP, f"{AGAINST_SHARP:.0%}"
    report.row("against `sharp`, everyday words", with_interval(scorecard), "50%", target, met)
    for rival in LESSER:
        scorecard, words = play(SeriesOfStrangers(["expert", rival], ENGLISH, SEED))
        report.row(f"against itself with {rival}, own words", with_interval(scorecard), "50%", "none", True)
    [(length, count)] = Counter(map(len, words)).most_common(1)
    title = f"of its {len(set(words))} words, those of {length} letters, the commonest length"
    report.row(title, f"{count / GAMES:.1%}", "", "50% at most", count <= GAMES / 2)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
