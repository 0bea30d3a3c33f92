"""A puzzle is a game against a setter who only ever passes, so the engine does all the scoring."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec import structs

from probe_desktop.computer.clues import Clues, clues_about
from probe_desktop.game import events as ev
from probe_desktop.game.cards import BLANK, HIDDEN, RACK_SIZE, slot_value
from probe_desktop.game.engine import Game
from probe_desktop.game.moves import Ask, Expose, IllegalMove, Interrupt, Lay, Pass
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import PublicView
from probe_desktop.phrases import Phrase
from probe_desktop.storage.header import Header, Player, TableOptions
from probe_desktop.words.language import load_language

SOLVER, SETTER = 0, 1
MISSES = 6
CLUE_PRICE = 50
CLUE, SHOW = "?", "!"  # the moves that are not cards: taking the clue, and giving up after the last miss
_SHOWN = ev.Asked | ev.Interrupted | ev.TurnedUp  # turns mean nothing here


@dataclass(frozen=True)
class Puzzle:
    language: str
    cards: str = field(repr=False)
    rules: Rules  # of a two-player game without activity cards
    table: TableOptions = field(default_factory=TableOptions)
    blank_promised: bool = False  # the solver is told that there is at least one


class Try(NamedTuple):
    """A move and its answer. One card is a question, more are a name for the whole rack, or it is `CLUE`."""

    cards: str
    right: bool

    @property
    def is_name(self) -> bool:
        return len(self.cards) > 1


@dataclass(frozen=True)
class PuzzleView:
    """All that the solver knows."""

    header: Header
    public: PublicView
    history: tuple[ev.Event, ...]
    clues: Clues
    blank_promised: bool
    tries: tuple[Try, ...]  # those that count: none after the last miss
    has_clue: bool
    answer: str | None  # once it is all uncovered, or given up

    @property
    def score(self) -> int:
        return self.public.scores[SOLVER]

    @property
    def paid_for_clue(self) -> bool:
        return any(each.cards == CLUE for each in self.tries)

    @property
    def misses(self) -> int:
        return sum(not each.right for each in self.tries)

    @property
    def uncovered(self) -> bool:
        return HIDDEN not in self.clues.face

    @property
    def solved(self) -> bool:
        return self.uncovered and self.misses < MISSES

    @property
    def over(self) -> bool:
        """The result stands. Until there is an `answer`, the solver may still ask on, unscored."""
        return self.solved or self.misses >= MISSES

    @property
    def may_name(self) -> bool:
        return not self.over and bool(self.public.interruptible(SOLVER))

    @property
    def blank_risk(self) -> int:
        """What asking for a blank could cost."""
        certain = self.blank_promised and BLANK not in self.clues.face
        return 0 if certain or self.over else self.header.rules.blank_penalty


class Attempt:
    """The cards leave it only through `view`, which is always up to date."""

    def __init__(self, puzzle: Puzzle, moves: Iterable[str] = ()) -> None:
        alphabet, players = load_language(puzzle.language).alphabet, (Player("Solver"), Player("Setter"))
        self._puzzle = puzzle
        self._header = Header(
            language=puzzle.language, players=players, rules=puzzle.rules, table=puzzle.table
        )
        self._game = Game(len(players), puzzle.rules, alphabet)
        # The engine wants a rack from the solver too. Nobody asks for it.
        self._game.apply(Lay(SOLVER, alphabet.letters[:RACK_SIZE]))
        self._game.apply(Lay(SETTER, puzzle.cards))
        self._tries: tuple[Try, ...] = ()
        self._score, self._has_clue, self._given_up = 0, False, False
        self.view = self._look()
        for move in moves:
            self.play(move)

    def play(self, move: str) -> list[ev.Event]:
        """A card, a name for the rack, `CLUE` or `SHOW`. Raises `IllegalMove`, and then changes nothing."""
        over, seen, right = self.view.over, len(self._game.history), True
        if self.view.answer or (over and len(move) != 1):
            raise IllegalMove(Phrase("The game is over."))
        if move == SHOW and over:
            self._given_up = True
        elif move == CLUE and not self._has_clue:
            self._has_clue = True
        else:
            right = self._ask(move) if len(move) == 1 else self._name(move)
        if not over:
            self._tries += (Try(move, right),)
            self._score = self._game.public.scores[SOLVER] - CLUE_PRICE * self._has_clue
        self.view = self._look()
        shown = _SHOWN if over else _SHOWN | ev.Scored
        return [event for event in self._game.history[seen:] if isinstance(event, shown)]

    def _ask(self, card: str) -> bool:
        """The setter gives up the cheapest copy, so that the same questions get everyone the same answers."""
        self._game.apply(Ask(SOLVER, SETTER, card))
        slots = [place.slot for place in self._game.hand(SETTER).choices]
        self._game.apply(Expose(SETTER, min(slots, key=slot_value)) if slots else Pass(SETTER))
        return bool(slots)

    def _name(self, cards: str) -> bool:
        events = self._game.apply(Interrupt(SOLVER, SETTER, cards))
        return any(isinstance(event, ev.TurnedUp) for event in events)

    def _look(self) -> PuzzleView:
        seat = self._game.view(SOLVER)
        clues = clues_about(seat, SETTER, 0)
        return PuzzleView(
            header=self._header,
            public=structs.replace(seat.public, scores=(self._score, 0)),
            history=seat.history,
            clues=clues,
            blank_promised=self._puzzle.blank_promised,
            tries=self._tries,
            has_clue=self._has_clue,
            answer=self._puzzle.cards if self._given_up or not clues.hidden else None,
        )
