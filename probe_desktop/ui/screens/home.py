"""The first screen."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSizePolicy

from probe_desktop.ui.levels import level_names
from probe_desktop.ui.screens.screen import Screen
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import tr
from probe_desktop.ui.widgets.controls import Action, Button, Label
from probe_desktop.ui.widgets.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.widgets.logo import Logo
from probe_desktop.ui.widgets.options import Choice
from probe_desktop.ui.widgets.saved_games import SavedGames


class HomeScreen(Screen):
    """The first of `starts` is the main one. `links` lead to everything that is not a game."""

    def __init__(self, shell: Shell, starts: Sequence[Action], links: Sequence[Action]) -> None:
        super().__init__()
        look = shell.look
        self._play = Button(*starts[0], "primary", large=True)
        self._play.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        others = row(look, *((Button(*start), 1) for start in starts[1:]))
        self._settings = shell.settings
        self.level = Choice(look, level_names(), tr("The computer’s level"))
        self.level.select(shell.settings.values.level)
        self.level.chosen.connect(self._remember_level)
        against = column(look, Label(tr("The computer’s level"), "small", centre=True), self.level, gap=2)
        buttons = Frame(look, column(look, row(look, (self._play, 1), (against, 1)), others), width=760)
        links_row = centred(look, *(Button(*link, "quiet") for link in links))
        self.saved = SavedGames(shell)
        self.setLayout(
            column(
                look,
                STRETCH,
                Logo(look),
                Label(tr("Hide a word. Uncover theirs."), "heading", centre=True),
                Frame(look, row(look), height=4),
                centred(look, buttons),
                links_row,
                self.saved,
                STRETCH,
                Label(tr("An unofficial version of the 1964 game by Parker Brothers"), "small", centre=True),
                gap=10,
                margin=14,
            )
        )

    def take_focus(self) -> None:
        self._play.setFocus()

    def _remember_level(self) -> None:
        self._settings.values.level = self.level.value or self._settings.values.level
        self._settings.save()
