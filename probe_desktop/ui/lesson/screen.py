"""The lesson: a game under a line of advice. It is not saved, and does not count in the history."""

from collections.abc import Callable
from dataclasses import replace

from probe_desktop.game.cards import BLANK
from probe_desktop.qt_runtime import QtRuntime
from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.records import Record
from probe_desktop.table.computer_seat import ComputerSeat
from probe_desktop.table.local_seat import SeatKind
from probe_desktop.table.table import Table
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import Frame, row
from probe_desktop.ui.kit.pages import PageHost
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.translation import matching_game_language
from probe_desktop.ui.lesson.advice import PUPIL, TUTOR, advice
from probe_desktop.ui.lesson.tutor import Tutor
from probe_desktop.ui.play.abilities import Abilities
from probe_desktop.ui.play.screen import PlayScreen
from probe_desktop.ui.results.post_game import NextGame, PostGameActions
from probe_desktop.words.language import load_language


class LessonScreen(PageHost):
    def __init__(self, context: AppContext, leave: Callable[[], None], play: Callable[[], None]) -> None:
        look, language, settings = context.look, matching_game_language(), context.settings
        line = row(look, margin=2)
        strip = context.sheets.uncovered = Frame(look, line, height=66, role="strip")
        super().__init__(look, context.sheets, strip)
        self.advice = Label(wrap=True)
        self.advice.tell("", "accent")
        line.add(Label(), (self.advice, 1), Button(tr("End the lesson"), leave, "small"), Label())
        self._settings = settings

        # In any translation it is long, has no S, and has its first letter twice.
        self._word = load_language(language).to_cards(tr("elephant"))
        players = Player(settings.values.name or tr("Player {number}", number=1)), Player(tr("Tutor"), "easy")
        record, tutor = Record.new(Header(language=language, players=players)), Tutor(BLANK + self._word)
        self._runtime = QtRuntime(self)
        # The tutor's turn needs nothing of the pupil, so it waits while its line is read.
        pace = replace(context.table_pace, first_question=4 * context.pace.reading, buzzer=0)
        self._table = Table(record, self._runtime, None, pace, context.random, tutor.draw)
        ComputerSeat(
            self._table.seat((TUTOR,), SeatKind.COMPUTER), tutor, self._runtime, pace, context.random
        )

        self.play = PlayScreen(
            context,
            self._table.seat((PUPIL,)),
            Abilities(pause=True, rate_words=True, hints=True, continue_later=lambda: False),
            PostGameActions(
                leave=(tr("Home"), leave), next_game=lambda: NextGame(tr("Play the computer"), play)
            ),
        )
        self.play.presenter.changed.connect(self._advise)
        self.show_page(self.play)

    def shut(self) -> None:
        self._sheets.uncovered = None
        super().shut()
        self._table.close()
        self._runtime.close()

    def _advise(self) -> None:
        if self.play.shown and self.play.shown.public.winners:
            self._settings.values.lesson_taken = True
            self._settings.save()
        if (update := self.play.presenter.settled) and (
            text := advice(update, self._word)
        ) != self.advice.text():
            self.advice.setText(text)
            announce(self, text)
