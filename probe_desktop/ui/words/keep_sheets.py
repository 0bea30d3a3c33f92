"""Making a named list, from a file or from typed text. Nothing is stored until "Keep the list"."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from probe_desktop.errors import ProbeError
from probe_desktop.storage.word_lists import MAX_NAME_LENGTH, Contents, StoredList, WordLists
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.field import Field
from probe_desktop.ui.kit.controls.layout import row
from probe_desktop.ui.kit.sheets.message import MessageSheet
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import explain, tr
from probe_desktop.ui.words.preview import Preview
from probe_desktop.words.language import load_language
from probe_desktop.words.lists.files import open_list

_QUIET_MS = 250
Kept = Callable[[str], None]  # gets the list's name


class _KeepSheet(Sheet):
    def __init__(
        self, context: AppContext, code: str, title: str, name: str, kept: Kept, beside: QWidget | None = None
    ) -> None:
        look = context.look
        super().__init__(look, title)
        self._sheets, self._lists = context.sheets, WordLists(context.data_folder)
        self._code, self._kept, self._saving = code, kept, False
        self._replaces: StoredList | None = None
        self.preview = Preview(look, load_language(code), beside)
        self.preview.changed.connect(self._offer_keeping)
        self.name = self.first_focus = Field(MAX_NAME_LENGTH, name)
        self.name.setAccessibleName(tr("Name of the list"))
        self.name.selectAll()
        self.name.textChanged.connect(self._offer_keeping)
        self.name.returnPressed.connect(self._keep)
        self._keep_button = Button(tr("Keep the list"), self._keep, "primary")
        cancel = Button(tr("Cancel"), self.reject)
        naming = row(look, Label(tr("Name")), (self.name, 1), cancel, self._keep_button)
        self.lay_out((self.preview, 1), naming, width=1040, tall=True)
        self.finished.connect(self.preview.bar.shut)

    def reject(self) -> None:
        if not self._saving:  # too late to take back, and nearly done
            super().reject()

    def _contents(self) -> Contents:
        return self.preview.contents

    def _offer_keeping(self) -> None:
        ready = bool(self.preview.contents.words and self.name.text().strip())
        self._keep_button.setEnabled(ready and not self._saving)

    def _keep(self) -> None:
        if not self._keep_button.isEnabled():
            return
        taken = self._lists.find(self._code, self.name.text())
        if taken and taken != self._replaces:
            text = tr("There is already a list called “{name}”.", name=taken.name)
            self._sheets.open(
                MessageSheet(self.look, tr("Replace the list?"), text, [(tr("Replace"), self._save)])
            )
        else:
            self._save()

    def _save(self) -> None:
        name, contents, old = " ".join(self.name.text().split()), self._contents(), self._replaces

        def save(_progress: object) -> None:
            renamed = old != self._lists.find(self._code, name)
            self._lists.keep(self._code, name, *contents)
            if old and renamed:
                self._lists.remove(old)

        def saved(saving: "Future[None]") -> None:
            self._set_saving(False)
            try:
                saving.result()
            except ProbeError as error:
                self.preview.note.tell(tr("The list was not kept. {reason}", reason=explain(error)), "bad")
            else:
                self.accept()
                self._kept(name)

        self._set_saving(True)
        self.preview.bar.run(save, saved)

    def _set_saving(self, saving: bool) -> None:
        self._saving = saving
        self.preview.setEnabled(not saving)
        self._offer_keeping()


class ImportSheet(_KeepSheet):
    def __init__(self, context: AppContext, code: str, path: Path, kept: Kept) -> None:
        super().__init__(context, code, tr("Import {file}", file=path.name), path.stem, kept)
        self.preview.asked.connect(lambda control: control.setFocus())
        self.preview.note.tell(tr("Reading the file…"))
        self.preview.read(partial(open_list, path), path.name)


class EditSheet(_KeepSheet):
    """With no `stored` list, a new one. A themed list is kept as the household's own copy."""

    def __init__(
        self, context: AppContext, code: str, kept: Kept, stored: StoredList | None, contents: Contents
    ) -> None:
        words, meanings, self._examples = contents
        text = QPlainTextEdit()
        title, name = (tr("Edit the list"), stored.name) if stored else (tr("A new list"), "")
        super().__init__(context, code, title, name, kept, text)
        self._replaces = stored if stored and not stored.themed else None
        self._before = "".join(f"{w} - {meanings[w]}\n" if w in meanings else f"{w}\n" for w in words)
        self.text = self.first_focus = text
        text.setPlainText(self._before)
        text.setAccessibleName(tr("The list’s words"))
        text.setTabChangesFocus(True)
        self._quiet = QTimer(self)
        self._quiet.setSingleShot(True)
        self._quiet.setInterval(_QUIET_MS)
        self._quiet.timeout.connect(self._read)
        text.textChanged.connect(self.preview.forget)
        text.textChanged.connect(self._quiet.start)
        self.finished.connect(self._quiet.stop)
        self._read()
        text.setAccessibleDescription(_advice())

    def reject(self) -> None:
        if self.text.toPlainText().strip() in ("", self._before.strip()) or self._saving:
            super().reject()
        else:
            text, answers = tr("What you typed has not been kept."), [(tr("Throw it away"), self.accept)]
            self._sheets.open(MessageSheet(self.look, tr("Leave this list?"), text, answers))

    def _contents(self) -> Contents:
        """The text does not show the examples, so each stays with its word."""
        typed = self.preview.contents
        kept = {word: self._examples[word] for word in typed.words if word in self._examples}
        return typed._replace(examples={**kept, **typed.examples})

    def _read(self) -> None:
        text = self.text.toPlainText()
        if not text.strip():
            self.preview.show_nothing(_advice())
            return
        # A stored list may begin with WORD or TERM, which would pass for a heading.
        same_start = self._before and text.startswith(self._before.partition("\n")[0] + "\n")
        self.preview.read(lambda _: text, self.windowTitle(), heading=False if same_start else None)


def _advice() -> str:
    return tr("Type a word on each line, with any meaning after a dash. Or paste from Word, a PDF or a page.")
