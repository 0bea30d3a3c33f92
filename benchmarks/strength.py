"""Win rates of the levels and the yardsticks, in Classic games."""

import argparse
import sys
from functools import cache
from typing import NamedTuple
from zlib import crc32

from report import Report

from probe_desktop.arena.scorecard import Scorecard
from probe_desktop.arena.series import Series
from probe_desktop.game.laying import word_problem
from probe_desktop.game.rules import Rules
from probe_desktop.words.language import load_language
from probe_desktop.words.vocabulary import RECOGNISABLE, load_vocabulary

ENGLISH = load_language()
GAMES = 2000
SEED = 1964  # tune on any other
GRADES = {"everyday": range(RECOGNISABLE + 1), "rare": range(70, 81), "own": range(0)}


class Meeting(NamedTuple):
    entrants: str
    words: str = "own"
    least: float = 0
    most: float = 1

    @property
    def title(self) -> str:
        return f"`{self.entrants}`, {self.words} words"

    @property
    def target(self) -> str:
        return f"{self.least:.0%}" + f" to {self.most:.0%}" * (self.most < 1) if self.least else "none"


MEETINGS = [
    Meeting("casual beginner", least=0.85),
    Meeting("casual easy", least=0.65, most=0.75),
    Meeting("casual medium", least=0.45, most=0.55),
    Meeting("casual hard", least=0.25, most=0.35),
    Meeting("casual expert"),
    Meeting("child beginner", least=0.50, most=0.65),
    Meeting("easy beginner", least=0.65),
    Meeting("medium easy", least=0.65),
    Meeting("hard medium", least=0.65),
    Meeting("expert hard", least=0.65),
    Meeting("solver frequency", "everyday", 0.93),
    Meeting("expert solver", "everyday", 0.72),
    Meeting("expert solver", "rare", 0.55),
    Meeting("expert solver", "own", 0.90),
    Meeting("expert solver solver solver", "everyday"),
    Meeting("expert solver solver solver"),
]


@cache
def words_to_deal(kind: str) -> list[str]:
    """The half with an odd checksum. Tune on the other half only."""
    vocabulary = load_vocabulary(ENGLISH)
    words = (
        vocabulary.spell(shelf.first_number + index)
        for shelf in vocabulary.shelves.values()
        for index, grade in enumerate(shelf.grades.tolist())
        if grade in GRADES[kind]
    )
    return [
        word
        for word in words
        if crc32(word.encode()) % 2 and not word_problem(word, Rules(), ENGLISH.alphabet)
    ]


def with_interval(scorecard: Scorecard) -> str:
    return "{:.1%} ({:.1%} to {:.1%})".format(scorecard.win_rate, *scorecard.interval)


def main(only: str) -> int:
    report = Report()
    for meeting in (meeting for meeting in MEETINGS if only in meeting.title):
        levels, words = meeting.entrants.split(), words_to_deal(meeting.words)
        scorecard = Scorecard(levels[0])
        for bout in Series(levels, ENGLISH, SEED, words).play(GAMES):
            scorecard.add(bout, 0)
        met = meeting.least <= scorecard.win_rate <= meeting.most
        report.row(meeting.title, with_interval(scorecard), f"{1 / len(levels):.0%}", meeting.target, met)
    return report.missed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="?", default="", help="run the rows whose title has this text")
    sys.exit(main(parser.parse_args().only))
