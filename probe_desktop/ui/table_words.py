"""Puts this machine's own words on a table, where its record keeps them and its guests receive them."""

from msgspec.structs import replace

from probe_desktop.errors import ProbeError
from probe_desktop.storage.header import Header
from probe_desktop.storage.settings import ListChoice
from probe_desktop.storage.word_lists import WordLists
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import tr

_MOST_BYTES = 3_000_000  # a record, and a message to a guest, may have 5 MiB


def with_own_words(shell: Shell, header: Header, *, household_only: bool = False) -> Header:
    """Raises `ProbeError` if the chosen lists cannot make a game."""
    lists, language = WordLists(shell.data_folder), header.language
    choice = ListChoice() if household_only else shell.settings.values.word_lists.get(language, ListChoice())
    names = [name for name in lists.names(language) if name in choice.names]
    only = choice.only and bool(names)
    sources = [lists.words(language, name) for name in names] + ([] if only else [lists.household(language)])
    words = " ".join(dict.fromkeys(word for source in sources for word in source))
    if len(words.encode()) > _MOST_BYTES:
        raise ProbeError(tr("These word lists are too long for one table. Choose fewer."))
    header = replace(header, table=replace(header.table, words=words, only_words=only))
    if only and not header.referee().sole_source:
        raise ProbeError(tr("No word in these lists can be laid under these rules."))
    return header
