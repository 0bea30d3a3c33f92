"""Puts this machine's own words on a table, where its record keeps them and its guests receive them."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject

from probe_desktop.errors import ProbeError
from probe_desktop.storage.header import Header
from probe_desktop.storage.settings import ListChoice
from probe_desktop.storage.word_lists import WordLists
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.text import explain, tr

_MOST_BYTES = 3_000_000  # a record, and a message to a guest, may have 5 MiB


def add_own_words(
    context: AppContext,
    header: Header,
    ready: Callable[[Header], None],
    owner: QObject,
    *,
    household_only: bool = False,
) -> None:
    """Calls `ready`, or says in a dialog why the lists cannot make a game."""
    choice = (
        ListChoice()
        if household_only
        else context.settings.values.word_lists.get(header.language, ListChoice())
    )
    compose = partial(_with_words, WordLists(context.data_folder), header, choice)

    def finish(result: Callable[[], Header]) -> None:
        try:
            complete = result()
        except ProbeError as error:
            context.tell(tr("The game cannot start"), explain(error))
        else:
            ready(complete)

    if choice.names:  # an imported list may be huge, where the household's is typed word by word
        context.runtime.in_background(compose, lambda future: finish(future.result), owner)
    else:
        finish(compose)


def _with_words(lists: WordLists, header: Header, choice: ListChoice) -> Header:
    language = header.language
    names = [stored.name for stored in lists.playable(language) if stored.name in choice.names]
    only = choice.only and bool(names)
    sources = [lists.words(language, name) for name in names] + ([] if only else [lists.household(language)])
    words = " ".join(dict.fromkeys(word for source in sources for word in source))
    if len(words.encode()) > _MOST_BYTES:
        raise ProbeError(tr("These word lists are too long for one table. Choose fewer."))
    header = replace(header, table=replace(header.table, words=words, only_words=only))
    if only and not header.referee().sole_source:
        raise ProbeError(tr("No word in these lists can be laid under these rules."))
    return header
