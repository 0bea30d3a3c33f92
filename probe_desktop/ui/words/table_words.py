"""Puts this machine's own words on a table, where its record keeps them. Guests are sent only its lists."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QObject

from probe_desktop.errors import ProbeError
from probe_desktop.game.laying import word_problem
from probe_desktop.game.rules import Rules
from probe_desktop.storage.header import Header
from probe_desktop.storage.settings import ListChoice
from probe_desktop.storage.word_lists import WordLists
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.text import explain, tr
from probe_desktop.ui.words.views import count_words
from probe_desktop.words.language import load_language

_WORDS_NAMED = 8


class _Composed(NamedTuple):
    header: Header
    ruled_out: list[str]  # the lists' words that the rules do not allow
    playable: bool  # without those


def add_own_words(
    context: AppContext,
    header: Header,
    ready: Callable[[Header], None],
    owner: QObject,
    *,
    household_only: bool = False,
) -> None:
    """Calls `ready`, perhaps with rules relaxed for the lists, or says in a dialog why they make no game."""
    choice = (
        ListChoice()
        if household_only
        else context.settings.values.word_lists.get(header.language, ListChoice())
    )
    compose = partial(_with_words, WordLists(context.data_folder), header, choice)

    def finish(result: Callable[[], _Composed]) -> None:
        try:
            complete, ruled_out, playable = result()
        except ProbeError as error:
            context.tell(tr("The game cannot start"), explain(error))
            return
        if not ruled_out:
            ready(complete)
            return
        relaxed = replace(complete, rules=_allowing(ruled_out, complete))
        answers = [(tr("Relax the rules"), partial(ready, relaxed))]
        answers += [(tr("Play without them"), partial(ready, complete))] * playable
        context.tell(
            tr("The rules rule out some words"), _warning(ruled_out, complete.rules, relaxed.rules), *answers
        )

    if choice.names:  # an imported list may be huge, where the household's is typed word by word
        context.runtime.in_background(compose, lambda future: finish(future.result), owner)
    else:
        finish(compose)


def _with_words(lists: WordLists, header: Header, choice: ListChoice) -> _Composed:
    code, alphabet = header.language, load_language(header.language).alphabet
    playable = lists.playable(code) if choice.names else []
    chosen = [lists.read(stored, code) for stored in playable if stored.name in choice.names]
    only = choice.only and bool(chosen)
    listed = list(dict.fromkeys(word for contents in chosen for word in contents.words))
    meanings = {word: text for contents in reversed(chosen) for word, text in contents.meanings.items()}
    examples = {word: text for contents in reversed(chosen) for word, text in contents.examples.items()}
    options = header.table.with_words(
        listed, meanings, only=only, household=() if only else lists.household(code), examples=examples
    )
    ruled_out = [word for word in listed if word_problem(word, header.rules, alphabet)]
    return _Composed(replace(header, table=options), ruled_out, not only or len(ruled_out) < len(listed))


def _allowing(words: list[str], header: Header) -> Rules:
    rules = replace(header.rules, min_letters=min(header.rules.min_letters, *map(len, words)))
    alphabet = load_language(header.language).alphabet
    too_many_copies = any(word_problem(word, rules, alphabet) for word in words)
    return replace(rules, letter_limits=rules.letter_limits and not too_many_copies)


def _warning(words: list[str], rules: Rules, relaxed: Rules) -> str:
    named = ", ".join(words[:_WORDS_NAMED]) + "…" * (len(words) > _WORDS_NAMED)
    lines = [tr("These cannot be laid: {words} ({count})", words=named, count=count_words(len(words)))]
    if relaxed.min_letters < rules.min_letters:
        lines.append(tr("Relaxed rules allow words of {count} letters.", count=relaxed.min_letters))
    if relaxed.letter_limits != rules.letter_limits:
        lines.append(tr("Relaxed rules allow any number of each letter."))
    return "\n".join(lines)
