"""Where blanks may go, and how well a rack stands up to a good opponent."""

from dataclasses import replace
from functools import lru_cache
from random import Random
from typing import NamedTuple

import numpy as np

from probe_desktop.computer.belief import believe
from probe_desktop.computer.clues import Clues
from probe_desktop.computer.layouts import Floats, Sifter
from probe_desktop.game.cards import BLANK, HIDDEN, RACK_SIZE, hidden_slots, slot_value, value_of
from probe_desktop.game.laying import names_rack, room_for_blanks, with_blanks
from probe_desktop.game.rules import INTERRUPT_BONUS, INTERRUPT_MIN_HIDDEN, LAST_CARD_BONUS, Rules
from probe_desktop.words.padding import spread_blanks

_COST_OF_A_MISS = 10  # to the asker
_WORTH_OF_A_MISS = 20  # to the owner
SURE = 0.7
MOST_BLANKS = 2  # in a computer player's rack
_MOST_LEANING = 1.4
_OPPONENTS = 4
_OPPONENTS_FOR_A_STRANGE_WORD = 2  # each takes far longer
_BLANKS_TO_TRY = [(0, 0), (0, 1), (1, 0), (1, 1), (0, 2), (2, 0)]  # before, and after


class Trial(NamedTuple):
    misses: float
    points: float  # that the opponent made

    @property
    def strength(self) -> float:
        return self.misses * _WORTH_OF_A_MISS - self.points


def with_random_blanks(word: str, rules: Rules, random: Random, most: int = RACK_SIZE) -> str:
    blanks = random.randint(0, min(most, room_for_blanks(word, rules)))
    return spread_blanks(word, blanks, random)


def appeal(chances: Floats, rules: Rules) -> Floats:
    """How good each card is to ask for, to a player who looks no further than the answer."""
    appeals = chances.copy()
    appeals[-1] /= 1 + np.maximum(0, 1 - chances[-1]) * rules.blank_penalty / _COST_OF_A_MISS
    return appeals


@lru_cache(maxsize=256)
def try_to_crack(cards: str, sifter: Sifter, opponent: int = 0) -> Trial:
    """Plays the rack out against an opponent who knows every word, and asks for the likeliest card.

    Each `opponent` but the first leans a little towards cards of their own.
    """
    alphabet, rules = sifter.vocabulary.alphabet.cards, sifter.rules
    clues = Clues(HIDDEN * len(cards), junior=len(cards.strip(BLANK)) < rules.min_letters)
    leaning = np.random.default_rng(opponent).uniform(1, _MOST_LEANING, len(alphabet)) if opponent else 1
    misses, points = 0, value_of(hidden_slots(clues.face)) + LAST_CARD_BONUS
    while hidden := hidden_slots(clues.face):
        belief = believe(sifter, clues)
        if belief.best_guess and belief.certainty >= SURE and names_rack(belief.best_guess, cards, rules):
            if rules.interrupts and len(hidden) >= INTERRUPT_MIN_HIDDEN:
                return Trial(misses, points + INTERRUPT_BONUS - LAST_CARD_BONUS)
            break
        card = alphabet[np.argmax(appeal(belief.chances, rules) * leaning)]
        if matches := [slot for slot in hidden if cards[slot - 1] == card]:
            clues = clues.after_turning_up(min(matches, key=slot_value), card)
        else:
            misses += 1
            points -= rules.blank_penalty * (card == BLANK)
            clues = replace(clues, absent=clues.absent | {card})
    return Trial(misses, points)


def average_trial(cards: str, sifter: Sifter) -> Trial:
    opponents = _OPPONENTS if cards.strip(BLANK) in sifter.vocabulary else _OPPONENTS_FOR_A_STRANGE_WORD
    trials = [try_to_crack(cards, sifter, opponent) for opponent in range(opponents)]
    return Trial(*np.mean(trials, axis=0).tolist())


def best_other_blanks(cards: str, sifter: Sifter) -> str | None:
    """The same word with the blanks that do best in a quick trial; None if it can be laid no other way."""
    word = cards.strip(BLANK)
    room = room_for_blanks(word, sifter.rules)
    racks = [with_blanks(word, *blanks) for blanks in _BLANKS_TO_TRY if sum(blanks) <= room]
    others = [rack for rack in racks if rack != cards]
    return max(others, key=lambda rack: try_to_crack(rack, sifter).strength, default=None)
