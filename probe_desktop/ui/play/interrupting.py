"""Opens and closes the interrupt's dialogs as the table gives and takes the floor."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial

from probe_desktop.game.moves import Interrupt
from probe_desktop.phrases import Phrase
from probe_desktop.table.doubts import doubt_about
from probe_desktop.table.seat import BackOut, Buzz, Seat, Update
from probe_desktop.ui.board.interrupt_sheet import InterruptSheet
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.play.people_sheets import WhoSheet
from probe_desktop.ui.play.presenter import Presenter


class Interrupting:
    def __init__(
        self,
        context: AppContext,
        seat: Seat,
        models: TableModels,
        presenter: Presenter,
        play: Callable[[Interrupt], None],
    ) -> None:
        self._context, self._seat, self._models, self._play = context, seat, models, play
        self._presenter = presenter
        self._sheet: Sheet | None = None
        self._player: int | None = None
        self._aimed_at: int | None = None

    def buzz(self, aimed_at: int | None) -> None:
        self._aimed_at = aimed_at
        self._seat.send(Buzz(None))

    def show(self, update: Update) -> None:
        floor = update.floor
        if floor is None or not floor.yours or floor.held:
            timed_out = self._sheet is not None and not (update.events or update.paused)
            self.close()
            if timed_out:  # this also catches the rest of the typing, which must not become a question
                text = tr("You made no guess, and that costs nothing.")
                self._context.tell(tr("Time is up"), text)
            return
        if self._sheet is None or floor.player != self._player:
            self.close()
            self._player, self._sheet = floor.player, self._sheet_for(floor.player, update)
            self._sheet.rejected.connect(self._back_out)
            self._context.sheets.open(self._sheet)
        if isinstance(self._sheet, InterruptSheet):
            self._sheet.count_down(floor.seconds_left, running=not update.paused)

    def _sheet_for(self, player: int | None, update: Update) -> Sheet:
        look = self._context.look
        if player is None:
            able = [candidate for candidate, _, _ in update.may_interrupt]
            return WhoSheet(look, self._models, able, lambda chosen: self._seat.send(Buzz(chosen)))
        racks = update.open_racks(player)
        racks.sort(key=lambda place: place[0] != self._aimed_at)
        title = tr("Guess the word")
        if len(self._seat.players) > 1:
            title = f"{self._models.names[player]}: {title}"
        return InterruptSheet(look, title, self._models, player, racks, self._check, self._play)

    def _check(self, move: Interrupt, checked: Callable[[Phrase | None], None]) -> None:
        assert self._presenter.state is not None
        public, history = self._presenter.state.update.public, tuple(self._presenter.history)
        sheet = self._sheet

        def done(doubt: "Future[Phrase | None]") -> None:
            if sheet is self._sheet:
                checked(doubt.result())

        self._context.runtime.in_background(
            partial(doubt_about, move, self._seat.header, public, history), done, owner=sheet
        )

    def _back_out(self) -> None:
        self._sheet = None
        self._seat.send(BackOut())

    def close(self) -> None:
        sheet, self._sheet = self._sheet, None
        if sheet:
            sheet.accept()
