"""macOS hands a double-clicked file to the running program, as an event, whatever that program is doing."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QFileOpenEvent

from probe_desktop.storage.records import SUFFIX
from probe_desktop.ui.kit.sheets.message import MessageSheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.shell.navigator import Navigator
from probe_desktop.ui.shell.window import Window


class FileOpener(QObject):
    """A filter for the application's events."""

    def __init__(self, window: Window, navigator: Navigator) -> None:
        super().__init__(window)
        self._window, self._navigator = window, navigator
        self._question: MessageSheet | None = None

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent) and event.file().lower().endswith(SUFFIX):
            self._open(Path(event.file()))
            return True
        return False

    def _open(self, path: Path) -> None:
        context, open_it = self._navigator.context, partial(self._navigator.open_record, path)
        if self._question and self._question in context.sheets.open_sheets:
            self._question.reject()
        if self._is_being_played(path):
            return
        if cost := self._cost_of_leaving():
            title = tr("Open “{name}”?", name=path.name)
            self._question = MessageSheet(context.look, title, cost, [(tr("Open"), open_it)])
            context.sheets.open(self._question)
        else:
            open_it()

    def _is_being_played(self, path: Path) -> bool:
        from probe_desktop.ui.lobby.own_room import OwnRoom

        page = self._window.page
        if not isinstance(page, OwnRoom) or not page.evening.rounds.playing:
            return False
        saved_at = page.evening.rounds.record_path
        return saved_at is not None and saved_at.resolve() == path.resolve()

    def _cost_of_leaving(self) -> str:
        from probe_desktop.ui.join.visited_room import VisitedRoom
        from probe_desktop.ui.lesson.screen import LessonScreen
        from probe_desktop.ui.lobby.own_room import OwnRoom

        match self._window.page:
            case OwnRoom() as room if room.host:
                return tr("That closes the table that you are hosting.")
            case OwnRoom() as room if room.evening.rounds.playing:
                return tr("You would leave the game that you are playing.")
            case VisitedRoom():
                return tr("You would leave the table that you have joined.")
            case LessonScreen():
                return tr("You would leave the lesson.")
        return ""
