"""Deals a list's words to a table's computer players, so that none comes again until all have been laid."""

import threading
from collections.abc import Iterable, Sequence
from random import Random


class WordBag:
    """It lasts from game to game, and may be used from any thread."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._used: set[str] = set()
        self._latest: set[str] = set()  # those of this game and the last
        self._this_game: set[str] = set()

    def deal(self, listed: Sequence[str], count: int, random: Random) -> list[str]:
        dealt: list[str] = []
        with self._lock:
            while listed and len(dealt) < count:
                if self._used.issuperset(listed):
                    self._used = set()
                fresh = [word for word in listed if word not in self._used]
                apart = [word for word in fresh if word not in self._this_game] or fresh
                dealt.append(random.choice([word for word in apart if word not in self._latest] or apart))
                for words in (self._used, self._latest, self._this_game):
                    words.add(dealt[-1])
        return dealt

    def end_game(self, shown: Iterable[str]) -> None:
        """`shown` are the words that everyone saw, people's too."""
        with self._lock:
            self._latest, self._this_game = self._this_game.union(shown), set()
            self._used |= self._latest
