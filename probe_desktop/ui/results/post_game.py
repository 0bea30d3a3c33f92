"""After a game: its results, and from there its review."""

from collections.abc import Callable
from dataclasses import dataclass

from probe_desktop.storage.records import Record
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Action, Button
from probe_desktop.ui.kit.controls.layout import STRETCH
from probe_desktop.ui.kit.pages import PageHost
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.results.save_record import ask_where_to_save
from probe_desktop.ui.results.screen import ResultsScreen


@dataclass(frozen=True, kw_only=True)
class PostGameActions:
    """What the results offer. Where `play_again` is missing, that is up to the host."""

    leave: Action
    record: Callable[[], Record | None] | None = None  # None where the game keeps none
    play_again: Action | None = None
    change_table: Callable[[], None] | None = None


class PostGameScreen(PageHost):
    def __init__(self, context: AppContext, results: ResultsScreen, actions: PostGameActions) -> None:
        super().__init__(context.look, context.sheets)
        self._context, self._results, self._actions = context, results, actions
        self._review = Button(tr("Review"), self._open_review, large=True)
        results.buttons.add(Button(*actions.leave, large=True))
        if actions.record:
            results.buttons.add(Button(tr("Save…"), self._save_record, "quiet"))
        if actions.change_table:
            results.buttons.add(Button(tr("Change seats or rules"), actions.change_table, "quiet"))
        text, play_again = actions.play_again or (tr("Up to the host"), None)
        again = Button(text, play_again, "primary", large=True)
        again.setEnabled(play_again is not None)
        results.buttons.add(STRETCH, *([self._review] if actions.record else []), again)
        self.keep(results)
        self.show_page(results)

    def go_back(self) -> None:
        if self.page is self._results:
            self._actions.leave[1]()
        else:
            self.page.go_back()

    def _record(self) -> Record | None:
        """A guest's arrives just after the last move."""
        return self._actions.record() if self._actions.record else None

    def _save_record(self) -> None:
        if record := self._record():
            ask_where_to_save(self._context, self, record)

    def _open_review(self) -> None:
        from probe_desktop.ui.review.screen import ReviewScreen

        if record := self._record():
            review = ReviewScreen(self._context, record)
            review.closed.connect(self._close_review)
            self.show_page(review)

    def _close_review(self) -> None:
        self.show_page(self._results)
        self._review.setFocus()
