"""The list of moves, as a view on a `LogModel`."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from probe_desktop.story.narrator import Line
from probe_desktop.ui.board.log_model import LogModel
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import SMOOTH, outline_round
from probe_desktop.ui.kit.art.pictures import draw_face
from probe_desktop.ui.kit.lists.rows_model import ROW_ROLE, Index
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.kit.theme.look import REGULAR, Look

_TEXT_SIZE = 13.5
_WRAPPED = int(Qt.AlignmentFlag.AlignTop) | Qt.TextFlag.TextWordWrap


class LogView(QListView):
    def __init__(self, look: Look, model: LogModel) -> None:
        super().__init__()
        self.setAccessibleName(tr("Moves"))
        self.setModel(model)
        self.setItemDelegate(_LineDelegate(look, model, self))
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        model.dataChanged.connect(self.scheduleDelayedItemsLayout)
        self.verticalScrollBar().rangeChanged.connect(lambda _, end: self.verticalScrollBar().setValue(end))


class _LineDelegate(QStyledItemDelegate):
    def __init__(self, look: Look, model: LogModel, view: LogView) -> None:
        super().__init__(view)
        self._look, self._model, self._view = look, model, view
        self._emblems = model.header.emblems
        self._sizes: dict[int, tuple[object, QSize]] = {}  # by line, with all that each depends on

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        line, width = self._model.rows[index.row()], self._view.width()
        facts = line, width, self._look.scale
        if (known := self._sizes.get(line.number)) and known[0] == facts:
            return known[1]
        room = self._text_area(top=0)
        needed = QFontMetricsF(self._look.font(_TEXT_SIZE, REGULAR)).boundingRect(
            room, _WRAPPED, say(line.text)
        )
        self._sizes[line.number] = facts, QSize(1, round(needed.height()) + self._look.px(8))
        return self._sizes[line.number][1]

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        line: Line = index.data(ROW_ROLE)
        look, palette, area = self._look, self._look.palette, QRectF(option.rect)
        painter.setRenderHints(SMOOTH)
        if line.starts_turn:
            painter.fillRect(QRectF(area.left(), area.top(), area.width(), 1), QColor(palette.raised))
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline_round(painter, area, look.px(6), palette.accent, look.px(2))
        if line.player is not None:
            centre = QPointF(look.px(9), area.top() + look.px(12))
            draw_face(painter, self._emblems[line.player], centre, 9 * look.scale, palette)
        painter.setFont(look.font(_TEXT_SIZE, REGULAR))
        painter.setPen(
            QColor(palette.accent if line.points > 0 else palette.bad if line.points else palette.text)
        )
        painter.drawText(self._text_area(area.top()), _WRAPPED, say(line.text))

    def _text_area(self, top: float) -> QRectF:
        """Clear of the scroll bar even while there is none, or its coming would wrap every line anew."""
        px = self._look.px
        return QRectF(px(21), top + px(4), self._view.width() - px(33), px(1000))
