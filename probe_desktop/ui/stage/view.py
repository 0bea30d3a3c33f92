"""A game on a stage. It shows every rack at large, or one in the spotlight with the others below."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QPoint, QRect, QTimer, Signal

from probe_desktop.phrases import Text
from probe_desktop.storage.header import Emblem
from probe_desktop.story.scenes import Podium, Scene
from probe_desktop.ui.board.bubble import Bubble
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.board.rack_model import RackModel
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.text import say
from probe_desktop.ui.play.activity_dialog import ActivityDialog
from probe_desktop.ui.stage.backdrop import Backdrop
from probe_desktop.ui.stage.plates import PlayerPlate, lay_out

_MARGIN, _GAP = 16, 10
_HEADING = 150
_SMALL_PLATE = 104
_REMARK_MS = 3000


class GameStage(Backdrop):
    rested = Signal()  # the last scene has been on show for long enough

    def __init__(self, context: AppContext, models: TableModels, open_menu: Callable[[], None]) -> None:
        super().__init__(context, open_menu)
        self.plates = {
            row.player: PlayerPlate(self.look, models, row.player, self) for row in models.scores.rows
        }
        self.bubble, self.answer, self.aside = (Bubble(self.look, self) for _ in range(3))
        self.card: ActivityDialog | None = None
        self.lingering = QTimer(self)
        self.lingering.setSingleShot(True)
        self.lingering.timeout.connect(self.rested)

    def focus_on(self, scene: Scene, racks: Sequence[RackModel]) -> None:
        """With no racks, every player's is large."""
        self.lingering.stop()
        self.answer.hide()
        if self.card:
            self.card.accept()
            self.card.deleteLater()
            self.card = None
        self.spotlight.show_scene(scene, racks)
        self.light(scene.speaker)
        self.arrange()

    def light(self, speaker: Emblem | None) -> None:
        """That player's plate, or with None those of whoever is awaited."""
        for plate in self.plates.values():
            plate.speaker = speaker
            plate.update()

    def show_podium(self, podium: Podium) -> None:
        self.focus_on(Scene(""), ())
        for plate in self.plates.values():
            plate.hide()
        super().show_podium(podium)

    def proclaim(self, scene: Scene) -> None:
        self.focus_on(scene, ())

    def remark(self, player: int, line: Text) -> None:
        self.aside.say(say(line), "card", 24)
        self.aside.place(QPoint(self.width() // 2, self.height() - self.aside.height() // 2))
        self.aside.linger(_REMARK_MS)

    def end_moment(self) -> None:
        """It stays until the next scene."""

    def card_centre(self, rack: RackModel, slot: int) -> QPoint:
        return self.spotlight.mapToParent(self.spotlight.card_centre(rack, slot))

    def arrange(self) -> None:
        px, plates = self.look.px, list(self.plates.values())
        room = self.rect().adjusted(px(_MARGIN), 0, -px(_MARGIN), -px(_MARGIN))
        if self.spotlight.views:
            across = 2 if len(plates) in (2, 4) else 3
            one_row = 1.15 if len(plates[0].views) == 1 else 1.45
            room.setTop(room.bottom() - px(_SMALL_PLATE * (2 if len(plates) > across else one_row)))
        else:
            across = 1 if len(plates) < 4 else 2
            room.setTop(px(_HEADING))
        self.spotlight.setGeometry(QRect(0, 0, self.width(), room.top()))
        lay_out(plates, room, across, px(_GAP))
