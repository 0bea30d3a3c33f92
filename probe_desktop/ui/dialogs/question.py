"""Asks for a short line of text."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.ui.dialogs.sheet import Sheet
from probe_desktop.ui.text import tr
from probe_desktop.ui.theme.look import Look
from probe_desktop.ui.widgets.controls import Button
from probe_desktop.ui.widgets.layout import centred


class QuestionSheet(Sheet):
    def __init__(self, look: Look, question: str, answer: str, answered: Callable[[str], None]) -> None:
        super().__init__(look, question)
        field = self.first_focus = QLineEdit(answer, maxLength=MAX_NAME_LENGTH)
        field.setAccessibleName(question)
        field.selectAll()
        done = self.closing_button(tr("OK"), lambda: answered(" ".join(field.text().split())), "primary")
        done.setEnabled(bool(answer))
        field.textChanged.connect(lambda text: done.setEnabled(bool(text.strip())))
        field.returnPressed.connect(done.click)
        self.lay_out(field, centred(look, Button(tr("Cancel"), self.reject), done))
