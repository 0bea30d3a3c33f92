"""The lesson: a game under a line of advice. It is not saved, and does not count in the history."""

from collections.abc import Callable

from probe_desktop.game.cards import BLANK
from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.records import Record
from probe_desktop.ui.lesson.advice import advice
from probe_desktop.ui.lesson.tutor import Tutor
from probe_desktop.ui.play.local_game import LocalGame
from probe_desktop.ui.screens.screen import Nest
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.speech import announce
from probe_desktop.ui.text import tr
from probe_desktop.ui.translation import matching_game_language
from probe_desktop.ui.widgets.controls import Button, Label
from probe_desktop.ui.widgets.layout import Frame, column, row
from probe_desktop.words.language import load_language


class LessonScreen(Nest):
    def __init__(self, shell: Shell, leave: Callable[[], None], play: Callable[[], None]) -> None:
        super().__init__()
        look, language = shell.look, matching_game_language()
        self._word = load_language(language).to_cards(
            tr("elephant")
        )  # long, and without an S, in any translation
        header = Header(language=language, players=(Player(tr("You")), Player(tr("Tutor"), "easy")))
        self.page = self.session = LocalGame(shell, Record.new(header), None, play, Tutor(BLANK + self._word))
        self.session.left.connect(leave)
        self.session.settled.connect(self._advise)
        self.advice = Label(wrap=True)
        self.advice.tell("", "accent")
        strip = row(
            look, Label(), (self.advice, 1), Button(tr("End the lesson"), leave, "small"), Label(), margin=2
        )
        self._sheets = shell.sheets
        self._sheets.uncovered = Frame(look, strip, height=66, role="strip")
        self.setLayout(column(look, self._sheets.uncovered, (self.session, 1), gap=0))

    def shut(self) -> None:
        self._sheets.uncovered = None
        super().shut()

    def _advise(self) -> None:
        if self.session.shown and (text := advice(self.session.shown, self._word)) != self.advice.text():
            self.advice.setText(text)
            announce(self, text)
