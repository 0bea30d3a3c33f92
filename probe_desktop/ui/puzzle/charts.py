"""The pictures of a result: the moves that were made, and how other days went."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.puzzle.attempt import MISSES, PuzzleView
from probe_desktop.story.figures import number
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import LEFT, RIGHT, fill_round, smooth_painter, write
from probe_desktop.ui.kit.lists.row_list import band
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import HEAVY, Look
from probe_desktop.ui.puzzle.scoreboard import draw_try


class Trail(QWidget):
    """One solver's score, over their moves as small cards."""

    def __init__(self, look: Look, name: str) -> None:
        super().__init__()
        self._look, self._name = look, name
        self.view: PuzzleView | None = None

    def show_play(self, view: PuzzleView) -> None:
        self.view = view
        score = tr("{name}: {score} points.", name=self._name, score=view.score)
        self.setAccessibleName(f"{score} {tr('Misses: {count}', count=view.misses)}.")
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        look, area = self._look, QRectF(self.rect())
        top, below = band(area, 0, 0.46), band(area, 0.5, 1)
        with smooth_painter(self) as painter:
            write(painter, top, self._name, look.font(18), look.palette.text, LEFT)
            score = number(self.view.score) if self.view else "…"
            write(painter, top, score, look.font(26, HEAVY), look.palette.text, RIGHT)
            tries = self.view.tries if self.view else ()
            for order, made in enumerate(tries):
                pitch = min(below.height() * 0.9, below.width() / len(tries))
                card = QRectF(below.left() + order * pitch, below.top(), pitch * 0.88, pitch * 1.08)
                draw_try(painter, look, card, made)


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
