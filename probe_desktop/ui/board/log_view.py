"""The list of moves, as a view on a `LogModel`."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from probe_desktop.ui.board.log_model import TARGET, Entry, LogModel
from probe_desktop.ui.kit.art.badges import draw_badge
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import LEFT, RIGHT, SMOOTH, outline_round, write
from probe_desktop.ui.kit.lists.rows_model import ROW_ROLE, Index
from probe_desktop.ui.kit.text import signed, tr
from probe_desktop.ui.kit.theme.look import HEAVY, REGULAR, Look


class LogView(QListView):
    def __init__(self, look: Look, model: LogModel) -> None:
        super().__init__()
        self.setAccessibleName(tr("Moves"))
        self.setModel(model)
        self.setItemDelegate(_EntryDelegate(look, model.badges, self))
        self.setUniformItemSizes(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSelectionMode(QListView.SelectionMode.NoSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        model.rowsInserted.connect(self.scrollToBottom)
        model.modelReset.connect(self.scrollToBottom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.doItemsLayout()
        self.scrollToBottom()


class _EntryDelegate(QStyledItemDelegate):
    def __init__(self, look: Look, badges: tuple[int, ...], view: LogView) -> None:
        super().__init__(view)
        self._look = look
        self._badges = badges

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(1, self._look.px(28))

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry: Entry = index.data(ROW_ROLE)
        look, palette, line = self._look, self._look.palette, QRectF(option.rect)
        painter.setRenderHints(SMOOTH)
        if entry.starts_turn:
            painter.fillRect(QRectF(line.left(), line.top(), line.width(), 1), QColor(palette.raised))
        if option.state & QStyle.StateFlag.State_HasFocus:
            outline_round(painter, line, look.px(6), palette.accent, look.px(2))
        line.setRight(line.right() - look.px(4))
        if entry.points:
            colour = palette.accent if entry.points > 0 else palette.bad
            taken = write(painter, line, signed(entry.points), look.font(14, HEAVY), colour, RIGHT)
            line.setRight(line.right() - taken - look.px(6))
        if entry.player is not None:
            line.setLeft(line.left() + self._paint_badge(painter, line, entry.player) + look.px(7))

        # The parts around a badge shrink together, so that a long line keeps one size.
        before, _, after = entry.text.partition(TARGET)
        needed = QFontMetricsF(look.font(14, REGULAR)).horizontalAdvance(before + after) + look.px(20)
        font = look.font(14 * max(0.75, min(1, line.width() / needed)), REGULAR)
        line.setLeft(line.left() + write(painter, line, before, font, palette.text, LEFT))
        if entry.target is not None:
            line.setLeft(line.left() + self._paint_badge(painter, line, entry.target))
            write(painter, line, after, font, palette.text, LEFT)

    def _paint_badge(self, painter: QPainter, line: QRectF, player: int) -> float:
        badge, radius = self._badges[player], 6.5 * self._look.scale
        centre = QPointF(line.left() + radius * 1.15, line.center().y())
        draw_badge(painter, badge, centre, radius, self._look.palette.badges[badge])
        return radius * 2.3
