"""Where everything goes on one player's panel."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF

from probe_desktop.ui.board.rack_view import RACK_ASPECT

_ROOMY_RACKS = 4


@dataclass(frozen=True)
class Plate:
    panel: QRectF
    label: QRectF  # behind all the text; it lights up for the player's turn
    name: QRectF
    score: QRectF
    notes: QRectF
    total: QRectF
    misses: QRectF
    trays: list[QRectF]
    emphasis: float  # how much larger than usual the name and the score are


def plate_for(cell: QRectF, unit: float, players: int, racks_each: int) -> Plate:
    racks = players * racks_each
    crowded = racks > _ROOMY_RACKS
    panel = cell.adjusted(0, 0, 0, -(5 if crowded else 10) * unit)
    if racks == 2:
        return _above_the_rack(panel, unit)
    return _beside_the_racks(panel, unit, racks_each, *((272, 4) if crowded else (232, 7)))


def _above_the_rack(panel: QRectF, unit: float) -> Plate:
    """With only two racks there is height to spare, which buys larger cards."""
    inner = panel.adjusted(10 * unit, 10 * unit, -10 * unit, -10 * unit)
    tray_height = min(inner.width() / RACK_ASPECT * 1.2, inner.height() - 80 * unit)
    tray = QRectF(inner.left(), inner.bottom() - tray_height, inner.width(), tray_height)
    label = inner.adjusted(0, 0, 0, -tray_height - 8 * unit)
    left, right, middle = label.left() + 14 * unit, label.right() - 14 * unit, label.center().y()
    score = QRectF(right - 130 * unit, middle - 28 * unit, 130 * unit, 56 * unit)
    total = QRectF(score.left() - 230 * unit, middle + 2 * unit, 220 * unit, 28 * unit)
    notes = total.translated(0, -32 * unit)
    name = QRectF(left, middle - 34 * unit, total.left() - left, 36 * unit)
    misses = QRectF(left, middle + 2 * unit, name.width(), 28 * unit)
    return Plate(panel, label, name, score, notes, total, misses, [tray], 1.45)


def _beside_the_racks(panel: QRectF, unit: float, racks: int, label_width: float, margin: float) -> Plate:
    inner = panel.adjusted(margin * unit, margin * unit, -margin * unit, -margin * unit)
    label = QRectF(inner.left(), inner.top(), label_width * unit, inner.height())
    left, width = label.left() + 10 * unit, label.width() - 20 * unit
    line = min(1.15 * unit, label.height() / 74)  # the lines close up in a low panel
    misses_height = max(24 * line, min(56 * unit, label.height() - 50 * line))
    top = label.center().y() - (46 * line + misses_height) / 2
    score = QRectF(left + width - 68 * unit, top, 68 * unit, 30 * line)
    name = QRectF(left, top, score.left() - left, 30 * line)
    total = QRectF(left + width - 80 * unit, name.bottom() - line, 80 * unit, 17 * line)
    notes = QRectF(left, total.top(), total.left() - left, total.height())
    misses = QRectF(left, notes.bottom(), width, misses_height)
    area = inner.adjusted(label.width() + margin * unit, 0, 0, 0)
    gap = 6 * unit
    height = min(area.width() / RACK_ASPECT * 1.25, (area.height() - gap * (racks - 1)) / racks)
    first = area.center().y() - (height * racks + gap * (racks - 1)) / 2
    trays = [
        QRectF(area.left(), first + rack * (height + gap), area.width(), height) for rack in range(racks)
    ]
    return Plate(panel, label, name, score, notes, total, misses, trays, 1.0)
