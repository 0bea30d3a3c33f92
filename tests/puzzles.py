"""What tests of puzzles share."""

from datetime import date

from probe_desktop.puzzle import daily
from probe_desktop.puzzle.attempt import MISSES
from tests.support import ENGLISH

DAY = date(2027, 1, 4)


def set_clock(monkeypatch, day):
    monkeypatch.setattr(daily, "today", lambda: day)


def absent_from(cards, count=MISSES):
    """Letters that miss."""
    return "".join(letter for letter in reversed(ENGLISH.alphabet.letters) if letter not in cards)[:count]


def play(in_play, moves):
    """A string is questions, and a list may hold names too."""
    for move in moves:
        assert in_play.play(move) is not None
    return in_play
