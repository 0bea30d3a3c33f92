"""A table's chat."""

from collections.abc import Callable, Collection

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QListView, QWidget

from probe_desktop.lan.protocol.limits import CHAT_LENGTH, CHAT_LINES_SHOWN
from probe_desktop.lan.protocol.messages import Chat
from probe_desktop.phrases import one_line
from probe_desktop.ui.kit.controls.field import Field
from probe_desktop.ui.kit.controls.layout import Frame, column
from probe_desktop.ui.kit.lists.rows_model import RowsModel
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look


class ChatModel(RowsModel[Chat]):
    def __init__(self, say: Callable[[str], None], parent: QObject) -> None:
        super().__init__([], parent)
        self.say = say

    def hear(self, line: Chat) -> None:
        if len(self.rows) >= CHAT_LINES_SHOWN:
            self.drop_first(CHAT_LINES_SHOWN // 2)
        self.append(line)

    def take_away(self, ids: Collection[str]) -> None:
        self.replace_all([line for line in self.rows if line.id not in ids])

    def describe(self, item: Chat) -> str:
        name = tr("{name} (watching)", name=one_line(item.name)) if item.watching else one_line(item.name)
        return f"{name}: {one_line(item.text)}"


class ChatLines(QListView):
    def __init__(self, model: ChatModel) -> None:
        super().__init__()
        self.setWordWrap(True)  # with no spacing, which Qt forgets as it wraps, and then cuts a line short
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setAccessibleName(tr("Chat"))
        self.setModel(model)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().rangeChanged.connect(lambda _, end: self.verticalScrollBar().setValue(end))


class ChatField(Field):
    def __init__(self, model: ChatModel, placeholder: str) -> None:
        super().__init__(CHAT_LENGTH)
        self._model = model
        self.setPlaceholderText(placeholder)
        self.setAccessibleName(tr("Say something"))
        self.returnPressed.connect(self._send)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """Qt selects everything when the focus arrives as by Tab, and the next key would erase the draft."""
        cursor = self.cursorPosition()
        super().focusInEvent(event)
        self.setCursorPosition(cursor)

    def _send(self) -> None:
        self._model.say(self.text())
        self.clear()


class ChatPanel(QWidget):
    """In the lobby."""

    def __init__(self, look: Look, model: ChatModel) -> None:
        super().__init__()
        self.field = ChatField(model, tr("Say something"))
        self.setLayout(column(look, (ChatLines(model), 1), self.field))


class ChatBeside(Frame):
    """Beside the table, from the first line on."""

    def __init__(self, look: Look, model: ChatModel) -> None:
        super().__init__(look, column(look, ChatLines(model), margin=8), height=120, role="panel")
        self.setHidden(not model.rows)
        self._model = model
        model.rowsInserted.connect(self.show)
        model.modelReset.connect(self._hide_if_empty)

    def _hide_if_empty(self) -> None:
        self.setHidden(not self._model.rows)


class Typist:
    """Keeps the keyboard in a game's chat field while a sentence is unfinished, whatever the game does.

    An empty field gives it up, or the next secret word would be typed into the chat.
    """

    def __init__(self, field: ChatField, back_to_the_game: Callable[[], None]) -> None:
        self.field, self._back = field, back_to_the_game
        self._mid_sentence = False
        field.textChanged.connect(self._follow_text)
        field.returnPressed.connect(back_to_the_game)

    def hold_on(self) -> None:
        if self._mid_sentence:
            self.field.setFocus()

    def takes(self, event: QEvent) -> bool:
        """Whether this key or click is for the field, and not for the game."""
        if isinstance(event, QKeyEvent) and event.key() not in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            self.hold_on()
            return self.field.hasFocus()
        on_it = (
            isinstance(event, QMouseEvent)
            and self.field.window().childAt(event.position().toPoint()) is self.field
        )
        self._mid_sentence = on_it and bool(self.field.text())
        return on_it

    def give_up(self) -> bool:
        """For Esc. False if the field did not have the keyboard."""
        had_it, self._mid_sentence = self.field.hasFocus(), False
        if had_it:
            self._back()
        return had_it

    def _follow_text(self, text: str) -> None:
        self._mid_sentence = bool(text)
