"""The computer's levels, by name."""

from probe_desktop.ui.kit.text import tr


def level_names() -> dict[str, str]:
    return {"easy": tr("Easy"), "medium": tr("Medium"), "hard": tr("Hard"), "expert": tr("Expert")}


def level_name(level: str) -> str:
    """A level from a later release goes by its code."""
    return level_names().get(level, level)
