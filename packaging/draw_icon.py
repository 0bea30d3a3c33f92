"""Draws the icon with the game's own cards: for the window in resources/, and for installers in icons/."""

import struct

from installers.product import ICON_SIZES, ICONS
from PySide6.QtCore import QBuffer, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QGuiApplication, QImage, QImageWriter, QLinearGradient

from probe_desktop.paths import RESOURCES
from probe_desktop.ui.kit.art.cards import CORNER, Side, card_picture
from probe_desktop.ui.kit.art.paint import faded, fill_round, smooth_painter
from probe_desktop.ui.kit.theme.look import load_fonts
from probe_desktop.ui.kit.theme.palette import FELT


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


def png(pixels: int) -> bytes:
    smoothly = Qt.TransformationMode.SmoothTransformation
    buffer = QBuffer()
    QImageWriter(buffer, b"png").write(draw_icon(max(pixels, 256)).scaledToWidth(pixels, smoothly))
    return bytes(buffer.data().data())


def windows_icon() -> bytes:
    pictures = {size: png(size) for size in ICON_SIZES}
    directory, offset = struct.pack("<3H", 0, 1, len(pictures)), 6 + 16 * len(pictures)
    for size, picture in pictures.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures.values())


def mac_icon() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(body)) + body

    sizes = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}
    return chunk(b"icns", b"".join(chunk(kind, png(size)) for kind, size in sizes.items()))


def installer_panel() -> QImage:
    """The picture down the side of the Windows installer."""
    image = QImage(164, 314, QImage.Format.Format_RGB888)
    image.fill(QColor(FELT.felt_edge))
    with smooth_painter(image) as painter:
        painter.drawImage(18, 48, QImage.fromData(png(128)))
    return image


if __name__ == "__main__":
    application = QGuiApplication(["", "-platform", "offscreen"])
    load_fonts()
    draw_icon(256).save(str(RESOURCES / "icons" / "probe.png"))
    for size in ICON_SIZES:
        (ICONS / f"probe-{size}.png").write_bytes(png(size))
    (ICONS / "probe.ico").write_bytes(windows_icon())
    (ICONS / "probe.icns").write_bytes(mac_icon())
    installer_panel().save(str(ICONS / "installer.bmp"))
