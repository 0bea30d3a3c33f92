"""The computer's levels, by name."""

from probe_desktop.ui.text import tr


def level_names() -> dict[str, str]:
    return {"easy": tr("Easy"), "medium": tr("Medium"), "hard": tr("Hard"), "expert": tr("Expert")}
