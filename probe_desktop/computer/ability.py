"""How well a computer player below Expert plays, and its habit, as data."""

from typing import NamedTuple

EVERYDAY_LENGTHS = range(6, 11)


class Ability(NamedTuple):
    knows: int  # the rarest grade of word that it thinks of
    must_see: float  # the share of a rack that must be face up first: until then it goes by hunches
    care: int  # a card twice as likely is asked for 2 ** care times as often
    memory: int  # after this many later questions, it recalls only half the "no"s that are not shown
    everyday_grade: int  # the rarest that it lays
    cunning_grade: int = 50
    must_be_sure: float = 0.95  # to interrupt
    lengths: range = EVERYDAY_LENGTHS
    cunning_lengths: range = range(4, 7)
    blanks: int = 0  # at most, with an everyday word
    kindness: int = 1  # of this many everyday words, it lays the one with the commonest letters
    sly: bool = False  # or else the one with the rarest


class Quirk(NamedTuple):
    """What gives a character away. Each default is no quirk at all."""

    alphabetical: bool = False  # of the sensible cards, it asks for the first in the alphabet
    asks_first: str = ""  # these cards, of any rack that may hide one and shows none
    buzzes_at: float = 0  # once a rack, it interrupts when only this sure
    spelling: str = ""  # a regular expression that is found in each word it picks
    flanked: bool = False  # a blank at each end of its word
    pads_to: int = 0  # cards, with blanks after its word
