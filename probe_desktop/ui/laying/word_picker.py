"""Picking a word, at a table where a list is the only source."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QModelIndex, QStringListModel
from PySide6.QtWidgets import QListView

from probe_desktop.ui.kit.controls.basic import Button
from probe_desktop.ui.kit.controls.layout import centred
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look


class WordPicker(Sheet):
    pauses_play = False

    def __init__(self, look: Look, words: Sequence[str], picked: Callable[[str], None]) -> None:
        super().__init__(look, tr("Pick from the list"))
        self._picked = picked
        self.words = self.first_focus = QListView()
        self.words.setUniformItemSizes(True)
        self.words.setLayoutMode(QListView.LayoutMode.Batched)
        self.words.setProperty("role", "menu")
        self.words.setAccessibleName(self.windowTitle())
        self.words.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.words.setModel(QStringListModel(list(words), self))
        self.words.setCurrentIndex(self.words.model().index(0, 0))
        self.words.clicked.connect(self._pick)
        self.words.activated.connect(self._pick)
        self.lay_out((self.words, 1), centred(look, Button(tr("Cancel"), self.reject)), tall=True)

    def _pick(self, index: QModelIndex) -> None:
        self.accept()
        self._picked(index.data().lower())
