"""Adding a word to the household dictionary from outside its own screen."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject

from probe_desktop.errors import ProbeError
from probe_desktop.storage.word_lists import WordLists
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.text import explain, tr


def add_to_household(
    context: AppContext, language_code: str, cards: str, added: Callable[[], None], owner: QObject
) -> None:
    """Calls `added`, or says in a dialog why the word was not."""

    def finish(writing: "Future[None]") -> None:
        try:
            writing.result()
        except ProbeError as error:
            context.tell(tr("Nothing was changed"), explain(error))
        else:
            added()

    lists = WordLists(context.data_folder)
    context.runtime.in_background(partial(lists.add_to_household, language_code, cards), finish, owner)
