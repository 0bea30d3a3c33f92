"""Everything that changes a game. Each move is also one line of a record."""

from msgspec import Struct

from probe_desktop.errors import ProbeError


class IllegalMove(ProbeError):
    """A well-formed move that the rules do not allow now. The game is unchanged."""


class _Move(Struct, frozen=True, tag_field="do", tag=str.lower, omit_defaults=True):
    player: int


class Lay(_Move, frozen=True):
    cards: str
    insisted: bool = False  # the dictionary lacks the word


class Draw(_Move, frozen=True):
    card: str


class Ask(_Move, frozen=True):
    target: int
    card: str


class Expose(_Move, frozen=True):
    slot: int
    rack: int = 0


class Interrupt(_Move, frozen=True):
    target: int
    cards: str
    rack: int = 0


class Pass(_Move, frozen=True):
    """A timer ran out while a question was awaited."""


class End(_Move, frozen=True):
    """The table agreed to end the game as it stands. `player` proposed that."""


Move = Lay | Draw | Ask | Expose | Interrupt | Pass | End
