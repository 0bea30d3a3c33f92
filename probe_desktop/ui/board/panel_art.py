"""Draws one player's panel. Whose turn it is outshines everything else."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from probe_desktop.story.figures import dotted, number
from probe_desktop.story.juniors import HELPED
from probe_desktop.ui.board.plates import Plate
from probe_desktop.ui.board.score_model import ScoreRow
from probe_desktop.ui.kit.art.paint import (
    LEFT,
    RIGHT,
    fill_round,
    inset,
    outline_round,
    write,
    write_whole,
    write_wrapped,
)
from probe_desktop.ui.kit.art.pictures import draw_face
from probe_desktop.ui.kit.text import listed, tr
from probe_desktop.ui.kit.theme.look import HEAVY, Look

_MISSES_SIZE = 18
_TIGHTEST = 0.9


def draw_panel(painter: QPainter, look: Look, plate: Plate, seated: ScoreRow, *, asked: bool) -> None:
    palette, unit, lit = look.palette, look.scale, bool(seated.status)
    fill_round(painter, plate.panel, 15 * unit, palette.panel)
    if lit:
        outline_round(painter, plate.panel, 14 * unit, palette.accent, 2 * unit)
        fill_round(painter, plate.label, 11 * unit, palette.accent)
    if asked:
        painter.setPen(QPen(QColor(palette.text), 2 * unit, Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(inset(plate.panel, unit), 14 * unit, 14 * unit)
    elif not lit:
        outline_round(painter, plate.panel, 14 * unit, palette.line, 1)
    for tray in plate.trays:
        fill_round(painter, tray, 11 * unit, palette.tray)

    ink, muted = (palette.on_accent, palette.on_accent) if lit else (palette.text, palette.muted)
    beside_the_name = plate.notes.top() < plate.name.center().y()
    name = plate.name.united(plate.misses) if beside_the_name and not seated.misses else plate.name
    _draw_name(painter, look, name, plate.emphasis, seated, ink)
    write_whole(
        painter, plate.score, number(seated.score), look.font(28 * plate.emphasis**1.5, HEAVY), ink, RIGHT
    )
    notes = listed(seated.status, HELPED if seated.junior else "")
    font = look.font(14 * plate.emphasis, HEAVY)
    room = plate.notes.united(plate.total) if seated.total is None else plate.notes
    fit = write_wrapped if seated.junior else write
    fit(painter, room, notes, font, muted, RIGHT if beside_the_name else LEFT)
    if seated.total is not None:
        total = tr("Total {points}", points=number(seated.total))
        write(painter, plate.total, total, look.font(13 * plate.emphasis), muted, RIGHT)
    if seated.misses:
        _draw_misses(painter, look, plate.misses, dotted(seated.misses), ink, muted)


def _draw_name(
    painter: QPainter, look: Look, room: QRectF, emphasis: float, seated: ScoreRow, ink: str
) -> None:
    radius = 15 * look.scale * emphasis**0.5
    draw_face(
        painter, seated.emblem, QPointF(room.left() + radius * 0.8, room.center().y()), radius, look.palette
    )
    room = room.adjusted(radius * 2.1, 0, 0, 0)
    write(painter, room, seated.name, look.font(19 * emphasis), ink, LEFT)


def _draw_misses(painter: QPainter, look: Look, room: QRectF, cards: str, ink: str, muted: str) -> None:
    """The cards matter more than their caption, which gives way before they get small."""
    caption, small, large = tr("Said no to"), look.font(13), look.font(_MISSES_SIZE, HEAVY)
    text, metrics = "\u2009".join(cards), QFontMetricsF(large)
    needed = metrics.horizontalAdvance(text) * _TIGHTEST
    indent = QFontMetricsF(small).horizontalAdvance(caption) + look.px(8)
    if needed <= room.width() - indent:
        write(painter, room, caption, small, muted, LEFT)
        room = room.adjusted(indent, 0, 0, 0)
    elif needed <= room.width() and room.height() >= 1.7 * metrics.height():
        write(painter, room.adjusted(0, 0, 0, -room.height() / 2), caption, small, muted, LEFT)
        room = room.adjusted(0, room.height() * 0.4, 0, 0)
    if needed <= room.width():
        write(painter, room, text, large, ink, LEFT)
    else:
        write_wrapped(painter, room, text, large, ink, LEFT)
