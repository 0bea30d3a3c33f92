"""Letter cards: drawn once for each size, cached, and turned over in perspective."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QPixmapCache,
    QTransform,
)

from probe_desktop.game.cards import BLANK
from probe_desktop.ui.kit.art.badges import draw_badge
from probe_desktop.ui.kit.art.paint import Colour, faded, fill_round, inset, outline_round, picture_of, write
from probe_desktop.ui.kit.theme.look import HEAVY, font_of
from probe_desktop.ui.kit.theme.palette import Palette

CORNER = 0.13  # of a card's width
_LIFT = 0.08
_EYE_DISTANCE = 3.2  # in card widths


class Side(NamedTuple):
    """One side of a letter card. On a back, `card` is shown faintly, for an owner's eyes."""

    card: str | None
    badge: int
    face_up: bool
    pencilled: bool = False


def cached_picture(
    key: object, size: QSizeF, ratio: float, draw: Callable[[QPainter, QRectF], None]
) -> QPixmap:
    name = f"{key!r} {size.width():.0f} {size.height():.0f} {ratio}"
    pixmap = QPixmap()
    if not QPixmapCache.find(name, pixmap):
        pixmap = picture_of(draw, size, ratio)
        QPixmapCache.insert(name, pixmap)
    return pixmap


def card_picture(side: Side, palette: Palette, size: QSizeF, ratio: float) -> QPixmap:
    draw = _draw_face if side.face_up else _draw_back
    return cached_picture((side, hash(palette)), size, ratio, lambda p, rect: draw(p, rect, side, palette))


def draw_turning(painter: QPainter, rect: QRectF, picture: QPixmap, turned: float) -> None:
    """`turned` runs from 0 to 1; the caller passes the back until half-way, and then the face."""
    angle = 180 * (turned if turned < 0.5 else turned - 1)
    lift = 1 + _LIFT * math.sin(turned * math.pi)
    transform = QTransform.fromTranslate(rect.center().x(), rect.center().y())
    transform.rotate(angle, Qt.Axis.YAxis, rect.width() * _EYE_DISTANCE)
    transform.scale(lift, lift)
    painter.save()
    painter.setTransform(transform, combine=True)
    painter.drawPixmap(rect.translated(-rect.center()), picture, QRectF(picture.rect()))
    painter.restore()


def draw_stock(painter: QPainter, rect: QRectF, radius: float, colour: Colour) -> QRectF:
    """A blank piece of card, lit from above, with its thickness showing. Returns its top surface."""
    surface = rect.adjusted(0, 0, 0, -max(1.0, radius * 0.3))
    light = QLinearGradient(surface.topLeft(), surface.bottomLeft())
    light.setColorAt(0, QColor(colour).lighter(107))
    light.setColorAt(1, QColor(colour).darker(104))
    fill_round(painter, rect, radius, QColor(colour).darker(145))
    fill_round(painter, surface, radius, QBrush(light))
    return surface


def draw_lattice(painter: QPainter, frame: QRectF, radius: float, step: float) -> None:
    """The pattern on the back of a card."""
    clip = QPainterPath()
    clip.addRoundedRect(frame, radius, radius)
    painter.save()
    painter.setClipPath(clip)
    painter.setPen(QPen(faded("white", 0.09), step / 12))
    reach = math.ceil((frame.width() + frame.height()) / step / 2)
    for line in range(-reach, reach + 1):
        middle = frame.center() + QPointF(line * step, 0)
        for slant in (QPointF(1, 1), QPointF(-1, 1)):
            painter.drawLine(middle - slant * frame.height(), middle + slant * frame.height())
    painter.restore()
    outline_round(painter, frame, radius, faded("white", 0.35), max(1.0, step / 10))


def _draw_face(painter: QPainter, rect: QRectF, side: Side, palette: Palette) -> None:
    width = rect.width()
    surface = draw_stock(painter, rect, width * CORNER, palette.pencilled if side.pencilled else palette.card)
    _draw_symbol(painter, surface.adjusted(0, 0, 0, -width * 0.12), side.card, palette.ink)
    if side.pencilled:
        return
    stripe = QRectF(width * 0.2, surface.bottom() - width * 0.17, width * 0.6, width * 0.055)
    fill_round(painter, stripe, stripe.height() / 2, palette.card_backs[side.badge])


def _draw_back(painter: QPainter, rect: QRectF, side: Side, palette: Palette) -> None:
    width, colour = rect.width(), QColor(palette.card_backs[side.badge])
    surface = draw_stock(painter, rect, width * CORNER, colour)
    draw_lattice(painter, inset(surface, width * 0.08), width * 0.07, width * 0.22)
    if side.card:
        _draw_symbol(painter, inset(surface, width * 0.12), side.card, faded("white", 0.8))
    else:
        medal = QRectF(0, 0, width * 0.5, width * 0.5)
        medal.moveCenter(surface.center())
        fill_round(painter, medal, width * 0.25, colour.darker(118))
        draw_badge(painter, side.badge, surface.center(), width * 0.14, colour.lighter(165))


def _draw_symbol(painter: QPainter, rect: QRectF, card: str | None, colour: Colour) -> None:
    size = min(rect.width() * 0.72, rect.height() * 0.7)
    if card == BLANK:
        dot = QRectF(0, 0, size * 0.38, size * 0.38)
        dot.moveCenter(rect.center())
        fill_round(painter, dot, dot.width() / 2, colour)
    elif card:
        write(painter, inset(rect, rect.width() * 0.06), card, font_of(size, HEAVY), colour)
