"""Makes the table screen show the presenter's state, and turns keys and clicks into that seat's requests."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QListView

from probe_desktop.game.moves import Ask, Expose, Interrupt
from probe_desktop.game.view import Phase
from probe_desktop.table.seat import Play, Seat
from probe_desktop.ui.board.animation import AnimationQueue
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.kit.art.activity import face_of
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.key_presses import ENTER_KEYS, STEP_KEYS, cards_typed, dead_accent, is_modifier
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.play.asking import Asking
from probe_desktop.ui.play.choosing import Choosing
from probe_desktop.ui.play.interrupting import Interrupting
from probe_desktop.ui.play.presenter import Presenter
from probe_desktop.ui.play.prompts import Prompts
from probe_desktop.ui.play.table_screen import TableScreen
from probe_desktop.words.language import load_language


class TableControls(QObject):
    def __init__(
        self,
        context: AppContext,
        seat: Seat,
        screen: TableScreen,
        models: TableModels,
        animations: AnimationQueue,
        presenter: Presenter,
    ) -> None:
        super().__init__(screen)
        self._seat, self._screen, self._models = seat, screen, models
        self._animations, self._presenter = animations, presenter
        self._language = load_language(seat.header.language)
        self._accent: str | None = None  # of a dead key that was just pressed
        self._order = [standing.player for standing in models.scores.rows]
        self.prompts = Prompts(models.names, seat.players)
        self.asking = Asking(
            self._order,
            context.runtime,
            context.pace.handover,
            lambda: presenter.state.asking if presenter.state else None,
            self._play,
        )
        self.choosing = Choosing(
            screen.board, lambda: presenter.state.choosing if presenter.state else None, self._play
        )
        self._interrupting = Interrupting(context, seat, models, self._play)
        screen.keyboard.pressed.connect(self._key_clicked)
        screen.board.player_clicked.connect(self._aim)
        screen.composed.connect(self._composed)
        screen.buzzer.clicked.connect(self.buzz)
        presenter.changed.connect(self._show_state)

    def buzz(self) -> None:
        self._animations.finish()
        if (update := self._presenter.settled) and self._screen.buzzer.isEnabled():
            demand = update.public.demand
            self._interrupting.buzz(demand.owner if demand else self.asking.target)

    def suggest(self, target: int, card: str | None, reason: str) -> None:
        self.asking.aim(target)
        self.asking.selected = card
        self._refresh()
        self._screen.take_focus()
        self._say(reason, "good")

    def intercept(self, event: QEvent) -> bool:
        """Input during an animation finishes it, and does nothing else."""
        if isinstance(event, QKeyEvent):
            return self._key_pressed(event)
        if isinstance(event, QMouseEvent) and self._animations.busy:
            screen = self._screen
            clicked = screen.window().childAt(event.position().toPoint())
            self._animations.finish()
            return clicked not in (screen.buzzer, screen.pause, screen.rules, screen.peek, screen.hint)
        return False

    def _key_pressed(self, event: QKeyEvent) -> bool:
        if event.isAutoRepeat() or is_modifier(event):
            return event.key() not in STEP_KEYS or self._animations.busy
        animating = self._animations.busy
        card = cards_typed(event, self._language)
        # Qt composes only for the table itself, and not while a rack or a button has the focus.
        accent, self._accent = self._accent, dead_accent(event)
        if card and accent is not None:
            self._composed(event.text() + accent)
        elif len(card) == 1:
            # During an animation this only counts towards a run of letters.
            self.asking.press(card, typed=True)
        if animating:
            self._animations.finish()
        elif not card and not self._command(event):
            return False
        self._refresh()
        return True

    def _command(self, event: QKeyEvent) -> bool:
        key, digits = event.key(), [str(row + 1) for row in range(len(self._order))]
        if key in ENTER_KEYS:
            on_button = isinstance(QApplication.focusWidget(), QAbstractButton)
            return self.asking.confirm() or (not on_button and self.choosing.confirm())
        if key in STEP_KEYS and not isinstance(QApplication.focusWidget(), QListView):
            self._screen.take_focus()
            self.asking.aim_next(STEP_KEYS[key])
            self.choosing.step(STEP_KEYS[key])
        elif event.text() in digits:
            self.asking.aim(self._order[digits.index(event.text())])
        elif key in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace) and self.asking.selected:
            self.asking.selected = None
        else:
            return False
        return True

    def _key_clicked(self, card: str) -> None:
        self.asking.press(card, typed=False)
        self._refresh()

    def _composed(self, text: str) -> None:
        """It only selects, since an input method may send its text without a key being meant."""
        if self._language.alphabet.is_card(card := self._language.to_cards(text)):
            self.asking.select(card)
            self._refresh()

    def _say(self, text: str, tone: str = "") -> None:
        if text != self._screen.prompt.text():
            announce(self._screen, text)
        self._screen.prompt.tell(text, tone)

    def _aim(self, player: int) -> None:
        self.asking.aim(player)
        self._refresh()

    def _play(self, move: Ask | Expose | Interrupt) -> None:
        if update := self._presenter.settled:
            self._seat.send(Play(move, update.public.number))

    def _show_state(self) -> None:
        self.asking.selected = None
        self.choosing.refresh()
        if (update := self._presenter.settled) is None:
            self._interrupting.close()
            return
        public, screen = update.public, self._screen
        screen.deck.show_card(face_of(public.card, public.turn, self._models.names) if public.card else None)
        screen.cards_left.setText(tr("{count} left", count=public.cards_left))
        screen.notice.tell(self.prompts.notice(update), "accent")
        held_up = update.paused or update.floor is not None
        our_turn = public.turn in self._seat.players and public.phase not in (Phase.LAY, Phase.OVER)
        screen.keyboard.setEnabled(our_turn and not held_up)
        screen.hint.setEnabled(our_turn and not held_up)
        screen.buzzer.setEnabled(bool(update.may_interrupt) and not held_up)
        self._refresh()
        self._interrupting.show(update)

    def _refresh(self) -> None:
        if (update := self._presenter.settled) is None:
            return
        public, screen, target = update.public, self._screen, self.asking.target
        if target is not None:
            self._say(self.prompts.asking(public, target, self.asking.selected))
            screen.keyboard.mark(public.misses[target], self.asking.selected)
        elif self.choosing.hand and public.demand:
            self._say(self.prompts.choosing(public.demand), "accent")
        else:
            screen.prompt.tell(self.prompts.waiting(update))
        if target is None:
            screen.keyboard.mark(public.misses[public.demand.owner] if public.demand else "", None)
        screen.board.panels.point_at(public.demand.owner if public.demand else target)
