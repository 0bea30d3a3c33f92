"""Everyone in a lobby, as faces that pop in as they arrive."""

import math

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QSizePolicy

from probe_desktop.storage.header import Emblem
from probe_desktop.storage.settings import Speed
from probe_desktop.story.seats import SeatLine
from probe_desktop.ui.kit.art.paint import write, write_wrapped
from probe_desktop.ui.kit.art.pictures import draw_face
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.lists.row_list import RowList, band
from probe_desktop.ui.kit.lists.rows_model import DescribedRows
from probe_desktop.ui.kit.sound import Sound
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.kit.theme.look import HEAVY, REGULAR, font_of

_POP = QEasingCurve(QEasingCurve.Type.OutBack)
_POP_MS = 450
_ROOMY = 120  # units of height, from which a note fits under the name
_WATCHER = "🦉"


class Crowd(RowList[SeatLine]):
    """A click on someone, or Enter, is `entered`."""

    row_width = 1.0

    def __init__(self, context: AppContext) -> None:
        super().__init__(
            context.look, DescribedRows(lambda line: f"{say(line.name)}, {say(line.note)}"), tr("Players")
        )
        self._context, self._new = context, set[str]()
        self.setSelectionMode(RowList.SelectionMode.NoSelection)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.doubleClicked.disconnect()
        self.clicked.connect(self.entered)
        self._pop = QVariantAnimation(self)
        self._pop.setStartValue(0.0)
        self._pop.setEndValue(1.0)
        self._pop.setDuration(_POP_MS)
        self._pop.valueChanged.connect(self._repaint)

    def show_people(self, lines: list[SeatLine], when_empty: str) -> None:
        arrived = {say(line.name) for line in lines} - {say(line.name) for line in self.source.rows}
        self._when_empty = when_empty
        self.source.update_to(lines)
        self._share_out()
        if arrived and self.isVisible():
            announce(self, tr("{names} joined.", names=", ".join(sorted(arrived))))
            self._context.play_sound(Sound.POP)
            if self._context.settings.values.animations is not Speed.OFF:
                self._new = arrived
                self._pop.stop()
                self._pop.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_out()
        super().resizeEvent(event)

    def paint_row(self, painter: QPainter, area: QRectF, item: SeatLine) -> None:
        palette, name, roomy = self.look.palette, say(item.name), self.row_height >= _ROOMY
        area = area.adjusted(-self.look.px(8), 0, self.look.px(8), 0)
        disc, label = (
            band(area, 0.04, 0.6 if roomy else 0.68),
            band(area, *((0.6, 0.79) if roomy else (0.68, 1))),
        )
        painter.save()
        painter.translate(disc.center())
        painter.scale(*[_POP.valueForProgress(self._pop.currentValue()) if name in self._new else 1] * 2)
        painter.setOpacity(0.5 if item.badge is None or item.away else 1)
        draw_face(
            painter,
            Emblem(item.badge or 0, item.face or _WATCHER),
            QPointF(),
            min(disc.width(), disc.height()) / 2,
            palette,
        )
        painter.restore()
        write(painter, label, name, font_of(label.height() * 0.72, HEAVY), palette.text)
        if roomy:
            write_wrapped(
                painter, band(area, 0.79, 1), say(item.note), self.look.font(14, REGULAR), palette.muted
            )

    def _repaint(self) -> None:
        self.viewport().update()

    def _share_out(self) -> None:
        """The largest tiles that show everyone."""
        count, scale = max(4, len(self.source.rows)), self.look.scale
        width, height = (self.width() - 4) / scale - 1, self.height() / scale - 1
        across = max(range(2, count + 1), key=lambda n: min(width / n, height / math.ceil(count / n) * 1.15))
        self.row_width, self.row_height = (
            math.floor(width / across) - 1,
            math.floor(height / math.ceil(count / across)),
        )
        self.scheduleDelayedItemsLayout()
