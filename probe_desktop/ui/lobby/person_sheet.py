"""Everything about one person in a lobby: their face, and whatever this screen may do about their seat."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from probe_desktop.pictures import FACES
from probe_desktop.story.rules import FOR_A_JUNIOR
from probe_desktop.story.seats import SeatLine
from probe_desktop.table.commands import SetJunior
from probe_desktop.ui.kit.art.pictures import draw_picture
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, row
from probe_desktop.ui.kit.controls.options import Switch
from probe_desktop.ui.kit.lists.row_list import RowList, band
from probe_desktop.ui.kit.lists.rows_model import DescribedRows
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.ui.lobby.seats import SeatsModel


class FacePicker(RowList[str]):
    row_width, row_height = 58, 54

    def __init__(self, look: Look, faces: list[str], chosen: str) -> None:
        super().__init__(look, DescribedRows(lambda face: say(FACES[face])), tr("Your animal"))
        self.show_rows(faces, current=faces.index(chosen) if chosen in faces else 0)

    def paint_row(self, painter: QPainter, area: QRectF, item: str) -> None:
        draw_picture(painter, item, band(area, 0.08, 0.92).adjusted(-area.width(), 0, area.width(), 0))


class PersonSheet(Sheet):
    """`extras` come first. Every choice holds at once."""

    def __init__(
        self,
        context: AppContext,
        line: SeatLine,
        seats: SeatsModel,
        choose_face: Callable[[SeatLine, str], None],
        *extras: QWidget,
    ) -> None:
        look, parts = context.look, list(extras)
        super().__init__(look, say(line.name))
        if line.own:
            taken = {other.face for other in seats.rows if other.badge != line.badge}
            self.faces = FacePicker(look, [face for face in FACES if face not in taken], line.face)
            self.faces.moved.connect(lambda: choose_face(line, self.faces.current or line.face))
            parts.append(Frame(look, row(look, self.faces), height=170))
        if line.junior is not None and (badge := line.badge) is not None:
            junior = Switch(look, tr("Junior"))
            junior.setChecked(line.junior)
            junior.toggled.connect(lambda on: seats.send(SetJunior(badge, on)))
            parts += [junior, Label(FOR_A_JUNIOR, "small", wrap=True)]
        self.done_button = self.closing_button(tr("Done"), role="primary")
        self.first_focus = self.done_button
        buttons = (self.closing_button(text, action) for text, action in seats.buttons(line))
        self.lay_out(*parts, row(look, *buttons, STRETCH, self.done_button), width=660)
