"""Win rates of the levels and the yardsticks, in Classic games."""

import sys
from collections.abc import Sequence
from zlib import crc32

from report import Report

from probe_desktop.arena.match import Match
from probe_desktop.arena.standings import Standing
from probe_desktop.game.laying import word_problem
from probe_desktop.game.rules import Rules
from probe_desktop.words.language import load_language
from probe_desktop.words.vocabulary import RECOGNISABLE, load_vocabulary

ENGLISH = load_language()
GAMES = 2000
SEED = 1964  # tune on any other


def words_to_deal(grades: range) -> list[str]:
    """The half with an odd checksum. Tune on the other half only."""
    vocabulary = load_vocabulary(ENGLISH)
    words = (
        vocabulary.spell(shelf.first_number + index)
        for shelf in vocabulary.shelves.values()
        for index, grade in enumerate(shelf.grades.tolist())
        if grade in grades
    )
    return [
        word
        for word in words
        if crc32(word.encode()) % 2 and not word_problem(word, Rules(), ENGLISH.alphabet)
    ]


def first_of(entrants: Sequence[str], words: Sequence[str]) -> Standing:
    standing = Standing(entrants[0])
    for bout in Match(entrants, ENGLISH, SEED, words).play(GAMES):
        standing.add(bout, 0)
    return standing


def main() -> int:
    report = Report()
    words = {
        "everyday": words_to_deal(range(RECOGNISABLE + 1)),
        "rare": words_to_deal(range(70, 81)),
        "own": [],
    }
    for entrants, kind, target in [
        ("expert solver", "everyday", 0.72),
        ("expert solver", "rare", 0.55),
        ("expert solver", "own", 0.90),
        ("expert hard", "own", 0.65),
        ("hard medium", "own", 0.65),
        ("medium easy", "own", 0.65),
        ("solver frequency", "everyday", 0.93),
        ("expert solver solver solver", "everyday", 0),
        ("expert solver solver solver", "own", 0),
    ]:
        levels = entrants.split()
        standing = first_of(levels, words[kind])
        report.row(
            f"`{entrants}`, {kind} words",
            "{:.1%} ({:.1%} to {:.1%})".format(standing.win_rate, *standing.interval),
            f"{1 / len(levels):.0%}",
            f"{target:.0%}" if target else "none",
            standing.win_rate >= target,
        )
    return report.missed


if __name__ == "__main__":
    sys.exit(main())
