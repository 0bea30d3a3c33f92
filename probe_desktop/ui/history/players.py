"""The list of players, each with their record."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from probe_desktop.storage.careers import Career
from probe_desktop.storage.history import LaidWord
from probe_desktop.story.figures import number
from probe_desktop.story.levels import level_name
from probe_desktop.ui.kit.art.paint import LEFT, RIGHT, fill_round, write
from probe_desktop.ui.kit.art.pictures import draw_picture
from probe_desktop.ui.kit.lists.row_list import RowList, band, span
from probe_desktop.ui.kit.lists.rows_model import DescribedRows
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import HEAVY, REGULAR, Look


def _name(career: Career) -> str:
    if career.computer is None or career.name == level_name(career.computer):
        return career.name
    return tr("Computer ({level})", level=level_name(career.computer))


def _rating(career: Career) -> str:
    return "" if career.form.rating is None else tr("Rating {number}", number=career.form.rating)


def _figures(career: Career) -> list[tuple[str, int]]:
    return [
        (tr("Won"), career.won),
        (tr("Tied"), career.shared),
        (tr("Lost"), career.lost),
        (tr("Best score"), career.best_score),
    ]


def _toughness(laid: LaidWord) -> str:
    return tr("1 miss") if laid.misses == 1 else tr("{count} misses", count=laid.misses)


def _describe(career: Career) -> str:
    figures = ", ".join(f"{label} {number(value)}" for label, value in _figures(career))
    words = ", ".join(f"{laid.word} ({_toughness(laid)})" for laid in career.toughest)
    parts = f"{_name(career)}: {figures}", _rating(career), words and f"{tr('Toughest words')}: {words}"
    return ". ".join(filter(None, parts))


class PlayersView(RowList[Career]):
    row_height = 190

    def __init__(self, look: Look) -> None:
        super().__init__(look, DescribedRows(_describe), tr("Players"))
        self.setSelectionMode(RowList.SelectionMode.NoSelection)
        self.setVerticalScrollMode(RowList.ScrollMode.ScrollPerPixel)

    def paint_row(self, painter: QPainter, area: QRectF, item: Career) -> None:
        look, palette, small = self.look, self.look.palette, self.look.font(13, REGULAR)
        fill_round(
            painter, area.adjusted(-look.px(7), look.px(3), look.px(7), -look.px(3)), look.px(8), palette.tray
        )
        area = area.adjusted(look.px(6), look.px(10), -look.px(6), -look.px(10))
        heading = band(area, 0, 0.17)
        taken = write(painter, heading, _rating(item), look.font(14), palette.muted, RIGHT)
        heading.setRight(heading.right() - taken - look.px(6))
        draw_picture(painter, item.face, span(heading, 0, 0).adjusted(0, 0, look.px(28), 0))
        heading.setLeft(heading.left() + look.px(34))
        write(painter, heading, _name(item), look.font(18), palette.text, LEFT)
        for place, (label, value) in enumerate(_figures(item)):
            best = place == len(_figures(item)) - 1
            cell, align = span(area, place * 0.22, 1 if best else place * 0.22 + 0.2), RIGHT if best else LEFT
            colour = palette.accent if best else palette.text
            write(painter, band(cell, 0.17, 0.34), number(value), look.font(22, HEAVY), colour, align)
            write(painter, band(cell, 0.34, 0.44), label, small, palette.muted, align)
        if item.toughest:
            write(painter, band(area, 0.51, 0.63), tr("Toughest words"), look.font(13), palette.muted, LEFT)
        for place, laid in enumerate(item.toughest):
            line = band(area, 0.64 + place * 0.12, 0.76 + place * 0.12)
            write(painter, span(line, 0, 0.55), laid.word, look.font(14), palette.text, LEFT)
            write(painter, span(line, 0.55, 1), _toughness(laid), small, palette.muted, RIGHT)
