"""How an activity card is drawn."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap

from probe_desktop.story.activity import ActivityFace
from probe_desktop.ui.kit.art.cards import cached_picture, draw_lattice, draw_stock
from probe_desktop.ui.kit.art.paint import fill_round, inset, outline_round, write, write_wrapped
from probe_desktop.ui.kit.text import say
from probe_desktop.ui.kit.theme.look import HEAVY, REGULAR, font_of
from probe_desktop.ui.kit.theme.palette import Palette

ASPECT = 1.36  # width over height


def activity_picture(face: ActivityFace | None, palette: Palette, size: QSizeF, ratio: float) -> QPixmap:
    """None is the back."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        if face:
            _draw_face(painter, rect, face, palette)
        else:
            _draw_back(painter, rect, palette)

    shown = face and (say(face.title), say(face.text), face.symbol)
    return cached_picture(("activity", shown, hash(palette)), size, ratio, draw)


def _draw_face(painter: QPainter, rect: QRectF, face: ActivityFace, palette: Palette) -> None:
    unit, colour = rect.height() / 100, palette.red_ink if face.harmful else palette.deck
    frame = inset(draw_stock(painter, rect, 7 * unit, palette.card), 4 * unit)
    outline_round(painter, frame, 4 * unit, colour, unit)
    left, width = frame.left() + 4 * unit, frame.width() - 8 * unit
    write(painter, QRectF(left, 9 * unit, width, 38 * unit), face.symbol, font_of(36 * unit, HEAVY), colour)
    title_area = QRectF(left, 48 * unit, width, 14 * unit)
    write(painter, title_area, say(face.title), font_of(11.5 * unit, HEAVY), palette.ink)
    text_area = QRectF(left, 63 * unit, width, 26 * unit)
    write_wrapped(painter, text_area, say(face.text), font_of(8.6 * unit, REGULAR), palette.ink)


def _draw_back(painter: QPainter, rect: QRectF, palette: Palette) -> None:
    unit = rect.height() / 100
    surface = draw_stock(painter, rect, 7 * unit, palette.deck)
    draw_lattice(painter, inset(surface, 5 * unit), 4 * unit, 11 * unit)
    label = QRectF(0, 0, 84 * unit, 30 * unit)
    label.moveCenter(surface.center())
    fill_round(painter, label, 15 * unit, palette.deck)
    outline_round(painter, label, 15 * unit, palette.accent, unit)
    write(painter, label, "PROBE", font_of(16 * unit, HEAVY), palette.card)
