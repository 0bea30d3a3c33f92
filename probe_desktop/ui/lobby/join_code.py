"""The QR code that seats a phone, with the address to type and what to try if nobody arrives."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QRect, QRectF, QSize, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.lan.addresses import Address, page_address
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import fill_round, smooth_painter
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import centred, column
from probe_desktop.ui.kit.controls.options import Choice
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look

_QUIET_ZONE = 4  # squares of margin, as the standard asks
_ADDRESSES_OFFERED = 6


class WayIn(QObject):
    """Where others find this table. `find` gives its addresses, the likeliest first, and its code."""

    changed = Signal()

    def __init__(self, find: Callable[[], tuple[list[Address], str]], parent: QObject) -> None:
        super().__init__(parent)
        self._find = find
        self._preferred: Address | None = None
        self.addresses: list[Address] = []  # none while the table is closed
        self.code = ""

    @property
    def address(self) -> Address | None:
        return self._preferred if self._preferred in self.addresses else next(iter(self.addresses), None)

    def prefer(self, address: Address | None) -> None:
        self._preferred = address
        self.changed.emit()

    def refresh(self) -> None:
        if (found := self._find()) != (self.addresses, self.code):
            self.addresses, self.code = found
            self.changed.emit()


class JoinCode(QWidget):
    """It follows `way_in`. `size` is the QR code's, in design units."""

    def __init__(self, context: AppContext, way_in: WayIn, size: float) -> None:
        super().__init__()
        look, self._way_in = context.look, way_in
        self._picture = _QrCode(look, size)
        self._address = Label(role="prompt", centre=True, elide=True)
        self._network = Label(role="small", centre=True, wrap=True)
        self.help = Button(
            tr("Nobody arrives?"), lambda: context.sheets.open(_HelpSheet(look, way_in)), "small"
        )
        heading = Label(tr("Scan to sit down"), "heading", centre=True, elide=True)
        texts = column(look, heading, self._address, self._network, gap=0)
        self.setLayout(column(look, centred(look, self._picture), texts, centred(look, self.help), gap=8))
        way_in.changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        address, code = self._way_in.address, self._way_in.code
        if address is None:
            return
        self._picture.show_text(page_address(address, code))
        self._address.tell(tr("or open {address}", address=address), "accent")
        if address.is_loopback:
            where = tr("Only this computer can reach that address.")
        else:
            where = tr("on the same Wi-Fi. Nothing to install.")
        self._network.setText(f"{where}\n{tr('Code: {code}', code=code)}" if code else where)
        self.help.setAccessibleDescription(f"{self._address.text()} {self._network.text()}")


class _QrCode(QWidget):
    def __init__(self, look: Look, size: float) -> None:
        super().__init__()
        self._look, self._size = look, size
        self._rows: list[list[int]] = []
        self.setAccessibleName(tr("QR code"))
        self._rescale()
        look.changed.connect(self._rescale)

    def show_text(self, text: str) -> None:
        import segno  # only a table that is open to others needs it

        self._rows = [list(row) for row in segno.make_qr(text).matrix]
        self.update()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        """Dark on light in every theme, and on whole pixels, as a camera needs."""
        palette, count = self._look.palette, len(self._rows)
        square = max(1, self.width() // (count + 2 * _QUIET_ZONE))
        margin = (self.width() - count * square) // 2
        with smooth_painter(self) as painter:
            fill_round(painter, QRectF(self.rect()), self._look.px(12), palette.card)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            for y, row in enumerate(self._rows):
                for x in (x for x, dark in enumerate(row) if dark):
                    place = QRect(margin + x * square, margin + y * square, square, square)
                    painter.fillRect(place, QColor(palette.ink))

    def _rescale(self) -> None:
        self.setFixedSize(QSize(self._look.px(self._size), self._look.px(self._size)))


class _HelpSheet(Sheet):
    pauses_play = False

    def __init__(self, look: Look, way_in: WayIn) -> None:
        super().__init__(look, tr("If nobody arrives"))
        way_in.refresh()
        steps = [
            tr("Put the phone on this computer’s Wi-Fi: not a guest network, and not mobile data."),
            tr("Turn off any VPN, on the phone and here."),
            tr("Let Probe through this computer’s firewall. On macOS, allow it the Local Network."),
            tr("On Android, allow the browser to use “Nearby devices”."),
            tr("If the browser warns that the page is not secure, go on: it comes from this computer."),
            tr("On another computer, choose “Together” in Probe and join, or open the address in a browser."),
        ]
        lines: list[QWidget] = [Label(f"{n}.  {step}", wrap=True) for n, step in enumerate(steps, 1)]
        if len(way_in.addresses) > 1:
            question = tr("This computer has several addresses. Try another:")
            lines += [Label(question, "note", wrap=True), _address_choice(look, way_in, question)]
        self.first_focus = self.closing_button(tr("Done"), role="primary")
        self.lay_out(*lines, centred(look, self.first_focus), width=860)


def _address_choice(look: Look, way_in: WayIn, subject: str) -> Choice[Address]:
    choice = Choice(
        look, {address: address.host for address in way_in.addresses[:_ADDRESSES_OFFERED]}, subject
    )
    choice.select(way_in.address)
    choice.chosen.connect(lambda: way_in.prefer(choice.value))
    return choice
