"""A race's report: racers by words, the hardest word first."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableView

from probe_desktop.files import file_error
from probe_desktop.game.cards import BLANK
from probe_desktop.phrases import one_line
from probe_desktop.storage.atomic import write_atomically
from probe_desktop.storage.race_record import RaceRecord
from probe_desktop.storage.race_report import as_csv, hardest_first
from probe_desktop.ui.kit.art.paint import CENTRE
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import column, row
from probe_desktop.ui.kit.lists.rows_model import Index
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.sheets.files import choose_file
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look

_Role = Qt.ItemDataRole
_NOWHERE = QModelIndex()


class ReportModel(QAbstractTableModel):
    """Racers are in the order of their names, as in a class list."""

    def __init__(self, look: Look, record: RaceRecord) -> None:
        super().__init__()
        self._look, self._record, self.columns = look, record, hardest_first(record)
        self.racers = sorted(record.people, key=lambda racer: record.entrants[racer].name.casefold())

    def rowCount(self, parent: Index = _NOWHERE) -> int:
        return 0 if parent.isValid() else len(self.racers)

    def columnCount(self, parent: Index = _NOWHERE) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role != _Role.DisplayRole:
            return None
        if orientation is Qt.Orientation.Vertical:
            racer = self.racers[section]
            return f"{one_line(self._record.entrants[racer].name)} · {self._record.race.scores[racer]}"
        words = self.columns[section]
        share = tr("{count} of {total}", count=words.spelled, total=len(words.efforts))
        return f"{words.word.cards.strip(BLANK)}\n{share}"

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        effort, palette = (
            self.columns[index.column()].efforts.get(self.racers[index.row()]),
            self._look.palette,
        )
        if role == _Role.TextAlignmentRole:
            return CENTRE
        if effort is None:
            return tr("Not there") if role == _Role.DisplayRole else None
        if role == _Role.ForegroundRole:
            return QColor(
                palette.bad if effort.spelled_in is None else palette.accent if effort.wrong else palette.good
            )
        outcome = tr("Missed") if effort.spelled_in is None else tr("Beat {number}", number=effort.spelled_in)
        return "\n".join([outcome, *effort.wrong]) if role == _Role.DisplayRole else None


class _Grid(QTableView):
    """Qt would ask the model about every cell at each layout, which takes seconds for a class."""

    def __init__(self, look: Look, model: ReportModel) -> None:
        super().__init__()
        self._look, self._report = look, model
        self.setModel(model)

    def sizeHintForRow(self, row: int) -> int:
        efforts = (words.efforts.get(self._report.racers[row]) for words in self._report.columns)
        lines = 1 + max((len(effort.wrong) for effort in efforts if effort), default=0)
        return lines * self.fontMetrics().lineSpacing() + self._look.px(14)

    def sizeHintForColumn(self, column: int) -> int:
        wrong = {text for effort in self._report.columns[column].efforts.values() for text in effort.wrong}
        widest = max(map(self.fontMetrics().horizontalAdvance, [tr("Missed"), tr("Not there"), *wrong]))
        return widest + self._look.px(30)


class ReportScreen(Screen):
    def __init__(
        self, context: AppContext, record: RaceRecord, again: Callable[[], None], back: Callable[[], None]
    ) -> None:
        super().__init__()
        self._context, self._record, self._back, look = context, record, back, context.look
        self.model = ReportModel(look, record)
        self.grid, self._notice = _Grid(look, self.model), Label(elide=True)
        self.model.setParent(self)
        self.grid.setAccessibleName(tr("Report"))
        self.grid.setTabKeyNavigation(False)
        self.grid.setCornerButtonEnabled(False)
        self.grid.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        for header in (self.grid.horizontalHeader(), self.grid.verticalHeader()):
            header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.grid.horizontalHeader().setMinimumSectionSize(look.px(130))
        hardest = Button(tr("Race the hardest again"), again, "primary", large=True)
        hardest.setEnabled(bool(self.model.columns))
        buttons = row(
            look,
            Button(tr("Back"), back, large=True),
            (self._notice, 1),
            Button(tr("Save as CSV…"), self._ask_where_to_save, large=True),
            hardest,
        )
        about = tr("The hardest words come first. Under each result are that racer’s wrong spellings.")
        heading = row(look, Label(tr("Report"), "title"), (Label(about, "note", elide=True), 1), gap=24)
        self.setLayout(column(look, heading, (self.grid, 1), buttons, gap=14, margin=20))

    def take_focus(self) -> None:
        self.grid.setFocus()

    def go_back(self) -> None:
        self._back()

    def save(self, to: str) -> None:
        with self._context.telling_of_failure(tr("The report was not saved")):
            try:
                write_atomically(
                    Path(to), as_csv(self._record).encode("utf-8-sig")
                )  # or Excel garbles accents
            except OSError as error:
                raise file_error(Path(to), error) from None
            self._notice.tell(tr("Saved as {file}", file=Path(to).name), "good")

    def _ask_where_to_save(self) -> None:
        choose_file(self, tr("Report"), "CSV (*.csv)", self.save, save_as="race.csv")
