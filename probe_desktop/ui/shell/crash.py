"""An unexpected exception is written to a log and admitted in a dialog. The program goes on."""

import contextlib
import logging
import sys
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.sheets.message import MessageSheet
from probe_desktop.ui.kit.text import tr

_LARGEST_LOG = 1_000_000


class _LogFile(logging.Handler):
    """Opened for each entry, since its folder may not exist yet, and other windows share it."""

    def __init__(self, path: Path) -> None:
        super().__init__(logging.WARNING)
        self._path = path
        self.setFormatter(logging.Formatter("%(asctime)s %(name)s: %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        with contextlib.suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            if self._path.exists() and self._path.stat().st_size > _LARGEST_LOG:
                self._path.replace(self._path.with_suffix(".old.log"))
            with self._path.open("a", encoding="utf-8", errors="backslashreplace") as file:
                print(self.format(record), file=file)


class CrashReporter(QObject):
    _caught = Signal(str)

    def __init__(self, context: AppContext, log: Path, parent: QObject) -> None:
        super().__init__(parent)
        self._context, self._log = context, log
        self._sheet: MessageSheet | None = None
        self.handler = _LogFile(log)
        self._caught.connect(self._admit, Qt.ConnectionType.QueuedConnection)  # not in the middle of a paint

    def install(self) -> None:
        logging.getLogger().addHandler(self.handler)
        sys.excepthook = self._catch

    def _catch(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        logging.getLogger(__name__).error("Unexpected exception", exc_info=(kind, error, trace))
        self._caught.emit(f"{kind.__name__}: {error}"[:300])

    def _admit(self, summary: str) -> None:
        if self._sheet not in self._context.sheets.open_sheets:
            text = tr(
                "Your game is saved. If it does not go on, leave it and continue it from the home screen."
            )
            where = tr("The details are in {path}", path=self._log)
            self._sheet = MessageSheet(
                self._context.look, tr("Something went wrong"), f"{text}\n\n{summary}\n{where}"
            )
            self._context.sheets.open(self._sheet)
