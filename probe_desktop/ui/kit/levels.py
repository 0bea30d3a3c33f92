"""The computer's levels and a match's rounds, by name."""

from msgspec import UnsetType

from probe_desktop.storage.header import Match
from probe_desktop.ui.kit.text import tr


def level_names() -> dict[str, str]:
    return {"easy": tr("Easy"), "medium": tr("Medium"), "hard": tr("Hard"), "expert": tr("Expert")}


def level_name(level: str) -> str:
    """A level from a later release goes by its code."""
    return level_names().get(level, level)


def round_name(match: Match | UnsetType) -> str:
    """Nothing outside a match."""
    return (
        tr("Round {number} of {count}", number=match.round, count=match.rounds)
        if match and match.rounds
        else ""
    )
