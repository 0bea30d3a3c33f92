"""What a half-solved rack is still worth to a player, in points. The constants are estimates."""

from dataclasses import dataclass
from math import factorial

import numpy as np

from probe_desktop.computer.belief import Outcome
from probe_desktop.computer.layouts import Floats
from probe_desktop.game.rules import INTERRUPT_MIN_HIDDEN, LAST_CARD_BONUS
from probe_desktop.game.view import PublicView

_TURN = 12.0  # what a "no" costs, in the time that it gives the others
_MISSES_PER_BIT = (0, 0.75, 0.55, 0.45, 0.38, 0.3, 0.25, 0.2, 0.17, 0.15, 0.13, 0.12, 0.11)  # by hidden cards
_INTERRUPT_EDGE = 49.0  # over taking the last card; a little under the rules' 50, for the risk in waiting
_NARROWING = 5.0  # how many times fewer layouts are left after a "yes"
_UNCONTESTED_SHARE = 0.97  # a point in hand is worth a little more than one to come
_KEPT_FROM_INTERRUPTERS = 0.6  # a rack that is plain to everyone may be taken in the middle of a turn


@dataclass(frozen=True)
class Prospects:
    rivals: int  # who are after the same rack
    turns_left: int | None  # after this one, once the last rounds have begun
    interrupts: bool

    @classmethod
    def of(cls, player: int, public: PublicView) -> "Prospects":
        turns_left = public.last_turns.count(player) + (public.extra_turn and public.turn == player)
        in_last_rounds = public.survivor is not None
        return cls(len(public.players) - 2, turns_left if in_last_rounds else None, public.rules.interrupts)

    @property
    def turn(self) -> float:
        return _TURN if self.turns_left is None else 1.0

    @property
    def stake(self) -> float:
        """In the last rounds, a point not taken goes to the survivor."""
        return 1 if self.turns_left is None else 1 + 1 / (self.rivals + 1)

    def worth(self, hidden: int, slots: float | Floats, doubt: Outcome, *, on_turn: bool = True) -> Floats:
        """Of a rack with this many hidden cards, in slots of this value."""
        if not hidden:
            return np.zeros_like(doubt.bits)
        misses = doubt.bits * _MISSES_PER_BIT[hidden]
        prize = self.stake * (slots + LAST_CARD_BONUS)
        spare = hidden - INTERRUPT_MIN_HIDDEN if self.interrupts else -1
        if spare >= 0:
            prize = prize + _INTERRUPT_EDGE / (1 + (1 / doubt.focus - 1) / _NARROWING**spare)
        return prize * self._share(misses, on_turn, spare >= 0) - self.turn * misses

    def _share(self, misses: Floats, on_turn: bool, open_to_all: bool) -> Floats | float:
        """How much of the rack this player can expect, when it should take this many misses to finish."""
        share: Floats | float = _UNCONTESTED_SHARE
        if self.rivals:
            fair, in_one_go = 1 / (self.rivals + 1), np.exp(-misses)
            if on_turn:
                kept = _KEPT_FROM_INTERRUPTERS if open_to_all else _UNCONTESTED_SHARE
                share = fair + (1 - fair) * in_one_go * kept
            else:
                share = fair * (1 - in_one_go)  # an easy rack falls to the next player
        if self.turns_left is not None:  # the chance of no more misses than turns, by Poisson's law
            in_time = sum(misses**n / factorial(n) for n in range(self.turns_left + on_turn))
            share = share * in_time * np.exp(-misses)
        return share
