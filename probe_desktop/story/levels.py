"""The computer's levels, by name."""

from probe_desktop.computer.ladder import LADDER
from probe_desktop.phrases import Phrase, Text, joined

LEVEL_NAMES = {
    "beginner": Phrase("Beginner"),
    "easy": Phrase("Easy"),
    "medium": Phrase("Medium"),
    "hard": Phrase("Hard"),
    "expert": Phrase("Expert"),
}


def level_name(level: str) -> Text:
    """A rung goes by its character's name. A level from a later release goes by its code."""
    return LADDER[level].name if level in LADDER else LEVEL_NAMES.get(level, level)


def introduction(rung: str) -> Phrase:
    return joined(LADDER[rung].name, LADDER[rung].animal, between=" · ")
