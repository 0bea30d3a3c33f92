"""A friend's rack: typing its code, and showing the code of one's own."""

from collections.abc import Callable

from PySide6.QtGui import QGuiApplication

from probe_desktop.errors import ProbeError
from probe_desktop.puzzle.codes import LONGEST_MESSAGE, read_code
from probe_desktop.ui.kit.art.paint import CENTRE
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.field import Field
from probe_desktop.ui.kit.controls.layout import centred
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import explain, tr
from probe_desktop.ui.kit.theme.look import Look


def _code_field(code: str = "") -> Field:
    field = Field(LONGEST_MESSAGE, code)
    field.setAlignment(CENTRE)
    field.setProperty("large", True)
    field.setAccessibleName(tr("Code"))
    return field


class TypeCodeSheet(Sheet):
    """A wrong code stays in the field to be mended."""

    def __init__(self, look: Look, play: Callable[[str], None]) -> None:
        super().__init__(look, tr("Play a friend’s rack"))
        self._play = play
        self.first_focus = self.field = _code_field()
        self._status = Label(role="note", centre=True, wrap=True)
        go = Button(tr("Play"), self._try_code, "primary")
        self.field.returnPressed.connect(go.click)
        self.field.textChanged.connect(self._ask)
        self._ask()
        buttons = centred(look, Button(tr("Cancel"), self.reject), go)
        self.lay_out(self.field, self._status, buttons, width=620)

    def _ask(self) -> None:
        self._status.tell(tr("Type or paste the code that your friend gave you."))

    def _try_code(self) -> None:
        try:
            read_code(code := self.field.text())
        except ProbeError as error:
            self._status.tell(explain(error), "bad")
            announce(self, self._status.text())
        else:
            self.accept()
            self._play(code)


class ShowCodeSheet(Sheet):
    def __init__(self, look: Look, code: str) -> None:
        super().__init__(look, tr("Give your friend this code"))
        self.field = _code_field(code)
        self.field.setReadOnly(True)
        self._status = Label(tr("It does not show your word."), "note", centre=True, wrap=True)
        self.first_focus = Button(tr("Copy"), self._copy, "primary")
        self.first_focus.setAccessibleDescription(" ".join(code))
        buttons = centred(look, self.closing_button(tr("Done")), self.first_focus)
        self.lay_out(self.field, self._status, buttons, width=620)

    def _copy(self) -> None:
        way = " › ".join((tr("Today’s rack"), tr("More racks"), tr("Play a friend’s rack")))
        message = tr("Can you find my word? In Probe, go to {way} and type this code:", way=way)
        QGuiApplication.clipboard().setText(f"{message}\n{self.field.text()}")
        self._status.tell(tr("Copied. It does not give the word away."), "good")
        announce(self, self._status.text())
