"""A list of words with any meanings, read from what people type and save."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from probe_desktop.errors import ProbeError
from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.phrases import Phrase
from probe_desktop.words.language import Language
from probe_desktop.words.lists.cells import LONGEST_CELL, tidy_meaning, without_markup
from probe_desktop.words.lists.columns import ColumnAnswers, ColumnChoice, choose_columns
from probe_desktop.words.lists.entries import ListEntry, entries_of
from probe_desktop.words.lists.files import Document, open_list
from probe_desktop.words.lists.formats import rows_of
from probe_desktop.words.lists.rows import PROSE, SAMPLE_SIZE

MOST_SKIPS_KEPT = 2000
_FEWEST_LETTERS = 2
_ENTRIES_PER_REPORT = 64
_SETS_OF_WORDS = 251
_NO_ANSWERS = ColumnAnswers()
_REPEATED = Phrase("Already in the list.")
Progress = Callable[[float], None]


@dataclass(frozen=True)
class Skipped:
    line: int
    text: str
    why: Phrase


@dataclass(frozen=True)
class WordList:
    words: tuple[str, ...]  # as cards, in the file's order
    meanings: dict[str, str]  # by cards
    skipped: tuple[Skipped, ...]  # the first `MOST_SKIPS_KEPT`
    skipped_count: int
    choice: ColumnChoice
    examples: dict[str, str]  # sentences that use the words, by cards


def read_word_list(path: Path, language: Language) -> WordList:
    """Where the window would ask a question, this raises a `ProbeError` that states it."""
    return parse_word_list(open_list(path), path, language)


def parse_word_list(
    document: Document,
    source: object,
    language: Language,
    answers: ColumnAnswers = _NO_ANSWERS,
    progress: Progress = lambda _: None,
) -> WordList:
    """A refusal names `source`. `UnclearColumn` is a question: read again with its answer."""
    table = rows_of(document, source, answers.words)
    rows = iter(table.rows)
    sample = list(islice(rows, SAMPLE_SIZE))
    choice = choose_columns(table.layout, sample, answers, source)
    entries = entries_of(table._replace(rows=rows), sample, choice)
    line_count = 1 + (document.count("\n") if isinstance(document, str) else len(document))
    word_list = _gather(entries, choice, language, lambda line: progress(min(line / line_count, 1)))
    if not word_list.words and answers.words:
        raise ProbeError(Phrase("{path}: That column has no words.", path=source))
    if not word_list.words:
        raise ProbeError(
            Phrase("{path}: No words found. Put one on each line, or separate them with commas.", path=source)
        )
    return word_list


def problem_with(cards: str, language: Language) -> Phrase | None:
    """Why these cards could be laid under no rules at all."""
    if strays := cards.lstrip(language.alphabet.letters):
        if len(cards.split()) > 1:
            return Phrase("More than one word.")
        return Phrase("There is no card for “{letter}”.", letter=strays[0])
    if len(cards) > RACK_SIZE:
        return Phrase("A rack holds only {count} cards.", count=RACK_SIZE)
    if len(cards) < _FEWEST_LETTERS:
        return Phrase("A word needs at least {count} letters.", count=_FEWEST_LETTERS)
    return None


def _gather(
    entries: Iterable[ListEntry], choice: ColumnChoice, language: Language, reached: Callable[[int], None]
) -> WordList:
    words: list[str] = []
    meanings: dict[str, str] = {}
    examples: dict[str, str] = {}
    # One set of millions would hold up every other thread each time that it grew, and when it was freed.
    seen: list[set[str]] = [set() for _ in range(_SETS_OF_WORDS)]
    skipped: list[Skipped] = []
    skipped_count, line = 0, 0

    def skip(line: int, text: str, why: Phrase) -> None:
        nonlocal skipped_count
        skipped_count += 1
        if len(skipped) < MOST_SKIPS_KEPT:
            skipped.append(Skipped(line, (without_markup(text) or text)[:80], why))

    for count, (row, text, meaning, why, example) in enumerate(entries):
        if count % _ENTRIES_PER_REPORT == 0:
            reached(row.line)
        cards = language.to_cards(text[:LONGEST_CELL])
        why = why or problem_with(cards, language)
        meaning = tidy_meaning(meaning) if meaning and not why and cards not in meanings else ""
        if meaning:
            meanings[cards] = meaning
        if example and not why and (example := tidy_meaning(example)):
            examples.setdefault(cards, example)
        alike = seen[hash(cards) % _SETS_OF_WORDS]
        if why or cards in alike:
            skip(row.line, text, why or _REPEATED)
        else:
            alike.add(cards)
            words.append(cards)
        if row.beside and row.line != line and not meaning:
            skip(row.beside.line, row.beside.cells[0], PROSE)
        line = row.line
    for alike in seen:
        alike.clear()
        reached(line)
    return WordList(tuple(words), meanings, tuple(skipped), skipped_count, choice, examples)
