"""What the table needs of a computer player, and the players on offer."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from probe_desktop.game.moves import Move
from probe_desktop.game.view import SeatView
from probe_desktop.words.language import Language

LEVELS = ("easy", "medium", "hard", "expert")
DEFAULT_LEVEL = "medium"


class ComputerPlayer(Protocol):
    def decide(self, view: SeatView, open_racks: Sequence[tuple[int, int]]) -> Move | None:
        """The move to make now, if any; never a draw. It may interrupt any (owner, rack) of `open_racks`."""


def create_player(
    level: str, language: Language, random: Random, *, lay_from: Sequence[str] = ()
) -> ComputerPlayer:
    """Slow the first time, since it loads NumPy and the vocabulary. Given `lay_from`, it lays only those."""
    from probe_desktop.computer.amateur import AMATEURS, Amateur
    from probe_desktop.computer.expert import Expert
    from probe_desktop.words.vocabulary import load_vocabulary

    if level == "expert":
        return Expert(load_vocabulary(language), random, lay_from)
    return Amateur(AMATEURS.get(level, AMATEURS[DEFAULT_LEVEL]), load_vocabulary(language), random, lay_from)
