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
    shows_values = True
    shows_turning = True  # or else a card changes sides at once, half-way
    slots = RACK_SIZE  # on show

    def __init__(self, look: Look, model: RackModel, parent: QWidget | None = None) -> None:
        super().__init__(look, parent)
        self.rack = model
        self._backs: set[int] = set()
        model.turned.connect(self._follow_turning)
        self.pointed_at: int | None = None
        self.setModel(model)
        self.setItemDelegate(_CardDelegate(self))
        self.setFlow(QListView.Flow.LeftToRight)
        # So that a frame of a flip does not also repaint the panel and the felt beneath.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def point_at(self, slot: int | None) -> None:
        """Show the keyboard's place. The table keeps the focus, so that letters still reach it."""
        if slot != self.pointed_at:
            self.pointed_at = slot
            self.viewport().update()

    def _follow_turning(self) -> None:
        backs = {slot for slot, turned in self.rack.turning.items() if turned < 0.5}
        if self.shows_turning or backs != self._backs:
            self._backs = backs
            self.viewport().update()

    def card_rect(self, slot: int) -> QRect:
        return self.card_in(QRectF(self.visualRect(self.rack.index(slot - 1)))).toRect()

    def card_in(self, cell: QRectF) -> QRectF:
        """On whole pixels, so that a card at rest is sharp. A low cell gets a squarer card."""
        below = _VALUE_HEIGHT if self.shows_values else _HEADROOM / 2
        unit = min(cell.width(), cell.height() / (_HEADROOM + _CARD_HEIGHT + below))
        height = cell.height() - unit * (_HEADROOM + below)
        width = round(min(cell.width() * _CARD_WIDTH, height * 0.86))
        return QRectF(
            round(cell.center().x() - width / 2), round(cell.top() + unit * _HEADROOM), width, round(height)
        )

    def cell_size(self) -> QSize:
        return QSize(self.viewport().width() // self.slots, self.viewport().height())

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.viewport().testAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent):
            with QPainter(self.viewport()) as painter:
                painter.fillRect(event.rect(), self.look.palette.tray)
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        spare = self.width() % self.slots
        self.setViewportMargins(spare // 2, 0, spare - spare // 2, 0)
        super().resizeEvent(event)


class BareRackView(RackView):
    """Only the cards that there are, straight on whatever lies beneath."""

    def __init__(self, look: Look, model: RackModel, parent: QWidget, *, values: bool) -> None:
        super().__init__(look, model, parent)
        self.shows_values = self.shows_turning = values  # a small rack's cards turn in the spotlight
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, False)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def fit(self, room: QRectF, *, centred: bool = True) -> None:
        """As large as it can be there."""
        self.slots = max(1, len(self.rack.face))
        for row in range(RACK_SIZE):
            self.setRowHidden(row, row >= len(self.rack.face))
        tall = _HEADROOM + _CARD_HEIGHT + (_VALUE_HEIGHT if self.shows_values else _HEADROOM / 2)
        cell = max(1, int(min(room.width() / self.slots, room.height() / tall)))
        place = QRectF(0, 0, cell * self.slots, cell * tall)
        place.moveCenter(room.center())
        place.moveLeft(place.left() if centred else room.left())
        self.setGeometry(place.toRect())
        self.doItemsLayout()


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
        card = self._view.card_in(cell)
        radius, line = card.width() * CORNER, max(2.0, card.width() / 20)
        painter.setRenderHints(SMOOTH)

        points = slot_value(slot.number)
        below = QRectF(cell.left(), card.bottom(), cell.width(), cell.bottom() - card.bottom())
        colour = palette.accent if points == max(SLOT_VALUES) else palette.muted
        if self._view.shows_values:
            write(
                painter, below, str(points), font_of(min(cell.width() * 0.26, below.height() * 0.66)), colour
            )

        if slot.card is None:
            outline_round(painter, card, radius, faded(palette.line, 0.7), 1)
        else:
            self._paint_card(painter, card, slot)
        if slot.mark in (Mark.CHOICE, Mark.CURSOR):
            outline_round(painter, inset(card, -line / 2), radius, palette.accent, line)
        if slot.number == self._view.pointed_at or option.state & QStyle.StateFlag.State_HasFocus:
            outline_round(painter, inset(card, -line), radius * 1.2, palette.text, line * 1.5)

    def _paint_card(self, painter: QPainter, rect: QRectF, slot: Slot) -> None:
        turned = self._view.rack.turning.get(slot.number)
        face_up = slot.card != HIDDEN and (turned is None or turned >= 0.5)
        side = Side(
            slot.card if face_up else slot.secret, self._view.rack.badge, face_up, slot.mark is Mark.PENCILLED
        )
        picture = card_picture(side, self._view.look.palette, rect.size(), self._view.devicePixelRatioF())
        if turned is not None and 0 < turned < 1 and self._view.shows_turning:
            draw_turning(painter, rect, picture, turned)
        else:
            painter.drawPixmap(rect.topLeft(), picture)
