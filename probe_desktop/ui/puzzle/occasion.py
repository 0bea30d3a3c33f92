"""What a puzzle's screen is told, so that it never works out which kind of puzzle it shows."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from probe_desktop.puzzle.attempt import PuzzleView
from probe_desktop.puzzle.streaks import Form
from probe_desktop.ui.kit.controls.basic import ButtonSpec


class Onward(NamedTuple):
    """The next step after a result, and a remark beside it."""

    button: ButtonSpec
    remark: str = ""


@dataclass(frozen=True, kw_only=True)
class Occasion:
    """Its functions are asked again when the date changes."""

    title: Callable[[], str]
    caption: Callable[[], str]  # asked after each move
    leave: ButtonSpec
    more: ButtonSpec
    onward: Callable[[Form | None], Onward]  # asked once it is over, and again when the form is known
    shared_as: Callable[[PuzzleView], str]  # the first of the lines to copy
    promise: str = ""  # what is known of the rack at the start
    form: Callable[[], Form] | None = None  # called on a worker
