"""What a puzzle's screen is told, so that it never works out which kind of puzzle it shows."""

from collections.abc import Callable
from dataclasses import dataclass

from probe_desktop.puzzle.attempt import PuzzleView
from probe_desktop.puzzle.streaks import Form
from probe_desktop.ui.kit.controls.basic import ButtonSpec


@dataclass(frozen=True, kw_only=True)
class Occasion:
    title: str
    caption: Callable[[], str]  # asked after each move
    leave: ButtonSpec
    onward: Callable[[], ButtonSpec]  # the next step, asked once it is over
    promise: str = ""  # what is known of the rack at the start
    more: ButtonSpec | None = None
    shared_as: Callable[[PuzzleView], str] | None = None  # the first of the lines to copy
    remark: Callable[[], str] = str  # after the verdict
    form: Callable[[], Form] | None = None  # called on a worker
