"""One puzzle, from the first question to the result. It knows only the solver's view."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent

from probe_desktop.game.moves import Interrupt
from probe_desktop.phrases import Phrase
from probe_desktop.puzzle.attempt import CLUE, SETTER, SOLVER, PuzzleView
from probe_desktop.puzzle.in_play import PuzzleInPlay
from probe_desktop.table.doubts import doubt_about
from probe_desktop.ui.board.interrupt_sheet import InterruptSheet
from probe_desktop.ui.kit.commands import Command, add_shortcuts
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.key_presses import ENTER_KEYS
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.sound import Sound
from probe_desktop.ui.kit.speech import announce, spelled
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.puzzle.day_watch import DayWatch
from probe_desktop.ui.puzzle.keys import PuzzleKeys
from probe_desktop.ui.puzzle.occasion import Occasion
from probe_desktop.ui.puzzle.result import ResultPanel
from probe_desktop.ui.puzzle.table import WIDTH, PuzzleTable


class PuzzleScreen(Screen):
    def __init__(self, context: AppContext, in_play: PuzzleInPlay, occasion: Occasion) -> None:
        super().__init__()
        look, self._context, self._in_play, self._occasion = context.look, context, in_play, occasion
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setAccessibleName(occasion.title())
        self.table = PuzzleTable(context, in_play.view, self)
        self.keys = PuzzleKeys(context, in_play.view, occasion.promise, self._ask)
        self.result: ResultPanel | None = None
        self._deaf_until = 0.0  # a doubled Enter must not skip the result
        self._caption = Label(occasion.caption(), "note", elide=True)
        ways = (Button(*way) for way in (occasion.more, occasion.leave))
        self._title = Label(occasion.title(), "title", elide=True)
        titles = column(look, self._title, self._caption, gap=0)
        self._below = column(look, self.keys, gap=0)
        page = column(
            look, row(look, (titles, 1), *ways), self.table, Frame(look, self._below, height=330), gap=12
        )
        self.setLayout(column(look, STRETCH, centred(look, Frame(look, page, width=WIDTH)), STRETCH, gap=0))
        self.keys.naming.clicked.connect(self._name_it)
        add_shortcuts(
            self,
            {
                Command.INTERRUPT: self._name_it,
                Command.HINT: self._offer_clue,
                Command.READ_SCORES: lambda: announce(self, self.table.scoreboard.accessibleName()),
                Command.READ_RACK: lambda: announce(self, self._rack_in_words()),
            },
        )
        DayWatch(self).changed.connect(self._follow_date)
        self._settle()
        self._describe()

    def take_focus(self) -> None:
        (self.result.onward if self.result else self).setFocus()

    def intercept(self, event: QEvent) -> bool:
        """Input finishes an animation and then counts, unless that brought the end."""
        animating = self.table.animations.busy
        self.table.animations.finish()
        if self.result:
            entered = isinstance(event, QKeyEvent) and event.key() in ENTER_KEYS
            return animating or (entered and self._context.runtime.now() < self._deaf_until)
        return isinstance(event, QKeyEvent) and self.keys.take(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if not self._in_play.view.answer:
            self.keys.compose(event.commitString())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        """For when the focus comes back. Not sooner, since Orca reads each change to what has the focus."""
        QTimer.singleShot(0, self, self._describe)

    def go_back(self) -> None:
        self._occasion.leave[1]()

    def shut(self) -> None:
        self.table.animations.abandon()

    def _describe(self) -> None:
        instructions = "" if self.result else self.keys.instructions()
        self.setAccessibleDescription(f"{self._rack_in_words()} {instructions}")

    def _rack_in_words(self) -> str:
        refused = ", ".join(map(spelled, sorted(self._in_play.view.clues.absent)))
        misses = refused and tr("Said no to {cards}.", cards=refused)
        return f"{spelled(self.table.tray.rack.face)}. {misses}".strip()

    def _follow_date(self) -> None:
        self._title.setText(self._occasion.title())
        self.setAccessibleName(self._title.text())
        self._show_trouble()
        if self.result:
            self.result.follow_date()

    def _offer_clue(self) -> None:
        self.table.animations.finish()
        if not self.result:
            self.keys.offer_clue()

    def _ask(self, move: str) -> None:
        if move == CLUE:
            self._with_clue(self._take_clue)
        else:
            self._play(move)

    def _with_clue(self, then: Callable[[str], None]) -> None:
        def found(search: "Future[str]") -> None:
            with self._context.telling_of_failure(tr("The clue cannot be read")):
                then(search.result())

        self._context.runtime.in_background(self._in_play.clue, found, self)

    def _take_clue(self, clue: str) -> None:
        view = self._in_play.view
        if not clue:
            self.keys.refuse(tr("This word has no clue."))
        elif not view.has_clue and not view.answer:
            if not self._context.sheets.top:
                self.setFocus()  # its button is about to go
            self._play(CLUE)

    def _show_clue(self, clue: str) -> None:
        if clue and not self.keys.clue.text():
            self.keys.show_clue(clue)
            announce(self, self.keys.clue.text())

    def _play(self, move: str) -> None:
        self.table.animations.finish()
        before = self._in_play.view
        if before.answer:
            return
        if (events := self._in_play.play(move)) is None:
            self._settle()
            self._context.tell(tr("This rack was played in another window"), tr("Here is how it stands now."))
        else:
            self.table.animate(events, self._in_play.view, partial(self._answered, before))

    def _answered(self, before: PuzzleView) -> None:
        view = self._in_play.view
        if view.uncovered:
            self._context.play_sound(Sound.WIN)
        self._settle()
        if view.paid_for_clue and not before.has_clue:
            announce(self, tr("Points: {points}", points=view.score))
        elif view.over and not before.over and not view.answer:
            announce(self, self.keys.instructions())

    def _settle(self) -> None:
        view = self._in_play.view
        self.table.settle(view)
        self.keys.show_view(view)
        self._show_trouble()
        if view.has_clue and not view.answer and not self.keys.clue.text():
            self._with_clue(self._show_clue)
        if view.answer and not self.result:
            self.result = ResultPanel(self._context, view, self._occasion, self._in_play.par)
            self._deaf_until = self._context.runtime.now() + self._context.pace.handover
            self.keys.hide()
            self._below.clear(keep=[self.keys])
            self._below.add(self.result)
            self.result.show()
            if self.isVisible() and not self._context.sheets.top:
                self.take_focus()

    def _show_trouble(self) -> None:
        in_play = self._in_play
        if damage := in_play.take_damage():
            self._context.tell(tr("Your progress with this rack could not be read"), say(damage))
        unsaved = in_play.unsaved and tr("Not saved. {reason}", reason=say(in_play.unsaved))
        if unsaved and unsaved != self._caption.text():
            announce(self, unsaved)
        self._caption.tell(unsaved or self._occasion.caption(), "bad" if unsaved else "")

    def _name_it(self) -> None:
        self.table.animations.finish()
        view, models, runtime = self._in_play.view, self.table.models, self._context.runtime
        if not view.may_name:
            announce(self, "" if view.answer else self.keys.instructions())
            return

        def check(move: Interrupt, checked: Callable[[Phrase | None], None]) -> None:
            doubt = partial(doubt_about, move, models.header, view.public, view.history)
            runtime.in_background(doubt, lambda found: checked(found.result()), sheet)

        def submit(move: Interrupt) -> None:
            if sheet.isVisible():  # they may have backed out during the check
                sheet.accept()
                self._play(move.cards)

        sheet = InterruptSheet(
            self._context.look, tr("Guess the word"), models, SOLVER, [(SETTER, 0)], check, submit
        )
        self._context.sheets.open(sheet)
