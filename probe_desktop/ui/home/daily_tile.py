"""The way to today's rack, which says how things stand."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication

from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.tile import Tile
from probe_desktop.ui.kit.text import listed, tr

if TYPE_CHECKING:
    from concurrent.futures import Future


class DailyTile(Tile):
    def __init__(self, context: AppContext, action: Callable[[], object]) -> None:
        super().__init__(context.look, tr("Today’s rack"), tr("One word, two minutes"), action)
        self._context = context

    def keep_current(self) -> None:
        """Not before the first paint: it loads the puzzles' code. The window may be left open overnight."""
        from probe_desktop.ui.puzzle.day_watch import DayWatch

        DayWatch(self).changed.connect(self._refresh)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.applicationStateChanged.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        files, language = self._context.puzzles, self._context.puzzle_language

        def look_up() -> str:
            from probe_desktop.puzzle.daily import today
            from probe_desktop.puzzle.streaks import form_of
            from probe_desktop.story.figures import number

            files.retry_unsaved()
            day, days = today(), files.days(language)
            if files.is_unsaved(files.path_of_day(language, day)):
                return tr("Not saved")
            progress, form = days.get(day), form_of(days, day, files.days_set_aside(language))
            if day in days and progress is None:
                return tr("Cannot be read")
            if form.at_stake:
                return tr("Yesterday’s saves your streak")
            run = tr("{count} days in a row", count=form.streak) if form.streak > 1 else ""
            if progress and progress.result:
                return listed(tr("Done"), run or tr("Points: {points}", points=number(progress.result.score)))
            return tr("Not finished") if progress else run or tr("One word, two minutes")

        def show(found: "Future[str]") -> None:
            self.explain(found.result())

        self._context.runtime.in_background(look_up, show, self)
