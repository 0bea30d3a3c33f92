"""A message, or a question with a few answers."""

from collections.abc import Sequence

from probe_desktop.ui.kit.controls.basic import ButtonSpec, Label
from probe_desktop.ui.kit.controls.layout import centred
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look


class MessageSheet(Sheet):
    """With `answers`, the safe way out is "Cancel", and it has the focus."""

    def __init__(self, look: Look, title: str, text: str, answers: Sequence[ButtonSpec] = ()) -> None:
        super().__init__(look, title)
        self.first_focus = self.closing_button(tr("Cancel") if answers else tr("OK"), role="primary")
        others = [self.closing_button(answer, action) for answer, action in answers]
        self.lay_out(Label(text, centre=True, wrap=True), centred(look, *others, self.first_focus), width=700)
