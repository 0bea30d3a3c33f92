"""The one window: it scales, paints the felt, and shows one screen at a time."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QKeyEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
)
from PySide6.QtWidgets import QMainWindow

from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import draw_felt
from probe_desktop.ui.kit.controls.tab_order import move_focus
from probe_desktop.ui.kit.pages import PageHost, Screen
from probe_desktop.ui.kit.sheets.sheet import Sheets
from probe_desktop.ui.kit.theme.look import Look

_SMALLEST = QSize(320, 200)  # a screen 640 pixels wide, at a scale factor of 2
_INPUT = (QEvent.Type.KeyPress, QEvent.Type.MouseButtonPress)


class Window(QMainWindow):
    """To a screen reader, a plain widget would not be a window."""

    closing = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.look = Look(self)
        self.sheets = Sheets(self)
        self._pages = PageHost(self.look, self.sheets)
        self._pages.setParent(self)
        self.setWindowTitle("Probe")
        self.setMinimumSize(_SMALLEST)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.look.changed.connect(self._restyle)
        self.sheets.changed.connect(self._return_focus)
        self._restyle()

    @property
    def page(self) -> Screen:
        return self._pages.page

    def show_page(self, page: Screen) -> None:
        self.sheets.close_all()  # first, since closing one may still act on its page
        self._pages.show_page(page)

    def toggle_full_screen(self) -> None:
        self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen)

    def showEvent(self, event: QShowEvent) -> None:
        self.windowHandle().installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() in _INPUT and not self.sheets.top and self.page.intercept(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not event.isAutoRepeat():
            self.page.go_back()

    def focusNextPrevChild(self, forward: bool) -> bool:
        move_focus(self.sheets.top or self.page, forward=forward)
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.look.fit(self.size())
        self.sheets.fit()
        self._pages.setGeometry(self.rect())

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_felt(painter, QRectF(self.rect()), self.look.palette)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.closing.emit()
        self.show_page(Screen())

    def _restyle(self) -> None:
        self.setStyleSheet(self.look.stylesheet())
        self.update()

    def _return_focus(self) -> None:
        if not self.sheets.top:
            self.page.take_focus()
