"""One person's rating over its chart, and the level to try next."""

from collections.abc import Callable

from probe_desktop.storage.rating import Form, Suggestion
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, column, row
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.ui.progress import wording
from probe_desktop.ui.progress.chart import RatingChart

_HEIGHT = 144
_FIGURES_WIDTH = 176


class ProgressPanel(Frame):
    """Hidden until it is given a rating or a suggestion."""

    def __init__(self, look: Look, play: Callable[[str], object]) -> None:
        self._level = ""
        self._title, self._rating = Label(role="caption", elide=True), Label(role="title")
        self._closest, self._chart = Label(role="small", elide=True), RatingChart(look)
        self._reason = Label(role="small", wrap=True)
        self._play = Button("", lambda: play(self._level), "small")
        figures = column(look, STRETCH, self._title, self._rating, self._closest, STRETCH, gap=0)
        self._rated = Frame(
            look, row(look, Frame(look, figures, width=_FIGURES_WIDTH), (self._chart, 1), gap=0)
        )
        offer = column(look, STRETCH, self._reason, self._play, STRETCH, gap=6)
        self._offer = Frame(look, offer)
        super().__init__(
            look, row(look, (self._rated, 1), self._offer, margin=14), height=_HEIGHT, role="panel"
        )
        self.hide()

    def show_form(self, name: str, form: Form, suggestion: Suggestion | None) -> None:
        """With neither, it stays as it is, so that the list below does not jump."""
        if form.rating is None and suggestion is None:
            return
        if form.rating is not None:
            self._title.setText(tr("{name}’s rating", name=name))
            self._rating.tell(str(form.rating), "accent")
            self._closest.setText(wording.closest_level(form))
            self._chart.plot(form, f"{self._title.text()}: {form.rating}")
        if suggestion:
            self._level = suggestion.level
            self._reason.setText(wording.reason(suggestion))
            self._play.retitle(wording.offer(suggestion))
            self._play.setAccessibleDescription(self._reason.text())
        self._rated.setVisible(form.rating is not None)
        self._offer.setVisible(suggestion is not None)
        self.show()
