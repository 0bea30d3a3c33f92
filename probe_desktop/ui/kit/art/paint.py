"""Small strokes that all the drawing shares."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QFont,
    QFontMetricsF,
    QPaintDevice,
    QPainter,
    QPen,
    QPixmap,
    QRadialGradient,
)

from probe_desktop.ui.kit.theme.look import HEAVY, font_of
from probe_desktop.ui.kit.theme.palette import Palette

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
SMOOTH = QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
Colour = QColor | str


def smooth_painter(device: QPaintDevice) -> QPainter:
    """For use in a `with` statement."""
    painter = QPainter(device)
    painter.setRenderHints(SMOOTH)
    return painter


def picture_of(draw: Callable[[QPainter, QRectF], None], size: QSizeF, ratio: float) -> QPixmap:
    picture = QPixmap((size * ratio).toSize())
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with smooth_painter(picture) as painter:
        draw(painter, QRectF(QPointF(), picture.deviceIndependentSize()))
    return picture


def round_pen(colour: Colour, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, style, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def faded(colour: Colour, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def inset(rect: QRectF, by: float) -> QRectF:
    return rect.adjusted(by, by, -by, -by)


def fill_round(painter: QPainter, rect: QRectF, radius: float, fill: Colour | QBrush) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(fill if isinstance(fill, QBrush) else QColor(fill))
    painter.drawRoundedRect(rect, radius, radius)


def outline_round(painter: QPainter, rect: QRectF, radius: float, colour: Colour, width: float) -> None:
    painter.setPen(QPen(QColor(colour), width))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(inset(rect, width / 2), radius, radius)


def write(
    painter: QPainter, rect: QRectF, text: str, font: QFont, colour: Colour, align: Qt.AlignmentFlag = CENTRE
) -> float:
    """Write one line, shrunk a little and then elided if it is too long. Returns its width."""
    width = QFontMetricsF(font).horizontalAdvance(text)
    if width > rect.width():
        font = QFont(font)
        font.setPixelSize(max(1, int(font.pixelSize() * max(0.75, rect.width() / width))))
        metrics = QFontMetricsF(font)
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, rect.width() + 1)
        width = metrics.horizontalAdvance(text)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, int(align) | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip, text)
    return width


def write_whole(
    painter: QPainter, rect: QRectF, text: str, font: QFont, colour: Colour, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Write one line, shrunk until it fits: a number that is cut short says nothing."""
    font = QFont(font)
    while font.pixelSize() > 1 and QFontMetricsF(font).horizontalAdvance(text) > rect.width():
        font.setPixelSize(font.pixelSize() - 1)
    write(painter, rect, text, font, colour, align)


def write_wrapped(
    painter: QPainter, rect: QRectF, text: str, font: QFont, colour: Colour, align: Qt.AlignmentFlag = CENTRE
) -> None:
    """Write a paragraph, shrunk until it fits."""
    flags = int(align) | Qt.TextFlag.TextWordWrap
    font = QFont(font)
    while font.pixelSize() > 6:
        needed = QFontMetricsF(font).boundingRect(rect, flags, text)
        if needed.height() <= rect.height() and needed.width() <= rect.width():
            break
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(rect, flags, text)


def draw_pill(
    painter: QPainter,
    end: QPointF,
    text: str,
    height: float,
    colour: Colour,
    ink: Colour,
    *,
    leftwards: bool = False,
) -> float:
    """From the middle of its left end, or of its right. Returns its width."""
    font = font_of(height * 0.6, HEAVY)
    width = QFontMetricsF(font).horizontalAdvance(text) + height
    pill = QRectF(end.x() - width * leftwards, end.y() - height / 2, width, height)
    fill_round(painter, pill, height / 2, colour)
    write(painter, pill, text, font, ink)
    return width


def draw_felt(painter: QPainter, area: QRectF, palette: Palette) -> None:
    light = QRadialGradient(area.center().x(), area.height() * 0.35, max(area.width(), area.height()) * 0.72)
    light.setColorAt(0, QColor(palette.felt))
    light.setColorAt(1, QColor(palette.felt_edge))
    painter.fillRect(area, light)
