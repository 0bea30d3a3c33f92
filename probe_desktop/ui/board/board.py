"""Every player's panel, with their racks in place."""

from functools import partial

from PySide6.QtCore import QModelIndex, QPoint, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.board.rack_view import RackView
from probe_desktop.ui.board.score_view import ScoreView
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look


class Board(QWidget):
    player_clicked = Signal(int)
    card_clicked = Signal(int, int, int)  # owner, rack, slot
    card_hovered = Signal(int, int, int)

    def __init__(self, look: Look, models: TableModels) -> None:
        super().__init__()
        self._look = look
        self._scores = models.scores
        self.panels = ScoreView(look, models.scores, models.header.rules.racks_each, self)
        self.panels.pressed.connect(self._panel_pressed)
        self.racks = [[RackView(look, model, self) for model in racks] for racks in models.racks]
        for owner, views in enumerate(self.racks):
            for rack, view in enumerate(views):
                view.setAccessibleName(tr("{name}, rack {number}", name=models.names[owner], number=rack + 1))
                view.setFocusPolicy(Qt.FocusPolicy.TabFocus)
                view.pressed.connect(partial(self._card_pressed, owner, rack))
                view.setMouseTracking(True)
                view.entered.connect(partial(self._card_entered, owner, rack))
        look.changed.connect(self._arrange)

    def card_centre(self, owner: int, rack: int, slot: int) -> QPoint:
        view = self.racks[owner][rack]
        return view.viewport().mapTo(self, view.card_rect(slot).center())

    def racks_centre(self, owner: int, rack: int | None = None) -> QPoint:
        views = self.racks[owner] if rack is None else [self.racks[owner][rack]]
        return views[0].geometry().united(views[-1].geometry()).center()

    def racks_end(self, owner: int, rack: int | None = None) -> QPoint:
        """The middle of their right edge."""
        return QPoint(self.racks[owner][0].geometry().right(), self.racks_centre(owner, rack).y())

    def score_centre(self, player: int) -> QPoint:
        return self.panels.plate(self._scores.row_of(player)).score.center().toPoint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        self.panels.setGeometry(self.rect())
        side, edge = self._look.px(7), self._look.px(1)  # a rack is opaque, and must clear the tray's corners
        for owner, views in enumerate(self.racks):
            for view, tray in zip(views, self.panels.plate(self._scores.row_of(owner)).trays, strict=True):
                view.setGeometry(tray.toRect().adjusted(side, edge, -side, -edge))

    def _panel_pressed(self, index: QModelIndex) -> None:
        self.player_clicked.emit(self._scores.rows[index.row()].player)

    def _card_pressed(self, owner: int, rack: int, index: QModelIndex) -> None:
        self.player_clicked.emit(owner)
        self.card_clicked.emit(owner, rack, index.row() + 1)

    def _card_entered(self, owner: int, rack: int, index: QModelIndex) -> None:
        self.card_hovered.emit(owner, rack, index.row() + 1)
