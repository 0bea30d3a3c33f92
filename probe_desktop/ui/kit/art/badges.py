"""A player is a colour and a shape, so that nothing depends on colour alone."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from probe_desktop.ui.kit.art.paint import Colour, round_pen

_STAR = [
    (math.sin(point * math.pi / 5) * reach, 0.08 - math.cos(point * math.pi / 5) * reach)
    for point, reach in enumerate([1.0, 0.45] * 5)
]
_TRIANGLE = [(0, -0.8), (0.88, 0.72), (-0.88, 0.72)]
_SQUARE = [(-0.68, -0.68), (0.68, -0.68), (0.68, 0.68), (-0.68, 0.68)]
_DIAMOND = [(0, -0.95), (0.82, 0), (0, 0.95), (-0.82, 0)]
_AROUND = [point * math.pi / 16 for point in range(32)]
_CIRCLE = [(0.78 * math.sin(angle), 0.78 * math.cos(angle)) for angle in _AROUND]
_HEART = [
    (
        0.88 * math.sin(a) ** 3,
        -0.1 - (13 * math.cos(a) - 5 * math.cos(2 * a) - 2 * math.cos(3 * a) - math.cos(4 * a)) / 18,
    )
    for a in _AROUND
]
_SHAPES = (_STAR, _TRIANGLE, _SQUARE, _DIAMOND, _CIRCLE, _HEART)


def draw_badge(painter: QPainter, badge: int, centre: QPointF, radius: float, colour: Colour) -> None:
    painter.setPen(round_pen(colour, radius * 0.16))
    painter.setBrush(QColor(colour))
    painter.drawPolygon(QPolygonF([centre + QPointF(x, y) * radius for x, y in _SHAPES[badge]]))
