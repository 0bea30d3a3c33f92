"""What every stage stands on: the felt, a spotlight, a podium, and a way to the menu."""

from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, Qt, QTimer
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent

from probe_desktop.storage.settings import Speed
from probe_desktop.story.scenes import Podium, Scene
from probe_desktop.ui.board.confetti import Confetti
from probe_desktop.ui.board.podium import PodiumView
from probe_desktop.ui.board.spotlight import Spotlight
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import draw_felt, picture_of
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button
from probe_desktop.ui.kit.controls.layout import Frame, row
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.text import tr

_MENU_STAYS_MS = 3000
_FOOTER = 62


class Backdrop(Screen):
    """A subclass places the spotlight and its own parts in `arrange`."""

    def __init__(self, context: AppContext, open_menu: Callable[[], None]) -> None:
        super().__init__()
        self.context, self.look = context, context.look
        self.setAccessibleName(tr("The stage"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMouseTracking(True)
        self._felt: QPixmap | None = None  # a gradient is too slow to paint under every frame
        self.spotlight, self.podium = Spotlight(self.look, self), PodiumView(self.look, self)
        self.footer = row(self.look, margin=8)  # for a host, once the show is over
        self._footer = Frame(self.look, self.footer)
        self._footer.setParent(self)
        self._confetti = Confetti(self.look, self)
        self.menu = Button(tr("Menu · Esc"), open_menu, "small")
        self.menu.setParent(self)
        self._resting = QTimer(self)
        self._resting.setSingleShot(True)
        self._resting.timeout.connect(self.menu.hide)
        for part in (self.podium, self._footer, self._confetti, self.menu):
            part.hide()
        self.look.changed.connect(self._start_afresh)

    def arrange(self) -> None:
        raise NotImplementedError

    def show_podium(self, podium: Podium) -> None:
        self.spotlight.show_scene(Scene(podium.headline))
        self.podium.show_finishers(podium.finishers)
        self.podium.show()
        self._start_arranging()

    def celebrate(self) -> None:
        if self._footer.isHidden():
            self.show_footer()
            self.throw_confetti()

    def show_footer(self) -> None:
        self._footer.show()
        self._footer.raise_()

    def throw_confetti(self) -> None:
        if self.context.settings.values.animations is not Speed.OFF:
            self._confetti.show()
            self._confetti.lower()
            self._confetti.throw()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.menu.adjustSize()
        self.menu.move(self.look.px(8), self.look.px(8))
        self.menu.show()
        self.menu.raise_()
        self._resting.start(_MENU_STAYS_MS)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._start_afresh()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        if self._felt is None:
            palette, size = self.look.palette, QRectF(self.rect()).size()
            self._felt = picture_of(
                lambda painter, area: draw_felt(painter, area, palette), size, self.devicePixelRatioF()
            )
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._felt)

    def _start_afresh(self) -> None:
        self._felt = None
        self._start_arranging()

    def _start_arranging(self) -> None:
        px = self.look.px
        self.arrange()
        self._confetti.setGeometry(self.rect())
        self._footer.setGeometry(QRect(0, self.height() - px(_FOOTER), self.width(), px(_FOOTER)))
        if not self.podium.isHidden():
            self.spotlight.setGeometry(0, px(6), self.width(), px(170))
            self.podium.setGeometry(self.rect().adjusted(0, px(180), 0, -px(_FOOTER)))
