"""Weighs every question and interrupt open to a player, by looking one answer ahead."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from probe_desktop.computer.belief import Belief, believe
from probe_desktop.computer.clues import clues_about, racks_in_play
from probe_desktop.computer.interpreter_lock import give_way
from probe_desktop.computer.layouts import Floats, Sifter
from probe_desktop.computer.prospects import Prospects
from probe_desktop.game.cards import BLANK
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.rules import INTERRUPT_BONUS, LAST_CARD_BONUS
from probe_desktop.game.view import Phase, SeatView

_LONG_SHOT = 0.1  # no interrupt less likely than this is considered
_LONG_SHOT_AMONG_RIVALS = 0.35  # where a wrong one costs: it also narrows the rack for all of them
_IDLE = 0.2  # of the likeliest card's chance: a question below it only puts the real one off
_WORTH_WAITING_FOR = 0.5  # the certainty of an interrupt that may not be made in this turn


class Option(NamedTuple):
    move: Ask | Interrupt
    gain: float  # against the position as it stands
    chance: float


class Appraisal:
    """Gains are in points."""

    def __init__(
        self, view: SeatView, open_racks: Sequence[tuple[int, int]], sifters: Sequence[Sifter]
    ) -> None:
        self._view, self._public, self._me = view, view.public, view.hand.player
        self._open_racks = open_racks
        self._sifters = sifters  # by owner
        self._cards = sifters[0].vocabulary.alphabet.cards
        self._prospects = Prospects.of(self._me, self._public)
        self._asking = self._public.phase is Phase.ASK and self._public.turn == self._me
        self._beliefs: dict[tuple[int, int], Belief] = {}

    def best(self) -> Option | None:
        """None when it is best to wait."""
        costly = self._prospects.rivals and self._public.rules.interrupt_penalty(self._me)
        least = _LONG_SHOT_AMONG_RIVALS if costly else _LONG_SHOT
        interrupts = [
            self.weigh(Interrupt(self._me, owner, belief.best_guess, rack))
            for owner, rack in self._open_racks
            if (belief := self._belief(owner, rack)).best_guess and belief.certainty >= least
        ]
        if self._asking:
            return _greatest([*interrupts, *map(self._best_question, self._public.askable(self._me))])
        return _greatest(
            option for option in interrupts if option.gain > self.gain_by_waiting(option.move.target)
        )

    def weigh(self, move: Ask | Interrupt) -> Option:
        if isinstance(move, Ask):
            gains, chances = self._questions(move.target)
            card = self._cards.index(move.card)
            return Option(move, float(gains[card]), float(chances[card]))
        belief = self._belief(move.target, move.rack)
        wrong, slots, worth = belief.after_wrong(move.cards), belief.slots, self._worth(belief)
        if_right = self._prospects.stake * (slots.sum() + LAST_CARD_BONUS) + INTERRUPT_BONUS - LAST_CARD_BONUS
        penalty = self._public.rules.interrupt_penalty(self._me)
        if_wrong = self._prospects.worth(len(slots), slots.sum(), wrong) - penalty
        chance = max(0.0, 1 - float(wrong.chance))
        gain = chance * if_right + (1 - chance) * if_wrong - worth
        return Option(move, float(gain), chance)

    def gain_by_waiting(self, owner: int) -> float:
        """Rather than interrupting out of turn. With no rival to take the rack, the best question keeps."""
        if not self._prospects.rivals and self._public.rules.interrupt_own_turn:
            return self._best_question(owner).gain
        beliefs = [self._belief(owner, rack) for rack in racks_in_play(self._view, owner)]
        return min(self._worth(belief, on_turn=False) - self._worth(belief) for belief in beliefs)

    def _belief(self, owner: int, rack: int) -> Belief:
        if (owner, rack) not in self._beliefs:
            self._beliefs[owner, rack] = believe(self._sifters[owner], clues_about(self._view, owner, rack))
        return self._beliefs[owner, rack]

    def _best_question(self, owner: int) -> Option:
        gains, chances = self._questions(owner)
        sensible = chances > _IDLE * chances.max()
        for rack in racks_in_play(self._view, owner):
            belief = self._belief(owner, rack)
            if belief.certainty > _WORTH_WAITING_FOR and (owner, rack) not in self._open_racks:
                # A certain "no" ends the turn, and may leave the rack open to an interrupt.
                sensible = np.array([card not in belief.clues.absent for card in self._cards])
        card = int(np.where(sensible, gains, -np.inf).argmax())
        return Option(Ask(self._me, owner, self._cards[card]), float(gains[card]), float(chances[card]))

    def _questions(self, owner: int) -> tuple[Floats, Floats]:
        """By card: the gain from asking for it, and the chance of a "yes"."""
        beliefs = [self._belief(owner, rack) for rack in racks_in_play(self._view, owner)]
        if_no = np.full(len(self._cards), -self._prospects.turn)
        if_no[self._cards.index(BLANK)] -= self._public.rules.for_player(self._me).blank_penalty
        from_yes, summed_chances, chances = np.zeros((3, len(self._cards)))
        for belief in beliefs:
            give_way(0.001)  # longer than usual, since every array here is small
            slots, worth = belief.slots, self._worth(belief)
            if_no += self._prospects.worth(len(slots), slots.sum(), belief.after_no, on_turn=False) - worth
            if_yes = worth_after_yes(belief, self._prospects, self._public.multiplier if self._asking else 1)
            from_yes += (belief.after_yes.chance * (if_yes - worth)).sum(axis=1)
            summed_chances += belief.chances
            chances += (1 - chances) * belief.chances
        # When both racks of a double game hide the card, only one gives it up.
        from_yes *= chances / np.maximum(summed_chances, 1e-30)
        return from_yes + (1 - chances) * if_no, np.minimum(chances, 1)

    def _worth(self, belief: Belief, *, on_turn: bool = True) -> float:
        return worth_now(belief, self._prospects, on_turn=on_turn)


def worth_now(belief: Belief, prospects: Prospects, *, on_turn: bool = True) -> float:
    return float(prospects.worth(len(belief.slots), belief.slots.sum(), belief.now, on_turn=on_turn))


def worth_after_yes(belief: Belief, prospects: Prospects, multiplier: int) -> Floats:
    """By card and hidden slot: the points for turning it up, and what the rest of the rack is then worth."""
    slots = belief.slots
    points = slots * (multiplier - 1) + prospects.stake * (slots + LAST_CARD_BONUS * (len(slots) == 1))
    return points + prospects.worth(len(slots) - 1, slots.sum() - slots, belief.after_yes)


def _greatest(options: Iterable[Option]) -> Option | None:
    return max(options, key=lambda option: option.gain, default=None)
