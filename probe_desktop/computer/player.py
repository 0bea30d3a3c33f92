"""What the table needs of a computer player, and the players on offer."""

from collections.abc import Sequence
from random import Random
from typing import Protocol

from probe_desktop.computer.habits import Habits
from probe_desktop.computer.ladder import LADDER, RUNGS, is_expert
from probe_desktop.game.moves import Move
from probe_desktop.game.view import SeatView
from probe_desktop.words.language import Language

NAMED_LEVELS = ("beginner", "easy", "medium", "hard", "expert")
LEVELS = (*NAMED_LEVELS, *RUNGS)
DEFAULT_LEVEL = "medium"  # for a stand-in, and in place of a later release's level
WORD_STYLES = ("everyday", "cunning")


class ComputerPlayer(Protocol):
    def decide(self, view: SeatView, open_racks: Sequence[tuple[int, int]]) -> Move | None:
        """The move to make now, if any; never a draw. It may interrupt any (owner, rack) of `open_racks`."""


def create_player(
    level: str,
    language: Language,
    random: Random,
    *,
    lay_from: Sequence[str] = (),
    word_style: str = "",
    habits: Sequence[Habits] = (),
) -> ComputerPlayer:
    """Slow the first time, since it loads NumPy and the vocabulary. Given `lay_from`, it lays only those.

    Unless `word_style` is one of `WORD_STYLES`, Expert's words are cunning and the others' everyday.
    `habits` are by seat, and only Expert heeds them.
    """
    from probe_desktop.computer.amateur import AMATEURS, Amateur
    from probe_desktop.computer.expert import Expert
    from probe_desktop.computer.quirky import Quirky
    from probe_desktop.words.vocabulary import load_vocabulary

    vocabulary = load_vocabulary(language)
    if is_expert(level):
        return Expert(vocabulary, random, lay_from, everyday=word_style == "everyday", habits=habits)
    if (character := LADDER.get(level)) and character.ability:
        return Quirky(
            character.ability, character.quirk, vocabulary, random, lay_from, everyday=word_style != "cunning"
        )
    ability = AMATEURS.get(level, AMATEURS[DEFAULT_LEVEL])
    return Amateur(ability, vocabulary, random, lay_from, everyday=word_style != "cunning")
