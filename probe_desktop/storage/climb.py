"""How far up the ladder a person has come, worked out from the finished games."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from probe_desktop.computer.ladder import RUNGS, rung_of
from probe_desktop.storage.header import identity
from probe_desktop.storage.history import FinishedGame
from probe_desktop.storage.rating import lone_person

MOST_STARS = 3


class Climb(NamedTuple):
    stars: dict[str, int]  # for every rung, from the gentlest up
    next_rung: str  # the one to beat


def climb(games: Iterable[FinishedGame], person: str) -> Climb:
    """A star for each win alone. `games` are `as_known_today`, and `person` is an identity.

    A named level counts as its nearest rung, so that whoever has beaten Hard need not start at the bottom.
    """
    wins = Counter[str | None]()
    for game in games:
        alone, winners = lone_person(game), [result for result in game.results if result.won]
        if alone and winners == [alone] and identity(alone) == person and not alone.taken_over:
            wins.update({rung_of(result.computer) for result in game.results if result.computer})
    stars = {rung: min(wins[rung], MOST_STARS) for rung in RUNGS}
    above = max((place for place, rung in enumerate(RUNGS, 1) if stars[rung]), default=0)
    short_of_stars = (rung for rung in RUNGS if stars[rung] < MOST_STARS)
    return Climb(stars, RUNGS[above] if above < len(RUNGS) else next(short_of_stars, RUNGS[-1]))
