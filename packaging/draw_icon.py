"""Draws resources/icons/probe.png with the game's own cards."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGuiApplication, QImage, QLinearGradient

from probe_desktop.paths import RESOURCES
from probe_desktop.ui.art.cards import CORNER, Side, card_picture
from probe_desktop.ui.art.paint import faded, fill_round, smooth_painter
from probe_desktop.ui.theme.look import load_fonts
from probe_desktop.ui.theme.palette import FELT


def draw_icon(pixels: int) -> QImage:
    """Needs a `QGuiApplication` with the fonts loaded."""
    image = QImage(pixels, pixels, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    felt = QLinearGradient(0, -128, 0, 128)
    felt.setColorAt(0, QColor(FELT.felt).lighter(125))
    felt.setColorAt(1, QColor(FELT.panel))
    card = QRectF(-58, -80, 116, 160)
    with smooth_painter(image) as painter:
        painter.scale(pixels / 256, pixels / 256)
        painter.translate(128, 128)
        fill_round(painter, QRectF(-120, -120, 240, 240), 52, QBrush(felt))
        for side, shift, tilt in ((Side(None, 0, False), 26, 12), (Side("P", 0, True), -22, -8)):
            painter.save()
            painter.translate(shift, 0)
            painter.rotate(tilt)
            fill_round(painter, card.translated(2, 6), card.width() * CORNER, faded("black", 0.3))
            picture = card_picture(side, FELT, card.size(), max(2, pixels / 128))
            painter.drawPixmap(card, picture, QRectF(picture.rect()))
            painter.restore()
    return image


if __name__ == "__main__":
    application = QGuiApplication(["", "-platform", "offscreen"])
    load_fonts()
    draw_icon(256).save(str(RESOURCES / "icons" / "probe.png"))
