"""A table's chat."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QListView, QWidget

from probe_desktop.lan.protocol.limits import CHAT_LENGTH
from probe_desktop.lan.protocol.messages import Chat
from probe_desktop.phrases import one_line
from probe_desktop.ui.kit.controls.field import Field
from probe_desktop.ui.kit.controls.layout import column
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look

_LINES_KEPT = 200


class ChatModel(RowsModel[Chat]):
    def __init__(self, say: Callable[[str], None], parent: QObject) -> None:
        super().__init__([], parent)
        self.say = say

    def hear(self, line: Chat) -> None:
        if len(self.rows) >= _LINES_KEPT:
            self.replace_all(self.rows[_LINES_KEPT // 2 :])
        self.append(line)

    def describe(self, item: Chat) -> str:
        name = tr("{name} (watching)", name=one_line(item.name)) if item.watching else one_line(item.name)
        return f"{name}: {one_line(item.text)}"


class ChatPanel(QWidget):
    def __init__(self, look: Look, model: ChatModel) -> None:
        super().__init__()
        self._model = model
        self.lines = QListView()
        self.lines.setWordWrap(True)
        self.lines.setResizeMode(QListView.ResizeMode.Adjust)
        self.lines.setSpacing(2)
        self.lines.setAccessibleName(tr("Chat"))
        self.lines.setModel(model)
        self.lines.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.lines.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.lines.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lines.scrollToBottom()
        model.rowsInserted.connect(self.lines.scrollToBottom)
        self.field = Field(CHAT_LENGTH)
        self.field.setPlaceholderText(tr("Say something"))
        self.field.setAccessibleName(tr("Say something"))
        self.field.returnPressed.connect(self._send)
        self.setLayout(column(look, (self.lines, 1), self.field))

    def _send(self) -> None:
        self._model.say(self.field.text())
        self.field.clear()
