"""Asks for a short line of text."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from probe_desktop.phrases import one_line
from probe_desktop.storage.header import MAX_NAME_LENGTH
from probe_desktop.ui.kit.controls.basic import Button
from probe_desktop.ui.kit.controls.field import Field
from probe_desktop.ui.kit.controls.layout import centred
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look


class QuestionSheet(Sheet):
    """`extras` go between the field and the buttons."""

    def __init__(
        self, look: Look, question: str, answer: str, answered: Callable[[str], None], *extras: QWidget
    ) -> None:
        super().__init__(look, question)
        field = self.first_focus = Field(MAX_NAME_LENGTH, answer)
        field.setAccessibleName(question)
        field.selectAll()
        done = self.closing_button(tr("OK"), lambda: answered(one_line(field.text())), "primary")
        done.setEnabled(bool(answer))
        field.textChanged.connect(lambda text: done.setEnabled(bool(one_line(text))))
        field.returnPressed.connect(done.click)
        self.lay_out(field, *extras, centred(look, Button(tr("Cancel"), self.reject), done))
