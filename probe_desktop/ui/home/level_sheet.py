"""How well the computer should play."""

from collections.abc import Callable
from functools import partial

from probe_desktop.story.levels import LEVEL_NAMES
from probe_desktop.ui.kit.controls.tile import Tile
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.kit.theme.look import Look


class LevelSheet(Sheet):
    def __init__(self, look: Look, current: str, chosen: Callable[[str], None]) -> None:
        super().__init__(look, tr("How well should it play?"))
        notes = {
            "beginner": tr("Knows a child’s words, and is in no hurry"),
            "easy": tr("A gentle game, good to start with"),
            "medium": tr("A steady opponent"),
            "hard": tr("Knows rare words, and buzzes early"),
            "expert": tr("Plays to win"),
        }
        tiles = []
        for level, name in LEVEL_NAMES.items():
            choose = partial(self.close_and, partial(chosen, level))
            tiles.append(Tile(look, say(name), notes[level], choose, "primary" if level == current else ""))
            if level == current:
                self.first_focus = tiles[-1]
        self.lay_out(*tiles)
