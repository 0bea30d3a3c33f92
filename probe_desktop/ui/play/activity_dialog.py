"""The activity card: it comes off the deck, turns over, waits to be read, and goes back."""

from PySide6.QtCore import QEasingCurve, QPoint, QRectF, QSizeF, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QDialog, QWidget

from probe_desktop.story.activity import ActivityFace
from probe_desktop.ui.kit.art.activity import ASPECT, activity_picture
from probe_desktop.ui.kit.art.cards import draw_turning
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import faded, fill_round, smooth_painter, write
from probe_desktop.ui.kit.text import say
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.ui.play.deck import Deck

_WIDTH, _WIDTH_ON_A_STAGE = 400, 600
_VEIL = 0.45
_EASING = QEasingCurve(QEasingCurve.Type.InOutCubic)


class ActivityDialog(QDialog):
    """It is posed by the animation that opened it, and closes when that ends or is cut short by input."""

    def __init__(
        self, look: Look, face: ActivityFace, caption: str, table: QWidget, deck: Deck | None = None
    ) -> None:
        """A stage has no deck, and shows the card larger."""
        super().__init__(table)
        self.setWindowFlags(Qt.WindowType.Widget)
        self.setAccessibleName(f"{caption}: {say(face.title)}. {say(face.text)}".removeprefix(": "))
        self.setGeometry(table.rect())
        self.face = face
        self._look, self._caption, self._deck, self._table = look, caption, deck, table
        self._away = 0.0
        self._turned = 0.0
        self._covered = QRectF()

    def pose(self, away: float, turned: float) -> None:
        """Both run from 0 to 1: from the deck to the middle of the table, and from back to face."""
        self._away, self._turned = _EASING.valueForProgress(away), _EASING.valueForProgress(turned)
        self.resize(self._table.size())
        card = self._card_rect()
        covered = card.adjusted(-card.width() / 12, -card.height() / 4, card.width() / 12, card.height() / 4)
        self.update(covered.united(self._covered).toAlignedRect())
        self._covered = covered

    def covers(self, point: QPoint) -> bool:
        """Whether the card itself lies over this point of the window."""
        return self.isVisible() and self._card_rect().contains(self.mapFrom(self.window(), point))

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        look, card = self._look, self._card_rect()
        face = self.face if self._turned >= 0.5 else None
        picture = activity_picture(face, look.palette, self._full_size(), self.devicePixelRatioF())
        with smooth_painter(self) as painter:
            if self._deck:
                painter.fillRect(event.rect(), faded(look.palette.veil, _VEIL))
            if self._turned == 1:
                shadow = card.translated(0, look.px(10) * self._away)
                fill_round(painter, shadow, card.height() * 0.07, faded("black", 0.35))
            draw_turning(painter, card, picture, self._turned)
            if self._away == 1 and self._caption:
                label = QRectF(card.left(), card.top() - look.px(46), card.width(), look.px(38))
                fill_round(painter, label, label.height() / 2, look.palette.accent)
                label.adjust(look.px(16), 0, -look.px(16), 0)
                write(painter, label, self._caption, look.font(18), look.palette.on_accent)

    def _full_size(self) -> QSizeF:
        width = _WIDTH if self._deck else _WIDTH_ON_A_STAGE
        return QSizeF(self._look.px(width), self._look.px(width / ASPECT))

    def _card_rect(self) -> QRectF:
        home = QRectF(self.rect().center(), QSizeF(1, 1))
        if self._deck:
            home = self._deck.card_rect().translated(self._deck.mapTo(self._table, QPoint()))
        stage = QRectF(self.rect()).adjusted(0, 0, -home.width(), self._look.px(-110 if self._deck else 50))
        card = QRectF(home.topLeft(), home.size() + (self._full_size() - home.size()) * self._away)
        card.moveCenter(home.center() + (stage.center() - home.center()) * self._away)
        return card
