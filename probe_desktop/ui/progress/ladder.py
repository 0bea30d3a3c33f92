"""The ten characters on a slope, the gentlest first, each over the stars won from it."""

from collections.abc import Mapping

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QResizeEvent

from probe_desktop.computer.ladder import LADDER, RUNGS
from probe_desktop.phrases import joined
from probe_desktop.pictures import STAR
from probe_desktop.story.levels import introduction
from probe_desktop.ui.kit.art.paint import fill_round, inset, outline_round, write
from probe_desktop.ui.kit.art.pictures import draw_picture
from probe_desktop.ui.kit.lists.row_list import RowList
from probe_desktop.ui.kit.lists.rows_model import DescribedRows
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.kit.theme.look import HEAVY, Look, font_of


class Ladder(RowList[str]):
    row_width, outlines_focus = 1.0, False

    def __init__(self, look: Look) -> None:
        self._stars: Mapping[str, int] = {}
        super().__init__(look, DescribedRows(self._describe), tr("From the gentlest to the strongest"))
        self.setSelectionMode(RowList.SelectionMode.NoSelection)
        self.show_rows(list(RUNGS), current=0)

    @property
    def rung(self) -> str:
        return self.current or RUNGS[0]

    def choose(self, rung: str) -> None:
        self.setCurrentIndex(self.source.index(RUNGS.index(rung)))
        self.moved.emit()

    def show_stars(self, stars: Mapping[str, int]) -> None:
        self._stars = stars
        self.viewport().update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.row_width = (self.width() - 4) // len(RUNGS) / self.look.scale - 1
        self.row_height = (self.height() - 4) / self.look.scale
        super().resizeEvent(event)

    def paint_row(self, painter: QPainter, area: QRectF, item: str) -> None:
        palette, chosen, side = self.look.palette, item == self.rung, area.width() + self.look.px(14)
        climb = (area.height() - side * 1.7) * (1 - RUNGS.index(item) / (len(RUNGS) - 1))
        cell = QRectF(area.center().x() - side / 2, area.top() + side * 0.06 + climb, side, side)
        disc = cell if chosen else inset(cell, side * 0.1)
        fill_round(painter, disc, side, palette.accent if chosen else palette.raised)
        if chosen and self.hasFocus():
            outline_round(painter, disc, side, palette.text, side / 25)
        draw_picture(painter, LADDER[item].face, inset(disc, disc.width() * 0.14))
        name = QRectF(cell.left(), cell.bottom(), side, side * 0.3)
        write(painter, name, LADDER[item].name, font_of(side * 0.21, HEAVY), palette.text)
        stars, size = self._stars.get(item, 0), side * 0.28
        for star in range(stars):
            corner = QPointF(cell.center().x() + (star - stars / 2) * size, name.bottom())
            draw_picture(painter, STAR, QRectF(corner, corner + QPointF(size, size)))

    def _describe(self, rung: str) -> str:
        stars = tr("{count} {count:star|stars}", count=self._stars.get(rung, 0)) if self._stars else ""
        return say(joined(introduction(rung), stars, LADDER[rung].style, between=". "))
