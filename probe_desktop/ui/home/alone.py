"""Choosing an opponent."""

from collections.abc import Callable

from probe_desktop.story.levels import LEVEL_NAMES
from probe_desktop.ui.home.progress import OwnProgress
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.controls.options import Choice
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.text import say, tr


class AloneScreen(Screen):
    def __init__(
        self,
        context: AppContext,
        play: Callable[[str], None],
        history: Callable[[], None],
        leave: Callable[[], None],
    ) -> None:
        super().__init__()
        self._leave, look = leave, context.look
        self.levels = Choice(
            look, {level: say(name) for level, name in LEVEL_NAMES.items()}, tr("The computer’s level")
        )
        self.levels.select(context.settings.values.level)
        self._play = Button(tr("Play"), lambda: play(self.levels.value or "easy"), "primary", large=True)
        self._progress, form = OwnProgress(context, self, history, play), Label(role="note", centre=True)
        self._progress.form_found.connect(form.setText)
        tiles = row(look, self._progress.offer, self._progress.rating)
        buttons = row(look, Button(tr("Back"), leave, large=True), STRETCH, self._play)
        page = column(
            look, Label(tr("Alone"), "title", centre=True), self.levels, form, tiles, buttons, gap=20
        )
        self.setLayout(column(look, STRETCH, centred(look, Frame(look, page, width=860)), STRETCH))

    def take_focus(self) -> None:
        self._play.setFocus()

    def go_back(self) -> None:
        self._leave()

    def shut(self) -> None:
        self._progress.shut()
