"""One thing in large type: a headline between two faces, the rack that it is about, and a line below."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.story.scenes import Scene
from probe_desktop.ui.board.rack_model import RackModel
from probe_desktop.ui.board.rack_view import BareRackView
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import (
    LEFT,
    draw_pill,
    fill_round,
    outline_round,
    smooth_painter,
    write,
    write_wrapped,
)
from probe_desktop.ui.kit.art.pictures import draw_face, draw_picture
from probe_desktop.ui.kit.text import say
from probe_desktop.ui.kit.theme.look import HEAVY, Look, font_of

_HEAD, _FOOT = 140, 84  # units
_TYPE = 0.56  # of the head's height


class Spotlight(QWidget):
    """A `framed` one lies over something else, on a panel of its own."""

    def __init__(self, look: Look, parent: QWidget, *, framed: bool = False) -> None:
        super().__init__(parent)
        self._look, self._framed = look, framed
        self.scene, self.picture, self.clock = Scene(""), "", ("", False)
        self.views: list[BareRackView] = []
        self._made: dict[RackModel, BareRackView] = {}
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        look.changed.connect(self._arrange)

    def show_scene(self, scene: Scene, racks: Sequence[RackModel] = ()) -> None:
        for rack in racks:
            if rack not in self._made:
                self._made[rack] = BareRackView(self._look, rack, self, values=True)
        self.views = [self._made[rack] for rack in racks]
        for view in self._made.values():
            view.setVisible(view in self.views)
        self.retell(scene)
        self._arrange()

    def retell(self, scene: Scene, picture: str = "") -> None:
        """Over the same racks."""
        if (scene, picture) != (self.scene, self.picture):
            self.scene, self.picture = scene, picture
            self.setAccessibleName(say(scene.headline))
            self.setAccessibleDescription(say(scene.note))
            self.update()

    def show_time(self, time: str, hurry: bool) -> None:
        if (time, hurry) != self.clock:
            self.clock = time, hurry
            self.update(self._head.toRect())

    def card_centre(self, rack: RackModel, slot: int) -> QPoint:
        view = self._made[rack]
        return view.viewport().mapTo(self, view.card_rect(slot).center())

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        look = self._look
        with smooth_painter(self) as painter:
            if self._framed:
                fill_round(painter, QRectF(self.rect()), look.px(16), look.palette.felt_edge)
                outline_round(painter, QRectF(self.rect()), look.px(16), look.palette.accent, look.px(2))
            if self._head.intersects(event.rect()):
                self._paint_head(painter, self._head)
            if self._foot.intersects(event.rect()):
                self._paint_foot(painter, self._foot)

    @property
    def _head(self) -> QRectF:
        look = self._look
        return QRectF(look.px(24), 0, self.width() - look.px(48), min(look.px(_HEAD), self.height() * 0.64))

    @property
    def _foot(self) -> QRectF:
        height = min(self._look.px(_FOOT), self.height() - self._head.height())
        return QRectF(self._head.left(), self.height() - height, self._head.width(), height)

    def _arrange(self) -> None:
        room = QRectF(self._head.bottomLeft(), self._foot.topRight())
        room.setHeight(room.height() / max(1, len(self.views)))
        for order, view in enumerate(self.views):
            view.fit(room.translated(0, order * room.height()))

    def _paint_head(self, painter: QPainter, room: QRectF) -> None:
        palette, scene, text = self._look.palette, self.scene, say(self.scene.headline)
        radius, middle = room.height() * 0.39, room.center().y() + room.height() * 0.04
        if time := self.clock[0]:
            colours = (
                (palette.alarm, palette.on_alarm) if self.clock[1] else (palette.accent, palette.on_accent)
            )
            taken = draw_pill(
                painter, QPointF(room.right(), middle), time, radius * 1.2, *colours, leftwards=True
            )
            room = room.adjusted(0, 0, -taken - radius / 3, 0)
        beside = [2.45 * radius * bool(emblem) for emblem in (scene.speaker, scene.listener)]
        size = room.height() * _TYPE
        natural = QFontMetricsF(font_of(size, HEAVY)).horizontalAdvance(text) + 2
        font = font_of(size * max(0.45, min(1, 0.98 * (room.width() - sum(beside)) / natural)), HEAVY)
        metrics = QFontMetricsF(font)
        width = min(metrics.horizontalAdvance(text) + 2, room.width() - sum(beside))
        line = QRectF(
            room.center().x() - (width + beside[1] - beside[0]) / 2, middle - radius, width, 2 * radius
        )
        before, stress, after = text.rpartition(scene.stress) if scene.stress else ("", "", text)
        if stress and width >= metrics.horizontalAdvance(text):
            rest = line.adjusted(0, 0, radius, 0)
            for piece, colour in ((before, palette.text), (stress, palette.accent), (after, palette.text)):
                rest.setLeft(rest.left() + write(painter, rest, piece, font, colour, LEFT))
        else:
            write_wrapped(painter, line, text, font, palette.text)
        for emblem, x in (
            (scene.speaker, line.left() - 1.45 * radius),
            (scene.listener, line.right() + 1.45 * radius),
        ):
            if emblem:
                draw_face(painter, emblem, QPointF(x, middle), radius, palette)

    def _paint_foot(self, painter: QPainter, room: QRectF) -> None:
        look, note, pill = self._look, say(self.scene.note), say(self.scene.pill)
        height, gap = min(look.px(54), room.height() * 0.85), look.px(16)
        font = font_of(height * 0.6)
        pill_width = (
            QFontMetricsF(font_of(height * 0.6, HEAVY)).horizontalAdvance(pill) + height + gap
        ) * bool(pill)
        picture_width = (room.height() + gap) * bool(self.picture)
        width = min(
            QFontMetricsF(font).horizontalAdvance(note) + 4, room.width() - pill_width - picture_width
        )
        left = room.center().x() - (pill_width + picture_width + width) / 2
        if pill:
            draw_pill(
                painter,
                QPointF(left, room.center().y()),
                pill,
                height,
                look.palette.accent,
                look.palette.on_accent,
            )
        if self.picture:
            draw_picture(
                painter,
                self.picture,
                QRectF(left + pill_width, room.top(), room.height(), room.height() * 0.9),
            )
        write_wrapped(
            painter,
            QRectF(left + pill_width + picture_width, room.top(), width, room.height()),
            note,
            font,
            look.palette.text,
        )
