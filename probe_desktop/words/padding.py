"""Blanks that keep a rack's length from telling which word of a known list it holds."""

from collections.abc import Mapping
from random import Random

from probe_desktop.game.laying import room_for_blanks, with_blanks
from probe_desktop.game.rules import Rules


def blanks_to_add(word: str, lengths: Mapping[int, int], rules: Rules) -> int:
    """The fewest that make a rack which most of the list would fit. `lengths` counts its words by length."""

    def fitting(blanks: int) -> int:
        size = len(word) + blanks
        return sum(count for length, count in lengths.items() if 0 <= size - length <= rules.max_blanks)

    return max(range(room_for_blanks(word, rules) + 1), key=fitting)


def padded(word: str, lengths: Mapping[int, int], rules: Rules, random: Random) -> str:
    """With those blanks, shared between its ends at random."""
    blanks = blanks_to_add(word, lengths, rules)
    return spread_blanks(word, blanks, random) if blanks else word


def spread_blanks(word: str, blanks: int, random: Random) -> str:
    before = random.randint(0, blanks)
    return with_blanks(word, before, blanks - before)
