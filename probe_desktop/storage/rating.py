"""Each person's Elo rating against the computer's levels, worked out from the finished games."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile
from math import log10

from probe_desktop.computer.ladder import LADDER, RUNGS
from probe_desktop.computer.player import LEVELS, NAMED_LEVELS
from probe_desktop.storage.header import identity
from probe_desktop.storage.history import FinishedGame, Result

_CASUAL_ADULT = 1000
_CASUAL_WINS = {"beginner": 0.88, "easy": 0.70, "medium": 0.50, "hard": 0.30, "expert": 0.04}
_CASUAL_WINS |= {rung: character.beaten for rung, character in LADDER.items()}
_TENFOLD_ODDS = 400
_RATINGS = {
    level: round(_CASUAL_ADULT + _TENFOLD_ODDS * log10(1 / _CASUAL_WINS[level] - 1)) for level in LEVELS
}
LEVEL_RATINGS = {level: _RATINGS[level] for level in NAMED_LEVELS}
RUNG_RATINGS = {rung: _RATINGS[rung] for rung in RUNGS}
_FIRST_RATING, _LOWEST_RATING = LEVEL_RATINGS["easy"], 100
_FIRST_STEP, _SMALLEST_STEP = 120, 32
_GAMES_TO_HALVE_THE_STEP = 6
_ENOUGH_GAMES = 3  # to show a rating, or to move up
_RECENT_GAMES = 5
_SHARE_TO_MOVE_UP = 0.75
_LOSSES_TO_MOVE_DOWN = 4


@dataclass(frozen=True)
class Duel:
    """A game alone against one computer player."""

    level: str
    won: bool
    rated: bool


@dataclass(frozen=True)
class Suggestion:
    level: str
    harder: bool


@dataclass
class Form:
    """How one person has fared against the computer. Both lists have the oldest first."""

    ratings: list[float] = field(default_factory=lambda: [_FIRST_RATING])  # the start, then one a rated game
    duels: list[Duel] = field(default_factory=list)

    @property
    def rated_games(self) -> int:
        return len(self.ratings) - 1

    @property
    def rating(self) -> int | None:
        """None until there are games enough for it to mean something."""
        return round(self.ratings[-1]) if self.rated_games >= _ENOUGH_GAMES else None

    @property
    def nearest_rung(self) -> str:
        return self._nearest(RUNGS)

    def _nearest(self, scale: Sequence[str]) -> str:
        return min(scale, key=lambda level: abs(_RATINGS[level] - self.ratings[-1]))

    def suggestion(self, level: str) -> Suggestion | None:
        """For someone who plays this level. Only games since they came to it count, or it would see-saw."""
        if level not in LEVELS:
            return None
        run = list(takewhile(lambda duel: duel.level == level, self.duels[: -_RECENT_GAMES - 1 : -1]))
        scale = RUNGS if level in RUNGS else NAMED_LEVELS
        place, last = scale.index(level), run[:_LOSSES_TO_MOVE_DOWN]
        if place > 0 and len(last) == _LOSSES_TO_MOVE_DOWN and not any(duel.won for duel in last):
            return Suggestion(scale[place - 1], harder=False)
        wins = sum(duel.won and duel.rated for duel in run)
        in_form = wins >= max(_ENOUGH_GAMES, _SHARE_TO_MOVE_UP * len(run))
        if in_form and scale.index(self._nearest(scale)) > place:
            return Suggestion(scale[place + 1], harder=True)
        return None


class Forms:
    """Everyone's, from games that are listed the newest first."""

    def __init__(self, games: Sequence[FinishedGame]) -> None:
        self._by_person: dict[str, Form] = {}
        for game in reversed(games):
            if person := lone_person(game):
                _add_game(self._by_person.setdefault(identity(person), Form()), game, person)

    def of(self, person: str) -> Form:
        return self._by_person.get(person) or Form()


def lone_person(game: FinishedGame) -> Result | None:
    """The one person in a game against the computer."""
    people = [result for result in game.results if result.computer is None]
    return people[0] if len(people) == 1 else None


def is_rated(game: FinishedGame) -> bool:
    """Whether one person played it all, with no help, against levels whose strength is known."""
    return (
        lone_person(game) is not None
        and not game.only_words
        and all(result.computer in (None, *LEVELS) for result in game.results)
        and not any(result.hints or result.junior or result.taken_over for result in game.results)
        and not any(word.insisted for result in game.results for word in result.words)
    )


def _add_game(form: Form, game: FinishedGame, person: Result) -> None:
    rivals, rated = (
        [(result.computer, result.score) for result in game.results if result.computer],
        is_rated(game),
    )
    if len(rivals) == 1:
        form.duels.append(Duel(rivals[0][0], person.won, rated))
    if rated:
        rating = form.ratings[-1]
        surprise = sum(
            (0 if game.ended_early else _outcome(person.score, score)) - _chance(rating, level)
            for level, score in rivals
        )
        step = max(_SMALLEST_STEP, _FIRST_STEP / (1 + form.rated_games / _GAMES_TO_HALVE_THE_STEP))
        form.ratings.append(max(_LOWEST_RATING, rating + step * surprise / len(rivals)))


def _outcome(own_score: int, rivals_score: int) -> float:
    return 0.5 if own_score == rivals_score else own_score > rivals_score


def _chance(rating: float, level: str) -> float:
    return 1 / (1 + 10 ** ((_RATINGS[level] - rating) / _TENFOLD_ODDS))
