"""How an entrant of a series has done."""

import math
from array import array
from dataclasses import dataclass, field

import numpy as np

from probe_desktop.arena.series import Bout

_Z_95 = 1.96


@dataclass
class Scorecard:
    level: str
    games: int = 0
    wins: float = 0  # a shared win is split evenly
    points: int = 0
    seconds: "array[float]" = field(default_factory=lambda: array("f"))  # for each decision

    def add(self, bout: Bout, entrant: int) -> None:
        seat, public = bout.seats[entrant], bout.record.game.public
        self.games += 1
        self.wins += (seat in public.winners) / len(public.winners)
        self.points += public.scores[seat]
        self.seconds.extend(bout.thinking[seat])

    @property
    def win_rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval for the win rate."""
        rate, spread = self.win_rate, _Z_95**2 / self.games
        middle = (rate + spread / 2) / (1 + spread)
        reach = math.sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
        return max(0.0, middle - reach), min(1.0, middle + reach)

    @property
    def thinking_ms(self) -> dict[str, float]:
        times = np.array(self.seconds or [0]) * 1000
        return {
            "mean": float(times.mean()),
            "p99": float(np.percentile(times, 99)),
            "max": float(times.max()),
        }
