"""Under a finished rack: its meaning, par, the streak, and lines to copy."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtGui import QGuiApplication

from probe_desktop.errors import ProbeError
from probe_desktop.game.cards import BLANK
from probe_desktop.puzzle.attempt import CLUE, MISSES, PuzzleView, Try
from probe_desktop.puzzle.streaks import Form
from probe_desktop.story.figures import number
from probe_desktop.ui.board.meanings import MeaningLabel
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Box, Frame, column, panel, row
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import explain, tr
from probe_desktop.ui.puzzle.charts import Spread, Summary
from probe_desktop.ui.puzzle.occasion import Occasion


def _mark(made: Try) -> str:
    if made.cards == CLUE:
        return "💡"
    if made.is_name:
        return "⭐" if made.right else "❌"
    return "🟩" if made.right else "⬛"


def lines_to_share(heading: str, view: PuzzleView, par: PuzzleView | None) -> str:
    """They give no letter and no slot."""
    figures = [
        tr("Points: {points}", points=number(view.score)),
        tr("Misses: {count}", count=f"{view.misses}/{MISSES}"),
        *([tr("Took the clue")] if view.paid_for_clue else []),
        *([f"{tr('Computer')}: {number(par.score)}"] if par else []),
    ]
    marks = "".join(map(_mark, view.tries))
    return f"Probe · {heading}\n{marks}\n{' · '.join(figures)}"


def _verdict(view: PuzzleView, par: PuzzleView | None) -> str:
    if view.uncovered and not view.solved:
        return tr("You got there in the end!")
    if not view.solved:
        return tr("The word was {word}.", word=(view.answer or "").strip(BLANK))
    if par and view.score > par.score:
        return tr("You got it, and beat the computer!")
    if par and view.score == par.score and view.misses < par.misses:
        return tr("You got it, with fewer misses than the computer!")
    if par and view.score == par.score:
        return tr("You got it, and matched the computer!")
    return tr("You got it!")


class ResultPanel(Frame):
    def __init__(
        self, context: AppContext, view: PuzzleView, occasion: Occasion, par: Callable[[], PuzzleView]
    ) -> None:
        look = self._look = context.look
        self._view, self._occasion, self._runtime = view, occasion, context.runtime
        self.verdict = Label(role="heading", centre=True, elide=True)
        self.meaning = MeaningLabel(context, view.header, "")
        self.own, self.par = Summary(look, tr("You")), Summary(look, tr("Computer"))
        self.streak, self._record = Label(role="title"), Label(role="small", wrap=True)
        self.spread = Spread(look)
        sides = [column(look, self.own, margin=34), column(look, self.par, margin=34)]
        if occasion.form:
            sides = [column(look, self.own, self.par, gap=4, margin=14), self._lay_out_form()]
        panels = row(look, *((panel(look, side), 1) for side in sides), gap=12)
        self._copy = Button(tr("Copy result"), self._copy_lines, large=True)
        self.onward = Button("", lambda: self._next.button[1](), "primary", large=True)
        self._note = Label(role="note", elide=True)
        buttons = row(look, (self._note, 1), self._copy, self.onward, gap=12)
        words = column(look, self.verdict, self.meaning, gap=2)
        super().__init__(look, column(look, words, Frame(look, panels, height=176), buttons, gap=12))

        self.own.show_play(view)
        self._offer(None)
        self._show_verdict()
        self.meaning.look_up(view.answer or "")
        if occasion.form:
            context.runtime.in_background(occasion.form, self._show_form, self)
        context.runtime.in_background(par, self._show_par, self)  # the last, so it speaks for all three

    def follow_date(self) -> None:
        def show(found: "Future[Form]") -> None:
            self._show_form(found)
            announce(self, self._note.text())

        if self._occasion.form:
            self._runtime.in_background(self._occasion.form, show, self)

    def _offer(self, form: Form | None) -> None:
        self._next = self._occasion.onward(form)
        self.onward.retitle(self._next.button[0])
        self._note.tell(self._next.remark, "accent" if form and form.at_stake else "")

    def _lay_out_form(self) -> Box:
        look = self._look
        days = column(look, Label(tr("Days in a row"), "caption"), self.streak, self._record, STRETCH, gap=2)
        misses = column(
            look, Label(tr("Your racks, by misses"), "caption", elide=True), (self.spread, 1), gap=2
        )
        return row(look, Frame(look, days, width=170), (misses, 1), margin=16)

    def _show_verdict(self) -> None:
        self.verdict.tell(_verdict(self._view, self.par.view), "good" if self._view.solved else "")

    def _show_form(self, found: "Future[Form]") -> None:
        form = found.result()
        self.streak.tell(str(form.streak), "accent")
        self.streak.setAccessibleName(f"{tr('Days in a row')}: {form.streak}.")
        longest = tr("Longest: {count}", count=form.best_streak)
        played = tr("Racks played: {count}", count=form.played)
        self._record.setText(f"{longest}\n{played}")
        self.spread.show_counts(form.spread, self._view.misses)
        self._offer(form)
        if form.unreadable and not form.at_stake:
            self._note.tell(tr("Your streak counts days that cannot be read: {count}", count=form.unreadable))

    def _show_par(self, played: "Future[PuzzleView]") -> None:
        try:
            self.par.show_play(played.result())
        except ProbeError as error:
            self._note.tell(explain(error), "bad")
        self._show_verdict()
        figures = [each.accessibleName() for each in (self.own, self.par, self.streak, self.spread)]
        for text in (self.verdict.text(), self.meaning.text(), *figures, self._note.text()):
            announce(self, text)

    def _copy_lines(self) -> None:
        heading = self._occasion.shared_as(self._view)
        QGuiApplication.clipboard().setText(lines_to_share(heading, self._view, self.par.view))
        self._note.tell(tr("Copied. It does not give the word away."), "good")
        announce(self, self._note.text())
