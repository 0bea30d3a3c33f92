"""A rack of cards over their slot values, as a view on a `RackModel`."""

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QListView, QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from probe_desktop.game.cards import HIDDEN, RACK_SIZE, SLOT_VALUES, slot_value
from probe_desktop.ui.board.rack_model import Mark, RackModel, Slot
from probe_desktop.ui.kit.art.cards import CORNER, Side, card_picture, draw_turning
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import SMOOTH, faded, inset, outline_round, write
from probe_desktop.ui.kit.lists.rows_model import ROW_ROLE, Index
from probe_desktop.ui.kit.lists.still_view import StillView
from probe_desktop.ui.kit.theme.look import Look, font_of

# As shares of a slot's width
_CARD_WIDTH = 0.9
_CARD_HEIGHT = 1.3
_HEADROOM = 0.17  # for a card to lift into as it turns
_VALUE_HEIGHT = 0.42
RACK_ASPECT = RACK_SIZE / (_HEADROOM + _CARD_HEIGHT + _VALUE_HEIGHT)


class RackView(StillView):
    def __init__(self, look: Look, model: RackModel, parent: QWidget | None = None) -> None:
        super().__init__(look, parent)
        self.rack = model
        self.turning: dict[int, float] = {}  # by slot: how far its card has turned over, from 0 to 1
        self.pointed_at: int | None = None
        self.setModel(model)
        self.setItemDelegate(_CardDelegate(self))
        self.setFlow(QListView.Flow.LeftToRight)
        # So that a frame of a flip does not also repaint the panel and the felt beneath.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def show_turning(self, turning: dict[int, float]) -> None:
        self.turning = turning
        self.viewport().update()

    def point_at(self, slot: int | None) -> None:
        """Show the keyboard's place. The table keeps the focus, so that letters still reach it."""
        if slot != self.pointed_at:
            self.pointed_at = slot
            self.viewport().update()

    def card_rect(self, slot: int) -> QRect:
        return _card_in(QRectF(self.visualRect(self.rack.index(slot - 1)))).toRect()

    def cell_size(self) -> QSize:
        return QSize(self.viewport().width() // RACK_SIZE, self.viewport().height())

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), self.look.palette.tray)
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = self.width() % RACK_SIZE
        self.setViewportMargins(spare // 2, 0, spare - spare // 2, 0)
        super().resizeEvent(event)


class _CardDelegate(QStyledItemDelegate):
    def __init__(self, view: RackView) -> None:
        super().__init__(view)
        self._view = view

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self._view.cell_size()

    @guarded
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        slot: Slot = index.data(ROW_ROLE)
        palette, cell = self._view.look.palette, QRectF(option.rect)
        card = _card_in(cell)
        radius, line = card.width() * CORNER, max(2.0, card.width() / 20)
        painter.setRenderHints(SMOOTH)

        points = slot_value(slot.number)
        below = QRectF(cell.left(), card.bottom(), cell.width(), cell.bottom() - card.bottom())
        colour = palette.accent if points == max(SLOT_VALUES) else palette.muted
        write(painter, below, str(points), font_of(min(cell.width() * 0.26, below.height() * 0.66)), colour)

        if slot.card is None:
            outline_round(painter, card, radius, faded(palette.line, 0.7), 1)
        else:
            self._paint_card(painter, card, slot)
        if slot.mark in (Mark.CHOICE, Mark.CURSOR):
            outline_round(painter, inset(card, -line / 2), radius, palette.accent, line)
        if slot.number == self._view.pointed_at or option.state & QStyle.StateFlag.State_HasFocus:
            outline_round(painter, inset(card, -line), radius * 1.2, palette.text, line * 1.5)

    def _paint_card(self, painter: QPainter, rect: QRectF, slot: Slot) -> None:
        turned = self._view.turning.get(slot.number)
        face_up = slot.card != HIDDEN and (turned is None or turned >= 0.5)
        side = Side(
            slot.card if face_up else slot.secret, self._view.rack.badge, face_up, slot.mark is Mark.PENCILLED
        )
        picture = card_picture(side, self._view.look.palette, rect.size(), self._view.devicePixelRatioF())
        if turned is not None:
            draw_turning(painter, rect, picture, turned)
        else:
            painter.drawPixmap(rect.topLeft(), picture)


def _card_in(cell: QRectF) -> QRectF:
    """On whole pixels, so that a card at rest is sharp. A low cell gets a squarer card."""
    unit = min(cell.width(), cell.height() * RACK_ASPECT / RACK_SIZE)
    height = cell.height() - unit * (_HEADROOM + _VALUE_HEIGHT)
    width = round(min(cell.width() * _CARD_WIDTH, height * 0.86))
    return QRectF(
        round(cell.center().x() - width / 2), round(cell.top() + unit * _HEADROOM), width, round(height)
    )
