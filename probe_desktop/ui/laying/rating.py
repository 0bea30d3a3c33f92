"""The coach's opinion of a word that is about to be laid."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from probe_desktop.story.figures import dotted
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import centred
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look

if TYPE_CHECKING:
    from probe_desktop.computer.coach import WordRating

_STARS = 5


class Rating(QWidget):
    """`use` is given the same word with better blanks."""

    def __init__(self, look: Look, use: Callable[[str], None]) -> None:
        super().__init__()
        self._better = ""
        self._stars, self.verdict = Label(role="prompt"), Label(role="note")
        self._offer = Button("", lambda: use(self._better), "small")
        self.setLayout(centred(look, self._stars, self.verdict, self._offer, gap=12))
        self.hide()

    def show_rating(self, rating: "WordRating") -> None:
        verdicts = [
            tr("Very easy to guess"),
            tr("Easy to guess"),
            tr("Fairly hard to guess"),
            tr("Hard to guess"),
            tr("Very hard to guess"),
        ]
        self._stars.tell("★" * rating.stars + "☆" * (_STARS - rating.stars), "accent")
        self.verdict.setText(verdicts[rating.stars - 1])
        self._better = rating.better or ""
        self._offer.retitle(tr("Harder to guess: {cards}", cards=dotted(self._better)))
        self._offer.setVisible(bool(self._better))
        self.show()
