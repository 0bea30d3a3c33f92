"""The finished races, to open as a report or to delete."""

from collections.abc import Callable
from concurrent.futures import Future
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QRectF
from PySide6.QtGui import QPainter

from probe_desktop.storage.races import Races, SavedRace
from probe_desktop.ui.kit.art.paint import LEFT, write
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button
from probe_desktop.ui.kit.controls.layout import STRETCH, row
from probe_desktop.ui.kit.lists.row_list import RowList
from probe_desktop.ui.kit.lists.rows_model import DescribedRows
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import listed, tr
from probe_desktop.ui.words.views import count_words


def _describe(race: SavedRace) -> str:
    if race.header is None:
        return f"{tr('A record cannot be read')}: {race.path.name}"
    when = QLocale().toString(
        QDateTime.fromSecsSinceEpoch(int(race.began.timestamp())), QLocale.FormatType.ShortFormat
    )
    return listed(
        when, race.header.options.word_list or tr("Everyday words"), count_words(len(race.header.words))
    )


class _RacesView(RowList[SavedRace]):
    row_height = 44

    def paint_row(self, painter: QPainter, area: QRectF, item: SavedRace) -> None:
        write(painter, area, _describe(item), self.look.font(17), self.look.palette.text, LEFT)


class RacesSheet(Sheet):
    def __init__(self, context: AppContext, open_report: Callable[[Path], None]) -> None:
        look = context.look
        super().__init__(look, tr("Races"))
        self._context, self._races, self._open_report = context, Races(context.data_folder), open_report
        self.races = self.first_focus = _RacesView(look, DescribedRows(_describe), tr("Races"))
        self.races.entered.connect(self._open)
        self.races.delete_pressed.connect(self._ask_to_delete)
        self._actions = Button(tr("Delete"), self._ask_to_delete), Button(tr("Report"), self._open, "primary")
        self.lay_out(
            (self.races, 1),
            row(look, self.closing_button(tr("Back")), STRETCH, *self._actions),
            width=760,
            tall=True,
        )
        self._read()

    def _read(self) -> None:
        def show(found: "Future[list[SavedRace]]") -> None:
            self.races.show_rows(found.result(), tr("Every race that you host is kept here."), current=0)
            for button in self._actions:
                button.setEnabled(bool(found.result()))

        self._context.runtime.in_background(self._races.finished, show, owner=self)

    def _open(self) -> None:
        if race := self.races.current:
            self.close_and(lambda: self._open_report(race.path))

    def _ask_to_delete(self) -> None:
        if race := self.races.current:
            self._context.tell(
                tr("Delete this race for good?"), _describe(race), (tr("Delete"), lambda: self._delete(race))
            )

    def _delete(self, race: SavedRace) -> None:
        with self._context.telling_of_failure(tr("The game was not deleted")):
            self._races.saves.discard(race.path)
        self._read()
