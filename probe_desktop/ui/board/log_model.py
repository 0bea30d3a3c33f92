"""The story's lines so far."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import QObject

from probe_desktop.phrases import Phrase
from probe_desktop.storage.header import Header
from probe_desktop.story.narrator import Line, Narrator, Occurrence
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.text import say

_MOST_LINES = 400  # a view measures every row at each change


class LogModel(RowsModel[Line]):
    def __init__(self, header: Header, parent: QObject | None = None) -> None:
        super().__init__([], parent)
        self.header = header
        self.narrator = Narrator(header)

    def catch_up(self, so_far: Iterable[Occurrence]) -> None:
        self.narrator = Narrator(self.header, so_far)
        self.replace_all(self.narrator.lines[self._first :])

    def note(self, heard: Occurrence) -> Sequence[Phrase]:
        """Returns what to say aloud."""
        said, first = self.narrator.hear(heard), self._first
        self.drop_first(sum(line.number < first for line in self.rows))
        self.update_to(self.narrator.lines[first:])
        return said

    def describe(self, item: Line) -> str:
        return say(item.text)

    @property
    def _first(self) -> int:
        return max(self.narrator.remembered_from, len(self.narrator.lines) - _MOST_LINES)
