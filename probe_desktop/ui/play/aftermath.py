"""After a game: its results, and from there its review."""

from collections.abc import Callable
from dataclasses import dataclass

from probe_desktop.storage.records import Record
from probe_desktop.ui.dialogs.save_record import ask_where_to_save
from probe_desktop.ui.screens.results import ResultsScreen
from probe_desktop.ui.screens.screen import Nest
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import tr
from probe_desktop.ui.widgets.layout import row


@dataclass(frozen=True)
class Afterwards:
    """`record` gives the record once the game is over; a lesson keeps none. A guest has no `rematch`."""

    record: Callable[[], Record | None] | None
    rematch: Callable[[], None] | None
    from_history: bool = False


class Aftermath(Nest):
    def __init__(
        self, shell: Shell, results: ResultsScreen, afterwards: Afterwards, leave: Callable[[], None]
    ) -> None:
        super().__init__()
        self._shell, self._results, self._record, self._leave = shell, results, afterwards.record, leave
        self.page = results
        self._pages = row(shell.look, results)
        self.setLayout(self._pages)
        results.home.clicked.connect(lambda: leave())
        results.save.clicked.connect(self._save_record)
        results.review.clicked.connect(self._open_review)
        if afterwards.from_history:
            results.home.retitle(tr("Back"))
        if afterwards.record is None:
            results.save.hide()
            results.review.hide()
        if rematch := afterwards.rematch:
            results.rematch.clicked.connect(lambda: rematch())
        else:
            results.rematch.setEnabled(False)
            results.rematch.retitle(tr("Up to the host"))

    def go_back(self) -> None:
        if self.page is self._results:
            self._leave()
        else:
            self.page.go_back()

    def _save_record(self) -> None:
        if self._record and (record := self._record()):
            ask_where_to_save(self._shell, self, record)

    def _open_review(self) -> None:
        from probe_desktop.ui.review.screen import ReviewScreen

        if self._record and (record := self._record()):
            review = self.page = ReviewScreen(self._shell, record)
            review.closed.connect(self._close_review)
            self._results.hide()
            self._pages.add(review)
            review.show()
            review.take_focus()

    def _close_review(self) -> None:
        review, self.page = self.page, self._results
        review.shut()
        review.hide()
        review.deleteLater()
        self._results.show()
        self._results.review.setFocus()
