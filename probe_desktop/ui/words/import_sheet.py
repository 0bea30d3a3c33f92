"""What a file would add, and what it would not, before it is kept under a name."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale

from probe_desktop.errors import ProbeError
from probe_desktop.storage.word_lists import MAX_NAME_LENGTH, WordLists
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.field import Field
from probe_desktop.ui.kit.controls.layout import Frame, column, row
from probe_desktop.ui.kit.controls.options import Switch
from probe_desktop.ui.kit.long_job import JobBar
from probe_desktop.ui.kit.sheets.message import MessageSheet
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import explain, tr
from probe_desktop.ui.words.column_picker import ColumnPicker
from probe_desktop.ui.words.views import MOST_WORDS_SHOWN, SkippedView, WordsView, count_shown
from probe_desktop.words.language import load_language
from probe_desktop.words.list_shape import Doubt, Shape
from probe_desktop.words.word_list import UnclearColumn, WordList, read_word_list


class ImportSheet(Sheet):
    """Nothing is stored until "Keep the list". Then `kept` gets its name."""

    def __init__(
        self, context: AppContext, language_code: str, path: Path, kept: Callable[[str], None]
    ) -> None:
        look = context.look
        super().__init__(look, tr("Import {file}", file=path.name))
        self._sheets, self._lists = context.sheets, WordLists(context.data_folder)
        self._language, self._path, self._kept = load_language(language_code), path, kept
        self._shape: Shape | None = None
        self._words: tuple[str, ...] = ()
        self._saving = False
        self._note = Label(wrap=True, centre=True)
        self._columns = ColumnPicker(look)
        self._columns.picked.connect(self._read_again)
        self._heading = Switch(look, tr("The first row is a heading"))
        self._heading.clicked.connect(self._read_again)
        self.bar = JobBar(tr("Reading the file"))
        self.taken, self.skipped = WordsView(look, tr("Taken")), SkippedView(look)
        self._taken_caption, self._skipped_caption = Label(role="caption"), Label(role="caption")
        self.name = self.first_focus = Field(MAX_NAME_LENGTH, path.stem)
        self.name.setAccessibleName(tr("Name of the list"))
        self.name.selectAll()
        self.name.textChanged.connect(self._offer_keeping)
        self.name.returnPressed.connect(self._keep)
        self._keep_button = Button(tr("Keep the list"), self._keep, "primary")
        self._options = Frame(
            look, row(look, (self._columns, 1), Frame(look, row(look, self._heading), width=290), gap=20)
        )
        results = row(
            look,
            (column(look, self._taken_caption, self.taken, gap=6), 5),
            (column(look, self._skipped_caption, self.skipped, gap=6), 4),
            gap=14,
        )
        naming = row(
            look, Label(tr("Name")), (self.name, 1), Button(tr("Cancel"), self.reject), self._keep_button
        )
        self.lay_out(self._note, self._options, self.bar, (results, 1), naming, width=940, tall=True)
        self._options.hide()
        self.finished.connect(self.bar.shut)
        self._read(None)

    def reject(self) -> None:
        if not self._saving:  # too late to take back, and nearly done
            super().reject()

    def _read(self, shape: Shape | None) -> None:
        self._words = ()
        self._offer_keeping()
        self._note.tell(tr("Reading the file…"))
        self.bar.run(partial(read_word_list, self._path, self._language, shape), self._show_reading)

    def _read_again(self) -> None:
        if self._shape and (columns := self._columns.columns) is not None:
            self._read(replace(self._shape, columns=columns, heading=self._heading.isChecked()))

    def _show_reading(self, reading: "Future[WordList]") -> None:
        try:
            found = reading.result()
        except UnclearColumn as unclear:
            self._offer_options(unclear.shape, None)
            self._note.tell(tr("More than one column holds words. Which is the list?"), "accent")
            self._columns.setFocus()
            return
        except ProbeError as error:
            self._note.tell(explain(error), "bad")
            self._list(WordList((), (), 0, Shape(",", (), 1, False)))
            return
        if found.shape.doubt is Doubt.GRID and not found.shape.columns:
            self._note.tell(
                tr("Every cell was read. If this is a table, pick the column of words."), "accent"
            )
        else:
            self._note.tell(tr("Check the words, then give the list a name."))
        if not self._shape:
            self._offer_options(found.shape, found.shape.columns)
        self._list(found)

    def _list(self, found: WordList) -> None:
        self._words = found.words
        self.taken.show_rows(list(found.words[:MOST_WORDS_SHOWN]), tr("No words."))
        self.skipped.show_rows(list(found.skipped), tr("Nothing was skipped.") if found.words else "")
        self._taken_caption.tell(tr("Taken: {words}", words=count_shown(found.words)))
        self._skipped_caption.tell(tr("Skipped: {count}", count=QLocale().toString(found.skipped_count)))
        self._offer_keeping()

    def _offer_options(self, shape: Shape, columns: tuple[int, ...] | None) -> None:
        self._shape = shape
        self._columns.offer(shape, columns)
        self._heading.setChecked(shape.heading)
        self._options.show()

    def _offer_keeping(self) -> None:
        self._keep_button.setEnabled(bool(self._words and self.name.text().strip()) and not self._saving)

    def _keep(self) -> None:
        if not self._keep_button.isEnabled():
            return
        if taken := self._lists.find(self._language.code, self.name.text()):
            text = tr("There is already a list called “{name}”.", name=taken.name)
            self._sheets.open(
                MessageSheet(self.look, tr("Replace the list?"), text, [(tr("Replace"), self._save)])
            )
        else:
            self._save()

    def _save(self) -> None:
        name, words = " ".join(self.name.text().split()), self._words

        def saved(saving: "Future[None]") -> None:
            self._set_saving(False)
            try:
                saving.result()
            except ProbeError as error:
                self._note.tell(tr("The list was not kept. {reason}", reason=explain(error)), "bad")
            else:
                self.accept()
                self._kept(name)

        self._set_saving(True)
        self.bar.run(lambda _: self._lists.keep(self._language.code, name, words), saved)

    def _set_saving(self, saving: bool) -> None:
        self._saving = saving
        self._options.setEnabled(not saving)
        self._offer_keeping()
