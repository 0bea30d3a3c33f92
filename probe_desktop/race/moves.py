"""What can happen in a race. These are the lines of its record, so their names must never change."""

from msgspec import Struct


class _Move(Struct, frozen=True, tag_field="do", tag=str.lower):
    pass


class Join(_Move, frozen=True):
    name: str


class Lay(_Move, frozen=True):
    cards: str


class Pick(_Move, frozen=True):
    racer: int
    card: str


class Spell(_Move, frozen=True):
    racer: int
    word: str


class Beat(_Move, frozen=True):
    """Closes a beat."""


class Reveal(_Move, frozen=True):
    """Ends a word."""


class End(_Move, frozen=True):
    """Between words."""


Move = Join | Lay | Pick | Spell | Beat | Reveal | End
