"""A game at this screen alone: a table in this process, and the session that shows it."""

from collections.abc import Callable

from probe_desktop.storage.records import Record
from probe_desktop.storage.saves import SaveFile
from probe_desktop.table.dealer import Script
from probe_desktop.table.runtime import QtRuntime
from probe_desktop.table.table import Table
from probe_desktop.ui.play.aftermath import Afterwards
from probe_desktop.ui.play.session import Session
from probe_desktop.ui.shell import Shell


class LocalGame(Session):
    def __init__(
        self,
        shell: Shell,
        record: Record,
        save_file: SaveFile | None,
        rematch: Callable[[], None],
        script: Script | None = None,
        *,
        from_history: bool = False,
    ) -> None:
        # A worker of its own, so that thinking never holds up the checking of a typed word.
        self._runtime = QtRuntime()
        self._table = Table(record, self._runtime, save_file, shell.table_pace, shell.random, script)
        super().__init__(
            shell,
            self._table.seat(record.header.people),
            Afterwards(None if script else lambda: record, rematch, from_history),
            local=True,
        )
        self._runtime.setParent(self)

    def shut(self) -> None:
        super().shut()
        self._table.close()
        self._runtime.close()
