"""What a text would put in a list and what it would skip, with the questions that its shape raises."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QWidget

from probe_desktop.errors import ProbeError
from probe_desktop.storage.word_lists import Contents
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.layout import Frame, column, row
from probe_desktop.ui.kit.controls.options import Switch
from probe_desktop.ui.kit.long_job import JobBar, Progress
from probe_desktop.ui.kit.text import explain, tr
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.ui.words.part_picker import Columns, Part, PartPicker, meaning_parts, word_parts
from probe_desktop.ui.words.views import MOST_WORDS_SHOWN, SkippedView, WordsView, count_shown
from probe_desktop.words.language import Language
from probe_desktop.words.lists.columns import ColumnAnswers, ColumnChoice, UnclearColumn
from probe_desktop.words.lists.files import Document
from probe_desktop.words.lists.rows import ListLayout
from probe_desktop.words.lists.workbook import UnclearSheet
from probe_desktop.words.speller import open_speller
from probe_desktop.words.word_list import WordList, parse_word_list

ListSource = Callable[[str | None], Document]  # gives the text, or the named sheet, on a worker
_UNKNOWN_WORDS_NAMED = 5


class _Reading(NamedTuple):
    found: WordList
    unknown: list[str]  # those of the words shown that the dictionary lacks


class Preview(QWidget):
    """`beside` takes the left half. Its owner must shut the `bar`."""

    changed = Signal()
    asked = Signal(QWidget)  # a question, which this control answers

    def __init__(self, look: Look, language: Language, beside: QWidget | None = None) -> None:
        super().__init__()
        self._language, self._name = language, ""
        self._source: ListSource = lambda _: ""
        self._found: WordList | None = None
        self._unknown: list[str] = []
        self._answered: dict[ListLayout, Columns] = {}  # so that typing does not raise a question again
        self._layout_asked: ListLayout | None = None
        self._awaited: object = None  # the reading of the latest text
        self.note = Label(wrap=True, centre=True)
        self.bar = JobBar(tr("Reading the list"))
        self.taken, self.skipped = WordsView(look, tr("Taken")), SkippedView(look)
        self._taken_caption, self._skipped_caption = Label(role="caption"), Label(role="caption")
        self._sheets: PartPicker[str] = PartPicker(look, tr("Sheet to read"))
        self._sheets.picked.connect(self._read_afresh)
        self._columns: PartPicker[Columns] = PartPicker(look, tr("Column to read"))
        self._meanings: PartPicker[Columns] = PartPicker(look, tr("Column of meanings"))
        self._meanings.picked.connect(lambda: self._read_as_chosen(self._meanings.value))
        self._heading = Switch(look, tr("The first row is a heading"))
        self._columns.picked.connect(self._read_as_chosen)
        self._heading.clicked.connect(lambda: self._read_as_chosen())
        self._with_meanings = Switch(look, tr("Keep the meanings"))
        self._with_meanings.setChecked(True)
        self._with_meanings.clicked.connect(lambda: self._list(self._found))
        switches = Frame(look, column(look, self._heading, self._with_meanings, gap=0), width=290)
        self._columns_caption = Label(tr("Words"), "caption")
        self._meanings_caption = Label(tr("Meanings"), "caption")
        captions = column(look, (self._columns_caption, 1), (self._meanings_caption, 1), gap=4)
        pickers = column(look, self._columns, self._meanings, gap=4)
        self._options = Frame(look, row(look, captions, (pickers, 1), switches, gap=14))
        taken = column(look, self._taken_caption, self.taken, gap=6), 5
        skipped = column(look, self._skipped_caption, self.skipped, gap=6), 3 if beside else 4
        halves = [(beside, 1), (column(look, taken, skipped), 1)] if beside else [taken, skipped]
        results = row(look, *halves, gap=14)
        self.setLayout(column(look, self.note, self._sheets, (results, 1), self._options, self.bar, gap=8))
        self._options.hide()

    @property
    def contents(self) -> Contents:
        """Empty while the text is being read."""
        if not self._found:
            return Contents((), {})
        if not self._with_meanings.isChecked():
            return Contents(self._found.words, {})
        return Contents(self._found.words, self._found.meanings, self._found.examples)

    def read(self, source: ListSource, name: str, *, heading: bool | None = None) -> None:
        """A refusal calls the text `name`."""
        self._source, self._name = source, name
        self._read(ColumnAnswers(heading=heading))

    def forget(self) -> None:
        """The text has changed, so what is shown may not be kept."""
        self._found = self._awaited = None
        self.changed.emit()

    def show_nothing(self, note: str, tone: str = "") -> None:
        self.note.tell(note, tone)
        self._list(None)

    def _read_afresh(self) -> None:
        self._answered.clear()
        self._read(ColumnAnswers())

    def _read_as_chosen(self, meanings: Columns | None = None) -> None:
        if (columns := self._columns.value) is not None:
            if self._layout_asked:
                self._answered[self._layout_asked] = columns
            self._read(ColumnAnswers(columns, meanings, self._heading.isChecked()))

    def _read(self, answers: ColumnAnswers) -> None:
        source, name, language, sheet = self._source, self._name, self._language, self._sheets.value

        def parse(progress: Progress) -> _Reading:
            found = parse_word_list(source(sheet), name, language, answers, progress)
            return _Reading(found, _unknown_words(found, language, progress))

        def done(reading: "Future[_Reading]") -> None:
            if self._awaited is parse:
                self._show_reading(reading, answers)

        self.forget()
        self._awaited = parse
        self.bar.run(parse, done)

    def _show_reading(self, reading: "Future[_Reading]", answers: ColumnAnswers) -> None:
        try:
            found, self._unknown = reading.result()
        except UnclearSheet as unclear:
            self._sheets.offer([Part(name, name) for name in unclear.names])
            self.show_nothing(tr("This workbook has several sheets. Which is the list?"), "accent")
            self.asked.emit(self._sheets)
        except UnclearColumn as unclear:
            self._ask_for_columns(unclear.choice)
        except ProbeError as error:
            self.show_nothing(explain(error), "bad")
        else:
            if answers.words is None:
                self._offer_columns(found.choice, found.choice.words)
                self._layout_asked = None
            if answers.meanings is None:
                self._offer_meanings(meaning_parts(found.choice))
            self._list(found)

    def _ask_for_columns(self, choice: ColumnChoice) -> None:
        self._layout_asked = choice.layout
        self._offer_columns(choice, self._answered.get(choice.layout))
        if self._columns.value is not None:
            self._read_as_chosen()
            return
        self._offer_meanings([])
        if choice.layout is ListLayout.TABLE:
            self.show_nothing(tr("More than one column holds words. Which is the list?"), "accent")
        else:
            self.show_nothing(tr("Where on each line are the list’s words?"), "accent")
        self.asked.emit(self._columns)

    def _tell_what_to_check(self) -> None:
        if not self._unknown:
            self.note.tell(tr("Check the words, then give the list a name."))
            return
        named = ", ".join(self._unknown[:_UNKNOWN_WORDS_NAMED]) + "…" * (
            len(self._unknown) > _UNKNOWN_WORDS_NAMED
        )
        count = QLocale().toString(len(self._unknown))
        note = tr(
            "Not in the dictionary, and marked with “?”: {words} ({count} in all).", words=named, count=count
        )
        self.note.tell(note, "accent")
        self.taken.setAccessibleDescription(note)

    def _list(self, found: WordList | None) -> None:
        self._found = found
        self.taken.show_words(self.contents, tr("No words."), unknown=frozenset(self._unknown))
        self.skipped.show_rows(list(found.skipped) if found else [], tr("Nothing was skipped.") * bool(found))
        skipped = QLocale().toString(found.skipped_count if found else 0)
        self._taken_caption.tell(tr("Taken: {words}", words=count_shown(self.contents.words)))
        self._skipped_caption.tell(tr("Skipped: {count}", count=skipped))
        self._with_meanings.setVisible(bool(found and (found.meanings or found.examples)))
        if found:
            self._tell_what_to_check()
        self.changed.emit()

    def _offer_columns(self, choice: ColumnChoice, picked: Columns | None) -> None:
        self._columns.offer(word_parts(choice), picked)
        self._columns_caption.setHidden(self._columns.isHidden())
        self._heading.setChecked(choice.heading)
        self._options.show()

    def _offer_meanings(self, parts: list[Part[Columns]]) -> None:
        self._meanings.offer(parts, parts[0].value if parts else None)
        self._meanings_caption.setHidden(self._meanings.isHidden())


def _unknown_words(found: WordList, language: Language, progress: Progress) -> list[str]:
    speller, unknown = open_speller(language), []
    for word in found.words[:MOST_WORDS_SHOWN]:
        progress(1.0)
        if not speller.knows(word.lower()):
            unknown.append(word)
    return unknown
