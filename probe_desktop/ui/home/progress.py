"""How this computer's person stands against the computer, read from their history."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QPaintEvent

from probe_desktop.errors import ProbeError
from probe_desktop.qt_runtime import QtRuntime
from probe_desktop.storage.careers import as_known_today
from probe_desktop.storage.climb import Climb, climb
from probe_desktop.storage.history import History
from probe_desktop.storage.household import Household
from probe_desktop.storage.rating import Form, Forms
from probe_desktop.storage.settings import Settings
from probe_desktop.ui.kit.art.guard import guarded
from probe_desktop.ui.kit.art.paint import smooth_painter
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.tile import Tile
from probe_desktop.ui.kit.lists.row_list import band, span
from probe_desktop.ui.kit.long_job import Pacer
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.ui.progress import wording
from probe_desktop.ui.progress.chart import Plot


class _RatingTile(Tile):
    def __init__(self, look: Look, action: Callable[[], object]) -> None:
        super().__init__(look, "", tr("Your rating"), action)
        self._form = Form()

    def show_form(self, form: Form) -> None:
        self._form = form
        self.setText(str(form.rating))
        self.setAccessibleName(f"{tr('Your rating')}: {form.rating}")
        self.setAccessibleDescription(wording.summary(form))
        self.show()

    @guarded
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with smooth_painter(self) as painter:
            area = span(band(QRectF(self.rect()), 0.2, 0.5), 0.52, 0.88)
            Plot(area, self._form).draw(painter, self._look)


class OwnProgress(QObject):
    """The `rating` tile stays hidden until there is one. `shut` it."""

    climbed = Signal(object)  # a `Climb`

    def __init__(self, context: AppContext, parent: QObject, history: Callable[[], None]) -> None:
        super().__init__(parent)
        self.rating = _RatingTile(context.look, history)
        self.rating.hide()
        # A worker of its own, since a lost cache takes long to rebuild.
        self._runtime, self._pacer = QtRuntime(self), Pacer(threading.Event())
        self._runtime.in_background(
            partial(_read, History(context.saves.history), context.settings.values, self._pacer), self._show
        )

    def shut(self) -> None:
        self._pacer.stop.set()
        self._runtime.close()

    def _show(self, reading: "Future[tuple[Form, Climb]]") -> None:
        if not isinstance(reading.exception(), ProbeError):  # History explains a folder that cannot be read
            form, climbed = reading.result()
            if form.rating is not None:
                self.rating.show_form(form)
            self.climbed.emit(climbed)


def _read(history: History, settings: Settings, pacer: Pacer) -> tuple[Form, Climb]:
    games = as_known_today(history.listing(pacer).games, settings)
    person = Household(settings).id_of(settings.name)
    return Forms(games).of(person), climb(games, person)
