"""The coach's opinion of a word that is about to be laid."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from probe_desktop.story.figures import dotted
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import centred
from probe_desktop.ui.kit.text import tr
from probe_desktop.words.referee import Referee

if TYPE_CHECKING:
    from probe_desktop.computer.coach import WordRating

_QUIET_MS = 400
_STARS = 5


class Rating(QWidget):
    """`use` is given the same word with better blanks."""

    def __init__(self, context: AppContext, referee: Referee, use: Callable[[str], None]) -> None:
        super().__init__()
        self._context, self._referee = context, referee
        self._cards = self._better = ""
        self._quiet = QTimer(self)
        self._quiet.setSingleShot(True)
        self._quiet.setInterval(_QUIET_MS)
        self._quiet.timeout.connect(self._work_out)
        self._stars, self.verdict = Label(role="prompt"), Label(role="note")
        self._offer = Button("", lambda: use(self._better), "small")
        self.setLayout(centred(context.look, self._stars, self.verdict, self._offer, gap=12))
        self.hide()

    def rate(self, cards: str) -> None:
        """Nothing for an empty string."""
        self._cards = cards
        self.hide()
        if cards:
            self._quiet.start()
        else:
            self._quiet.stop()

    def _work_out(self) -> None:
        from probe_desktop.computer.coach import rate_word

        cards, referee = self._cards, self._referee

        def done(rated: "Future[WordRating]") -> None:
            if cards == self._cards:
                self._show(rated.result())

        self._context.runtime.in_background(lambda: rate_word(cards, referee.rules, referee), done, self)

    def _show(self, rating: "WordRating") -> None:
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
