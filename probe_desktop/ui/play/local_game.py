"""A game at this screen alone: a table in this process, and the session that shows it."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog

from probe_desktop.storage.atomic import write_atomically
from probe_desktop.storage.records import SUFFIX, Record
from probe_desktop.storage.saves import SaveFile
from probe_desktop.table.runtime import QtRuntime
from probe_desktop.table.table import Table
from probe_desktop.ui.dialogs.message import MessageSheet
from probe_desktop.ui.play.session import Session
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import tr


class LocalGame(Session):
    def __init__(self, shell: Shell, record: Record, save_file: SaveFile | None) -> None:
        # A worker of its own, so that thinking never holds up the checking of a typed word.
        self._runtime = QtRuntime()
        self._table = Table(record, self._runtime, save_file, shell.pace, shell.random)
        super().__init__(shell, self._table.seat(record.header.people))
        self._runtime.setParent(self)
        self.record_wanted.connect(self._ask_where_to_save)

    def shut(self) -> None:
        super().shut()
        self._table.close()
        self._runtime.close()

    def _ask_where_to_save(self) -> None:
        dialog = QFileDialog(
            self, tr("Save the record"), str(Path.home()), tr("Probe games") + f" (*{SUFFIX})"
        )
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(SUFFIX)
        dialog.selectFile(f"game{SUFFIX}")
        dialog.fileSelected.connect(self._save_record)
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def _save_record(self, path: str) -> None:
        try:
            write_atomically(Path(path), self._table.record.to_bytes())
        except OSError as error:
            self._shell.sheets.open(
                MessageSheet(self._shell.look, tr("The record was not saved"), f"{path}: {error.strerror}")
            )
