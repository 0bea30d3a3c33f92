"""Changing the stored word lists in the background."""

from collections.abc import Callable
from concurrent.futures import Future

from PySide6.QtCore import QObject

from probe_desktop.errors import ProbeError
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.text import explain, tr


def change_lists(
    context: AppContext, change: Callable[[], None], done: Callable[[], None], owner: QObject
) -> None:
    """Calls `done`, or says in a dialog why nothing was changed."""

    def finish(writing: "Future[None]") -> None:
        try:
            writing.result()
        except ProbeError as error:
            context.tell(tr("Nothing was changed"), explain(error))
        else:
            done()

    context.runtime.in_background(change, finish, owner)
