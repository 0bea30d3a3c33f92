"""The one thing that Together asks."""

from collections.abc import Callable
from functools import partial

from probe_desktop.ui.kit.controls.tile import Tile
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look


class TogetherSheet(Sheet):
    def __init__(
        self, look: Look, phones: Callable[[], None], here: Callable[[], None], join: Callable[[], None]
    ) -> None:
        super().__init__(look, tr("How will you play?"))
        ways = [
            (tr("With phones"), tr("This screen is the stage. Nothing to install."), phones, "primary"),
            (tr("All at this computer"), tr("Take turns at one keyboard."), here, ""),
            (tr("Join another table"), tr("Someone on this network is the host."), join, ""),
        ]
        tiles = [
            Tile(look, title, note, partial(self.close_and, way), role) for title, note, way, role in ways
        ]
        self.first_focus = tiles[0]
        self.lay_out(*tiles, width=620)
