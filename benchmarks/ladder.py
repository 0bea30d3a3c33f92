"""How often `casual` beats each of the ladder's characters, and a junior `child` beats `casual`."""

import sys

from report import Report
from strength import ENGLISH, GAMES, SEED, with_interval

from probe_desktop.arena.scorecard import Scorecard
from probe_desktop.arena.series import Series
from probe_desktop.computer.ladder import LADDER

FIRST = (0.87, 0.93)
LONGEST_STEP = 0.15
JUNIOR = (0.40, 0.55)


def play(*entrants: str, junior: bool = False) -> Scorecard:
    scorecard = Scorecard(entrants[0])
    for bout in Series(entrants, ENGLISH, SEED, juniors=[0] * junior).play(GAMES):
        scorecard.add(bout, 0)
    return scorecard


def main() -> int:
    report = Report()

    def row(title: str, scorecard: Scorecard, baseline: str, least: float, most: float) -> None:
        met = least <= scorecard.win_rate <= most
        report.row(title, with_interval(scorecard), baseline, f"{least:.1%} to {most:.1%}", met)

    least, most = FIRST
    for rung, character in LADDER.items():
        row(f"`casual {rung}`, {character.name}", scorecard := play("casual", rung), "50%", least, most)
        least, most = max(0, scorecard.win_rate - LONGEST_STEP), scorecard.win_rate
    unhelped = f"{play('child', 'casual').win_rate:.1%}"
    row("`child casual --junior 0`", play("child", "casual", junior=True), unhelped, *JUNIOR)
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
