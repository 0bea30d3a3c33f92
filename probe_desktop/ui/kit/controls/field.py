"""A line to type in."""

from PySide6.QtWidgets import QLineEdit


class Field(QLineEdit):
    """Qt's limit is set only once it is passed. Setting it moves the caret, and Orca does not name a new
    field whose caret has moved."""

    def __init__(self, longest: int, text: str = "") -> None:
        super().__init__(text[:longest])
        self._longest = longest
        self.textChanged.connect(self._limit)

    def _limit(self, text: str) -> None:
        if len(text) > self._longest:
            self.setMaxLength(self._longest)
