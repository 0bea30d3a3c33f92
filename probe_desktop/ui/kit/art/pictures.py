"""Faces, and other pictures that are known by their emoji. They are vectors, drawn once for each size."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from probe_desktop.pictures import picture_file
from probe_desktop.storage.header import Emblem
from probe_desktop.ui.kit.art.cards import cached_picture
from probe_desktop.ui.kit.art.paint import faded, fill_round, inset
from probe_desktop.ui.kit.theme.palette import Palette


def draw_picture(painter: QPainter, emoji: str, area: QRectF) -> None:
    """In the square at the area's centre. Nothing for a picture that does not ship."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        from PySide6.QtSvg import QSvgRenderer  # not needed on the way to the first window

        if (file := picture_file(emoji)).is_file():
            QSvgRenderer(str(file)).render(painter, rect)

    side = round(min(area.width(), area.height()))
    picture = cached_picture(emoji, QSizeF(side, side), painter.device().devicePixelRatioF(), draw)
    painter.drawPixmap(area.center() - QPointF(side, side) / 2, picture)


def draw_face(painter: QPainter, emblem: Emblem, centre: QPointF, radius: float, palette: Palette) -> None:
    disc = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
    fill_round(painter, disc, radius, palette.card_backs[emblem.badge % len(palette.card_backs)])
    fill_round(painter, inset(disc, radius * 0.12), radius, faded("white", 0.45))  # or a fox is lost on red
    draw_picture(painter, emblem.face, inset(disc, radius * 0.24))
