"""One game as a screen lives it: laying words, the table, the results."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut

from probe_desktop.game.events import Event
from probe_desktop.game.moves import Lay
from probe_desktop.game.view import Hand, Phase
from probe_desktop.table.seat import Choosing, Notice, Pause, Play, Refused, SaveFailed, Seat, Shown, Update
from probe_desktop.ui.dialogs.message import MessageSheet
from probe_desktop.ui.dialogs.pause import PauseSheet
from probe_desktop.ui.dialogs.people import PeekSheet
from probe_desktop.ui.dialogs.rules import RulesSheet
from probe_desktop.ui.models.table import TableModels
from probe_desktop.ui.play.aftermath import Aftermath, Afterwards
from probe_desktop.ui.play.choreography import Choreography
from probe_desktop.ui.play.controls import TableControls
from probe_desktop.ui.play.director import Director, Step
from probe_desktop.ui.play.herald import Herald
from probe_desktop.ui.play.hints import ask_for_hint
from probe_desktop.ui.screens.curtain import CurtainScreen
from probe_desktop.ui.screens.lay import LayScreen
from probe_desktop.ui.screens.results import ResultsScreen
from probe_desktop.ui.screens.screen import Nest, Screen
from probe_desktop.ui.screens.table import TableScreen
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.text import tr
from probe_desktop.ui.widgets.layout import row
from probe_desktop.words.language import load_language

_MOST_BEHIND = 4  # updates; a spectator's screen, which no table waits for, must not fall further behind


class Session(Nest):
    left = Signal()
    settled = Signal()  # `shown` has changed

    def __init__(self, shell: Shell, seat: Seat, afterwards: Afterwards, *, local: bool = False) -> None:
        super().__init__()
        header = seat.header
        self._afterwards = afterwards
        self._coached = local or header.table.hints
        hints = header.table.hints or (local and len(header.people) < len(header.players))
        self._updates_queued = 0
        self._shell, self._seat = shell, seat
        self._shared = len(seat.players) > 1
        self._history: list[Event] = []
        self._alone_with: int | None = None  # who lifted the curtain at a shared screen
        self._pausing = False
        self._page_key: object = None
        self.shown: Update | None = None
        self.models = TableModels(seat.header, self)
        self.table = TableScreen(
            shell.look, self.models, shared=self._shared, hints=hints and bool(seat.players)
        )
        self.page = self.table
        self._pages = row(shell.look, self.table)
        self.setLayout(self._pages)
        self.director = Director(shell.settings, shell.pace, self)
        self.controls = TableControls(shell, seat, self.table, self.models, self.director)
        self._herald = Herald(shell, self.table, self.models, seat.players)
        self.choreography = Choreography(
            shell.look, self.table, self.models, self.controls.prompts, self._herald
        )

        self.table.pause.clicked.connect(self._open_pause)
        self.table.peek.clicked.connect(self._open_peek)
        self.table.rules.clicked.connect(lambda: shell.sheets.open(RulesSheet(shell.look)))
        self.table.hint.clicked.connect(self._hint)
        commands = {
            "F2": self.controls.buzz,
            "Ctrl+I": self.controls.buzz,
            "F3": self._open_peek,
            "F5": self.table.hint.click if hints else lambda: None,
            "F6": self._herald.read_scores,
            "F7": lambda: self._herald.read_rack(self.controls.asking.target),
            "Ctrl+P": self._open_pause,
        }
        for keys, command in commands.items():
            shortcut = QShortcut(
                QKeySequence(keys), self, context=Qt.ShortcutContext.WidgetWithChildrenShortcut
            )
            shortcut.setAutoRepeat(False)
            shortcut.activated.connect(command)
        shell.sheets.changed.connect(self._follow_sheets)

    def begin(self) -> None:
        if self._shell.settings.values.volume:
            self._shell.speaker.load()  # now, and not in the middle of the first animation
        self._seat.listen(self._receive)

    def intercept(self, event: QEvent) -> bool:
        return (self.controls if self.page is self.table else self.page).intercept(event)

    def go_back(self) -> None:
        if isinstance(self.page, Aftermath):
            self.page.go_back()
        else:
            self._open_pause()

    def shut(self) -> None:
        self._shell.sheets.changed.disconnect(self._follow_sheets)
        self.director.abandon()
        self.page.shut()
        self._seat.leave()

    # From the table

    def _receive(self, notice: Notice) -> None:
        match notice:
            case Update():
                self._queue(notice)
            case Refused():
                label = self.page.status if isinstance(self.page, LayScreen) else self.table.notice
                label.tell(self.controls.prompts.refusal(notice), "bad")
            case SaveFailed():
                text = tr(
                    "{reason}. You can play on, and saving is tried again at every move.",
                    reason=notice.reason,
                )
                self._shell.sheets.open(
                    MessageSheet(self._shell.look, tr("This game is not being saved"), text)
                )

    def _queue(self, update: Update) -> None:
        self._updates_queued += 1
        if update.catching_up or self._updates_queued > _MOST_BEHIND:
            self.director.finish()
        news = [] if update.catching_up else list(self.choreography.steps(update.events))
        before = [Step(start=partial(self._before_animation, update))] if news else []
        self.director.play(*before, *news, Step(end=partial(self._settle, update)))

    def _before_animation(self, update: Update) -> None:
        self.controls.suspend(update)
        if self.shown and self.shown.public.phase is not Phase.LAY:
            self._alone_with = None  # others are about to look again
            self.models.settle(self.shown.public, self._hand_on_show(self.shown), choosing=False)
            self._show_table()

    def _settle(self, update: Update) -> None:
        self._updates_queued -= 1
        if update.catching_up:
            self._history.clear()
            self.models.log.replace_all([])
            for event in update.events:
                self.models.log.note(event)
        self._history += update.events
        self.shown = update
        self._show_page()
        self._herald.settled(update)
        self.settled.emit()
        self._seat.send(Shown(update.public.number))

    # Which page shows

    def _hand_on_show(self, update: Update) -> Hand | None:
        return next(
            (hand for hand in update.hands if not self._shared or hand.player == self._alone_with), None
        )

    def _show_page(self) -> None:
        assert self.shown is not None
        update, public = self.shown, self.shown.public
        by_row = sorted(update.hands, key=lambda hand: self.models.scores.row_of(hand.player))
        laying = [hand for hand in by_row if public.racks_to_lay(hand.player)]
        choosing = [hand for hand in by_row if hand.choices and update.chooses_by_hand]
        wanted = next((hand.player for hand in laying + choosing), None)
        if wanted != self._alone_with:
            self._alone_with = None
        self.controls.show(update, self._hand_on_show(update))
        if public.phase is Phase.OVER:
            self._switch("results", self._results_page)
        elif wanted is not None and self._shared and self._alone_with is None:
            purpose = self.controls.prompts.curtain(public.demand)
            self._switch(("curtain", wanted), partial(self._curtain_page, wanted, purpose))
            if isinstance(self.page, CurtainScreen):
                self.page.notice.setText(self.controls.prompts.buzzer(update))
        elif laying:
            self._switch(("lay", wanted, len(laying[0].racks)), partial(self._lay_page, laying[0]))
        else:
            self._show_table()

    def _show_table(self) -> None:
        self._switch(None, lambda: self.table)

    def _switch(self, key: object, build: Callable[[], Screen]) -> None:
        if key == self._page_key:
            return
        old, self.page, self._page_key = self.page, build(), key
        old.hide()
        if old is not self.table:
            old.deleteLater()
        if self.page is not self.table:
            self._pages.add(self.page)
        self.page.show()
        if not self._shell.sheets.top:
            self.take_focus()

    def _curtain_page(self, player: int, purpose: str) -> Screen:
        def lift() -> None:
            self._alone_with = player
            self._show_page()

        return CurtainScreen(
            self._shell, self.models.names[player], self._seat.header.badges[player], purpose, lift
        )

    def _lay_page(self, hand: Hand) -> Screen:
        header = self._seat.header
        title = tr("Hide your second word") if hand.racks else tr("Hide your word")
        if self._shared:
            title = f"{self.models.names[hand.player]}: {title}"
        page = LayScreen(self._shell, header, hand.player, title, self._lay, coached=self._coached)
        page.leave.clicked.connect(self.left)
        return page

    def _lay(self, move: Lay) -> None:
        assert self.shown is not None
        self._seat.send(Play(move, self.shown.public.number))

    def _results_page(self) -> Screen:
        assert self.shown is not None
        results = ResultsScreen(
            self._shell.look, self._seat.header, self.shown.public, self._history, self._seat.players
        )
        return Aftermath(self._shell, results, self._afterwards, self.left.emit)

    def _hint(self) -> None:
        self.director.finish()
        ask_for_hint(self._shell, self.controls, self._history, load_language(self._seat.header.language))

    # Dialogs that pause the game

    def _follow_sheets(self) -> None:
        pausing = any(sheet.pauses_play for sheet in self._shell.sheets.open_sheets)
        if pausing != self._pausing:
            self._pausing = pausing
            self._alone_with = None  # anyone may come back to a paused screen
            self._seat.send(Pause(pausing))
            self.director.finish()

    def _open_pause(self) -> None:
        if self.shown and self.shown.public.phase is not Phase.OVER:
            by_hand = self.shown.chooses_by_hand
            self._shell.sheets.open(
                PauseSheet(
                    self._shell,
                    by_hand,
                    lambda on: self._seat.send(Choosing(on)),
                    self.left.emit,
                    guest=self._afterwards.rematch is None,
                    saved=self._afterwards.record is not None,
                )
            )

    def _open_peek(self) -> None:
        if self._shared and self.shown and self.page is self.table:
            self._shell.sheets.open(PeekSheet(self._shell.look, self.models, self.shown.hands))
