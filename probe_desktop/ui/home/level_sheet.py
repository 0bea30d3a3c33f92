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
        self._chosen = chosen
        notes = {
            "beginner": tr("Knows a child’s words, and is in no hurry"),
            "easy": tr("A gentle game, good to start with"),
            "medium": tr("A steady opponent"),
            "hard": tr("Knows rare words, and buzzes early"),
            "expert": tr("Plays to win"),
        }
        tiles = {
            level: Tile(
                look, name, notes[level], partial(self._choose, level), "primary" * (level == current)
            )
            for level, name in ((level, say(name)) for level, name in LEVEL_NAMES.items())
        }
        self.first_focus = tiles.get(current, self)
        self.lay_out(*tiles.values())

    def _choose(self, level: str) -> None:
        self.accept()
        self._chosen(level)
