"""A view on a `RowsModel` whose rows are real widgets, so that each may have buttons of its own."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtWidgets import QWidget

from probe_desktop.ui.kit.controls.layout import column
from probe_desktop.ui.kit.controls.tab_order import tab_stops
from probe_desktop.ui.kit.lists.rows_model import Row, RowsModel
from probe_desktop.ui.kit.theme.look import Look


class WidgetList(QWidget, Generic[Row]):
    """For short lists. A row is built again only when its value changes, and the focus keeps its place."""

    def __init__(
        self, look: Look, model: RowsModel[Row], build: Callable[[Row], QWidget], name: str, gap: float = 8
    ) -> None:
        super().__init__()
        self.source, self._build = model, build
        self._shown: list[tuple[Row, QWidget]] = []
        self._column = column(look, gap=gap)
        self.setAccessibleName(name)
        self.setLayout(self._column)
        for signal in (model.rowsInserted, model.rowsRemoved, model.dataChanged, model.modelReset):
            signal.connect(self._follow_model)
        self._follow_model()

    def _follow_model(self) -> None:
        stops, focused = tab_stops(self), self.window().focusWidget()
        spare, self._shown = self._shown, []
        for item in self.source.rows:
            same = next((index for index, (old, _) in enumerate(spare) if old == item), None)
            self._shown.append((item, self._build(item)) if same is None else spare.pop(same))
        self._column.clear(keep=[widget for _, widget in self._shown])
        for _, widget in self._shown:
            self._column.add(widget)
            widget.show()
        if focused in stops and focused not in (new_stops := tab_stops(self)) and new_stops:
            new_stops[min(stops.index(focused), len(new_stops) - 1)].setFocus()
