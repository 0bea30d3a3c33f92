"""A scrolling list on a `RowsModel`, with one current row. A subclass paints the rows."""

from typing import Generic

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import (
    SMOOTH,
    fill_round,
    inset,
    outline_round,
    smooth_painter,
    write_wrapped,
)
from probe_desktop.ui.kit.key_presses import ENTER_KEYS
from probe_desktop.ui.kit.lists.rows_model import Index, Row, RowsModel
from probe_desktop.ui.kit.theme.look import REGULAR, Look


class RowList(QListView, Generic[Row]):
    moved = Signal()  # to another row
    entered = Signal()  # Enter, or a double click
    delete_pressed = Signal()
    outlines_focus = True  # or else `paint_row` shows it
    row_height = 30.0
    row_width = 0.0  # with a width, the rows flow like words on a page

    def __init__(self, look: Look, model: RowsModel[Row], name: str) -> None:
        super().__init__()
        self.look, self.source = look, model
        self._when_empty = ""
        model.setParent(self)
        self.setAccessibleName(name)
        self.setModel(model)
        self.setItemDelegate(_RowDelegate(self))
        self.setUniformItemSizes(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        if self.row_width:
            self.setFlow(QListView.Flow.LeftToRight)
            self.setWrapping(True)
        self.doubleClicked.connect(self.entered)
        look.changed.connect(self.scheduleDelayedItemsLayout)

    @property
    def current(self) -> Row | None:
        index = self.currentIndex()
        return self.source.rows[index.row()] if index.isValid() else None

    def show_rows(self, rows: list[Row], when_empty: str = "", current: int | None = None) -> None:
        self._when_empty = when_empty
        self.setAccessibleDescription("" if rows else when_empty)
        self.source.replace_all(rows)
        if rows and current is not None:
            self.setCurrentIndex(self.source.index(max(0, min(current, len(rows) - 1))))
        else:
            self.moved.emit()

    def paint_row(self, painter: QPainter, area: QRectF, item: Row) -> None:
        raise NotImplementedError

    def currentChanged(self, current: QModelIndex | QPersistentModelIndex, previous: Index) -> None:
        super().currentChanged(current, previous)
        self.moved.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (*ENTER_KEYS, Qt.Key.Key_Delete):
            if not event.isAutoRepeat():
                (self.entered if event.key() in ENTER_KEYS else self.delete_pressed).emit()
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.scheduleDelayedItemsLayout()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.source.rows:
            look, area = self.look, QRectF(self.viewport().rect())
            with smooth_painter(self.viewport()) as painter:
                font = look.font(16, REGULAR)
                write_wrapped(painter, inset(area, look.px(14)), self._when_empty, font, look.palette.muted)
                if self.hasFocus():
                    outline_round(painter, area, look.px(10), look.palette.accent, look.px(2))


class _RowDelegate(QStyledItemDelegate, Generic[Row]):
    def __init__(self, view: RowList[Row]) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        view = self._view
        return QSize(max(1, view.look.px(view.row_width)), view.look.px(view.row_height))

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        view, look = self._view, self._view.look
        area = QRectF(option.rect).adjusted(0, look.px(1), -look.px(4), -look.px(1))
        painter.setRenderHints(SMOOTH)
        if option.state & QStyle.StateFlag.State_Selected:
            fill_round(painter, area, look.px(10), look.palette.raised)
        if view.outlines_focus and option.state & QStyle.StateFlag.State_HasFocus:
            outline_round(painter, area, look.px(9), look.palette.accent, look.px(2))
        view.paint_row(painter, area.adjusted(look.px(10), 0, -look.px(10), 0), view.source.rows[index.row()])


def band(area: QRectF, top: float, bottom: float) -> QRectF:
    """The part of a row between two shares of its height."""
    return area.adjusted(0, area.height() * top, 0, -area.height() * (1 - bottom))


def span(area: QRectF, left: float, right: float) -> QRectF:
    """The part of a row between two shares of its width."""
    return area.adjusted(area.width() * left, 0, -area.width() * (1 - right), 0)
