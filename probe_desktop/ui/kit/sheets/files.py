"""The system's dialog for choosing a file."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget


def choose_file(
    parent: QWidget, title: str, kinds: str, chosen: Callable[[str], None], *, save_as: str = ""
) -> None:
    """With `save_as`, the name offered for a new file. It never blocks."""
    # Not a child: where Qt draws this dialog itself, our style sheet would put pale text on its white.
    dialog = QFileDialog(None, title, str(Path.home()), kinds)
    if save_as:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(save_as).suffix)
        dialog.selectFile(save_as)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.winId()
    dialog.windowHandle().setTransientParent(parent.window().windowHandle())
    parent.destroyed.connect(dialog.deleteLater)
    dialog.fileSelected.connect(chosen)
    dialog.finished.connect(lambda: dialog.deleteLater())  # the closure keeps it alive meanwhile
    dialog.open()
