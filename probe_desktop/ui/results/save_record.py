"""Saving a copy of a game's record wherever a person likes."""

from pathlib import Path

from PySide6.QtWidgets import QWidget

from probe_desktop.files import file_error
from probe_desktop.storage.atomic import write_atomically
from probe_desktop.storage.records import SUFFIX, Record
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.sheets.files import choose_file
from probe_desktop.ui.kit.text import explain, tr


def ask_where_to_save(context: AppContext, parent: QWidget, record: Record) -> None:
    def save(path: str) -> None:
        try:
            write_atomically(Path(path), record.to_bytes())
        except OSError as error:
            context.tell(tr("The record was not saved"), explain(file_error(Path(path), error)))

    choose_file(
        parent, tr("Save the record"), f"{tr('Probe games')} (*{SUFFIX})", save, save_as=f"game{SUFFIX}"
    )
