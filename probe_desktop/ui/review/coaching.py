"""The coach's reasons, in words."""

from typing import TYPE_CHECKING

from probe_desktop.ui.kit.text import dotted, tr

if TYPE_CHECKING:
    from probe_desktop.computer.coach import Hint


def percent_of(chance: float) -> int:
    """Only a certainty is 100."""
    return 100 if chance > 1 - 1e-6 else min(99, round(100 * chance))


def why_not_the_surer_card(hint: "Hint") -> str:
    return tr("{card} is surer, but will keep and tells less.", card=dotted(hint.surer)) if hint.surer else ""
