"""A computer player in a race, at this table or at another. It is shown what any racer is."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from random import Random

from probe_desktop.computer.racing import Sight, decide
from probe_desktop.table.commands import Pick, Spell
from probe_desktop.table.racing.course import Stretch
from probe_desktop.table.racing.view import RaceView
from probe_desktop.table.runtime import Runtime
from probe_desktop.words.language import load_language

_PAUSES = 3, 6  # before it moves, so that people come first


class ComputerRacer:
    def __init__(
        self, level: str, runtime: Runtime, random: Random, send: Callable[[Pick | Spell], None]
    ) -> None:
        self._level, self._runtime, self._random, self._send = level, runtime, random, send
        self._occasion: object = None

    def hear(self, view: RaceView, language: str, seconds_left: float | None) -> None:
        """`seconds_left` is None while the race stands still."""
        own = view.you
        moving = view.stretch is Stretch.WORD and seconds_left is not None
        occasion = (
            (view.race, view.word, view.beat) if moving and own and not (own.pick or own.has_it) else None
        )
        if occasion == self._occasion:
            return
        self._occasion = occasion
        if own and occasion and seconds_left is not None:
            sight = Sight(
                view.rack, view.struck, own.picked, own.wrong, own.barred, view.blanks, view.last_beat
            )
            think = partial(
                decide, sight, self._level, load_language(language), Random(self._random.random())
            )
            delay = min(view.pause * self._random.uniform(*_PAUSES), seconds_left / 2)

            def move(decided: "Future[tuple[str, str]]") -> None:
                spelling, card = decided.result()
                if self._occasion is occasion and spelling and not own.has_spelled:
                    self._send(Spell(spelling, view.word))
                if self._occasion is occasion and card:
                    self._send(Pick(card, view.word, view.beat))

            self._runtime.in_background(think, lambda decided: self._later(delay, partial(move, decided)))

    def leave(self) -> None:
        self._occasion = None

    def _later(self, seconds: float, action: Callable[[], None]) -> None:
        self._runtime.after(seconds, action)
