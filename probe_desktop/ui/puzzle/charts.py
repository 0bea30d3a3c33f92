"""The parts of a result: how each solver did, and how other days went."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.game.cards import BLANK
from probe_desktop.puzzle.attempt import MISSES, PuzzleView
from probe_desktop.story.figures import dotted, number
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import fill_round, smooth_painter, write
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, column, row
from probe_desktop.ui.kit.text import listed, tr
from probe_desktop.ui.kit.theme.look import HEAVY, Look


def _ending(view: PuzzleView) -> str:
    if not view.solved:
        return tr("Not solved")
    return tr("Buzzed with the right word") if view.tries[-1].is_name else tr("Asked for every card")


def _misses(view: PuzzleView) -> str:
    missed = [made.cards for made in view.tries if not made.right]
    names = ", ".join(tr("blank") if cards == BLANK else dotted(cards) for cards in missed)
    return tr("Missed with {cards}", cards=names) if missed else tr("No misses")


class Summary(Frame):
    """One solver's play in words, beside their score."""

    def __init__(self, look: Look, name: str) -> None:
        self._name = name
        self.view: PuzzleView | None = None
        self._ending, self._misses = Label(role="small", elide=True), Label(role="small", elide=True)
        self._score = Label("…", "title")
        words = column(look, STRETCH, Label(name), self._ending, self._misses, STRETCH, gap=0)
        super().__init__(look, row(look, (words, 1), self._score))

    def show_play(self, view: PuzzleView) -> None:
        self.view = view
        how = [_ending(view), *([tr("Took the clue")] if view.paid_for_clue else [])]
        self._score.setText(number(view.score))
        self._ending.setText(listed(*how))
        self._misses.setText(_misses(view))
        score = tr("{name}: {score} points.", name=self._name, score=view.score)
        self.setAccessibleName(" ".join([score, *(f"{part}." for part in (*how, _misses(view)))]))


class Spread(QWidget):
    """A column for each number of misses. That of the rack on show is lit."""

    def __init__(self, look: Look) -> None:
        super().__init__()
        self._look, self._lit = look, 0
        self.counts: Sequence[int] = ()

    def show_counts(self, counts: Sequence[int], lit: int) -> None:
        self.counts, self._lit = counts, lit
        columns = (
            tr("Misses: {misses}, racks: {count}.", misses=misses, count=count)
            for misses, count in enumerate(counts)
            if count
        )
        self.setAccessibleName(" ".join(columns))
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        look, palette, line = self._look, self._look.palette, 22 * self._look.scale
        pitch, floor = self.width() / (MISSES + 1), self.height() - line
        with smooth_painter(self) as painter:
            for misses, count in enumerate(self.counts):
                height = max(3 * look.scale, (floor - line) * count / max(*self.counts, 1))
                bar = QRectF((misses + 0.14) * pitch, floor - height, pitch * 0.72, height)
                colour = palette.accent if misses == self._lit else palette.muted if count else palette.line
                fill_round(painter, bar, min(4 * look.scale, height / 2), colour)
                label = QRectF(misses * pitch, floor, pitch, line)
                write(painter, label, str(misses), look.font(14), palette.muted)
                label.moveBottom(bar.top())
                write(painter, label, str(count or ""), look.font(15, HEAVY), palette.text)
