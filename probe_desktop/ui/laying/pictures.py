"""A junior hides a word by picking its picture."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from probe_desktop.computer.junior_help import PictureWord, pictures_to_lay
from probe_desktop.game.moves import Lay
from probe_desktop.phrases import Text
from probe_desktop.storage.header import Header
from probe_desktop.ui.kit.art.paint import fill_round, write
from probe_desktop.ui.kit.art.pictures import draw_picture
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.face import FaceDisc
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.lists.row_list import RowList, band
from probe_desktop.ui.kit.lists.rows_model import DescribedRows
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.kit.theme.look import HEAVY


class _Pictures(RowList[PictureWord]):
    row_width, row_height = 246, 290

    def paint_row(self, painter: QPainter, area: QRectF, item: PictureWord) -> None:
        look, chosen = self.look, item == self.current
        fill_round(
            painter,
            band(area, 0.03, 0.97),
            look.px(18),
            look.palette.accent if chosen else look.palette.panel,
        )
        draw_picture(painter, item.picture, band(area, 0.1, 0.7))
        ink = look.palette.on_accent if chosen else look.palette.text
        write(painter, band(area, 0.72, 0.92), item.word, look.font(34, HEAVY), ink)


class PictureScreen(Screen):
    """`type_instead` is also called where the table's words have no pictures."""

    def __init__(
        self,
        context: AppContext,
        header: Header,
        player: int,
        title: Text,
        lay: Callable[[Lay], None],
        type_instead: Callable[[], None],
    ) -> None:
        super().__init__()
        self._context, self._type_instead, look = context, type_instead, context.look
        self._draw = partial(pictures_to_lay, header.referee(player), context.random)
        self.pictures = _Pictures(look, DescribedRows(lambda item: item.word.lower()), say(title))
        self._confirm = Button("", self.pictures.entered.emit, "primary", large=True)
        self.pictures.moved.connect(self._follow)
        self.pictures.entered.connect(
            lambda: lay(Lay(player, item.cards)) if (item := self.pictures.current) else None
        )
        others = Button(tr("Other pictures"), self._deal, large=True)
        page = column(
            look,
            centred(look, FaceDisc(look, header.emblems[player], 64), Label(title, "title"), gap=14),
            Frame(look, row(look, self.pictures), height=300),
            row(look, Button(tr("Type my own"), type_instead, large=True), others, STRETCH, self._confirm),
            gap=28,
        )
        self.setLayout(column(look, STRETCH, centred(look, Frame(look, page, width=1000)), STRETCH))
        self._follow()
        self._deal()
        context.call_out(title, header.language)

    def take_focus(self) -> None:
        self.pictures.setFocus()

    def _deal(self) -> None:
        def show(dealt: "Future[list[PictureWord]]") -> None:
            self.pictures.show_rows(dealt.result(), current=0)
            if len(dealt.result()) < 2:
                self._type_instead()

        self._context.runtime.in_background(self._draw, show, owner=self)

    def _follow(self) -> None:
        item = self.pictures.current
        self._confirm.retitle(tr("Hide {word}", word=item.word if item else "…"))
        self._confirm.setEnabled(item is not None)
