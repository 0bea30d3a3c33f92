"""The history's games, with the rounds of each match gathered into one entry."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec.structs import replace

from probe_desktop.storage.header import identity
from probe_desktop.storage.history import FinishedGame, Result


@dataclass(frozen=True)
class FinishedMatch:
    rounds: tuple[FinishedGame, ...]  # in the order of play

    @property
    def began(self) -> int:
        return self.rounds[0].began

    @property
    def changed_ns(self) -> int:
        return self.rounds[0].changed_ns

    @property
    def results(self) -> tuple[Result, ...]:
        """Each person's total after their last round, since a guest who came late lacks the first ones."""
        totals = {
            identity(result): replace(result, score=result.earlier + result.score, earlier=0, words=())
            for game in self.rounds
            for result in game.results
        }
        for key, total in totals.items():
            results = (result for game in self.rounds for result in game.results)
            totals[key] = replace(total, hints=sum(r.hints for r in results if identity(r) == key))
        best = max(total.score for total in totals.values())
        return tuple(replace(total, won=total.score == best) for total in totals.values())


def with_matches(games: Iterable[FinishedGame]) -> list[FinishedGame | FinishedMatch]:
    """In the order given. A match stands where its first-listed round did."""
    groups: dict[tuple[str, str], list[FinishedGame]] = {}
    for game in games:
        groups.setdefault((game.match, "" if game.match else game.file), []).append(game)
    return [
        FinishedMatch(tuple(sorted(group, key=lambda game: game.round))) if match else group[0]
        for (match, _), group in groups.items()
    ]
