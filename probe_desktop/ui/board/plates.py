"""Where everything goes on one player's panel."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from probe_desktop.ui.board.rack_view import RACK_ASPECT

PANEL_GAP = 10


@dataclass(frozen=True)
class Plate:
    panel: QRectF
    name: QRectF
    score: QRectF
    status: QRectF
    misses: QRectF
    trays: list[QRectF]
    wide: bool  # the name and score are above the rack, not beside it


def plate_for(cell: QRectF, unit: float, players: int, racks_each: int) -> Plate:
    panel = cell.adjusted(0, 0, 0, -PANEL_GAP * unit)
    if players * racks_each == 2:
        return _above_the_rack(panel, unit)
    return _beside_the_racks(panel, unit, racks_each)


def _above_the_rack(panel: QRectF, unit: float) -> Plate:
    """With only two racks there is height to spare, which buys larger cards."""
    inner = panel.adjusted(14 * unit, 10 * unit, -14 * unit, -14 * unit)
    tray_height = min(inner.width() / RACK_ASPECT * 1.12, inner.height() - 70 * unit)
    tray = QRectF(inner.left(), inner.bottom() - tray_height, inner.width(), tray_height)
    left, middle = inner.left() + 8 * unit, (inner.top() + tray.top()) / 2
    score = QRectF(inner.right() - 120 * unit, middle - 30 * unit, 112 * unit, 56 * unit)
    status = QRectF(score.left() - 156 * unit, middle - 15 * unit, 150 * unit, 26 * unit)
    name = QRectF(left, middle - 32 * unit, status.left() - left, 32 * unit)
    misses = QRectF(left, middle + 2 * unit, name.width(), 24 * unit)
    return Plate(panel, name, score, status, misses, [tray], wide=True)


def _beside_the_racks(panel: QRectF, unit: float, racks: int) -> Plate:
    left, width = panel.left() + 16 * unit, 184 * unit
    line = min(unit, panel.height() / 126)  # the lines close up in a low panel
    top = panel.center().y() - 55 * line
    name = QRectF(left, top, width, 28 * line)
    score = QRectF(left, top + 28 * line, 84 * unit, 44 * line)
    status = QRectF(left + 86 * unit, score.center().y() - 12 * unit, width - 86 * unit, 24 * unit)
    misses = QRectF(left, top + 73 * line, width, 38 * line)
    area = panel.adjusted(208 * unit, 8 * unit, -8 * unit, -8 * unit)
    gap = 6 * unit
    height = min(area.width() / RACK_ASPECT * 1.2, (area.height() - gap * (racks - 1)) / racks)
    first = area.center().y() - (height * racks + gap * (racks - 1)) / 2
    trays = [
        QRectF(area.left(), first + rack * (height + gap), area.width(), height) for rack in range(racks)
    ]
    return Plate(panel, name, score, status, misses, trays, wide=False)
