"""The palette and the scale. Screens are designed in units, of which a window shows at least 1152 × 720."""

import math

from PySide6.QtCore import QObject, QSize, Signal
from PySide6.QtGui import QFont, QFontDatabase

from probe_desktop.paths import RESOURCES
from probe_desktop.ui.kit.theme.palette import FELT, Palette
from probe_desktop.ui.kit.theme.stylesheet import enlarged, stylesheet

DESIGN_SIZE = QSize(1152, 720)
REGULAR, SEMIBOLD, HEAVY = QFont.Weight.Normal, QFont.Weight.DemiBold, QFont.Weight.ExtraBold
_SCALE_STEPS = 36  # restyling is slow, so dragging the window's edge must not do it at every pixel


class Look(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.palette: Palette = FELT
        self.scale = 1.0
        self.text_size = 0

    def restyle(self, palette: Palette, text_size: int) -> None:
        if (palette, text_size) != (self.palette, self.text_size):
            self.palette, self.text_size = palette, text_size
            self.changed.emit()

    def fit(self, size: QSize) -> None:
        exact = min(size.width() / DESIGN_SIZE.width(), size.height() / DESIGN_SIZE.height())
        scale = max(1, math.floor(exact * _SCALE_STEPS + 1e-6)) / _SCALE_STEPS
        if scale != self.scale:
            self.scale = scale
            self.changed.emit()

    def px(self, units: float) -> int:
        return round(units * self.scale)

    def font(self, units: float, weight: QFont.Weight = SEMIBOLD) -> QFont:
        return font_of(enlarged(units, self.text_size) * self.scale, weight)

    def stylesheet(self) -> str:
        return stylesheet(self.palette, self.scale, self.text_size)


def font_of(pixels: float, weight: QFont.Weight = SEMIBOLD) -> QFont:
    font = QFont("Inter")
    font.setPixelSize(max(1, round(pixels)))
    font.setWeight(weight)
    return font


def load_fonts() -> None:
    for path in sorted((RESOURCES / "fonts").glob("*.otf")):
        QFontDatabase.addApplicationFont(str(path))
