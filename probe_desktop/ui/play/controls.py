"""Makes the table screen show the presenter's state, and turns keys and clicks into that seat's requests."""

import math

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QListView

from probe_desktop.computer.junior_help import Glow
from probe_desktop.game.cards import RACK_SIZE
from probe_desktop.game.moves import Ask, Expose, Interrupt
from probe_desktop.phrases import Text, joined
from probe_desktop.story.activity import cards_left, face_of
from probe_desktop.story.figures import dotted
from probe_desktop.story.juniors import coaching
from probe_desktop.story.offers import about_buzz, may_buzz, offer_of
from probe_desktop.story.prompts import TO_CHOOSE, addressed, price_tag, to_ask
from probe_desktop.story.situation import situation_in, stakes_in, why_a_card_is_due
from probe_desktop.table.seat import Play, Seat
from probe_desktop.ui.board.animation import AnimationQueue
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Label
from probe_desktop.ui.kit.key_presses import (
    ENTER_KEYS,
    STEP_KEYS,
    cards_typed,
    dead_accent,
    digit_pressed,
    is_modifier,
    text_typed,
    why_no_card,
)
from probe_desktop.ui.kit.speech import announce, spelled
from probe_desktop.ui.kit.text import listed, say, tr
from probe_desktop.ui.play.activity_dialog import ActivityDialog
from probe_desktop.ui.play.asking import Asking
from probe_desktop.ui.play.choosing import Choosing
from probe_desktop.ui.play.interrupting import Interrupting
from probe_desktop.ui.play.presenter import Presenter
from probe_desktop.ui.play.table_screen import TableScreen
from probe_desktop.ui.play.type_ahead import TypeAhead
from probe_desktop.words.language import load_language

_CANCEL_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Backspace)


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
        self._context, self._seat, self._screen, self._models = context, seat, screen, models
        self._animations, self._presenter = animations, presenter
        self._language = load_language(seat.header.language)
        self._accent: str | None = None  # of a dead key that was just pressed
        self._suggestion: tuple[tuple[int, str | None], Text] | None = None  # a question, and why
        self._view_number, self._glow = -1, Glow(-1, "")
        self._order = [seated.player for seated in models.scores.rows]
        self._ahead = TypeAhead(context.runtime.now, context.pace)
        self.asking = Asking(
            self._order,
            seat.players,
            self._ahead,
            lambda player: context.settings.values.confirm_questions or seat.header.rules.is_junior(player),
            lambda: presenter.state,
            self._play,
        )
        self._wake = QTimer(self)  # when a new turn begins to listen
        self._wake.setSingleShot(True)
        self._wake.timeout.connect(self._light_the_keys)
        self.choosing = Choosing(
            screen.board,
            lambda: presenter.state.choosing if presenter.state else None,
            self._play,
            self._refresh,
        )
        self._interrupting = Interrupting(context, seat, models, presenter, self._play)
        screen.keyboard.pressed.connect(self._key_clicked)
        screen.board.player_clicked.connect(self._aim)
        screen.composed.connect(self._composed)
        screen.buzzer.clicked.connect(self.buzz)
        screen.ask.clicked.connect(self.asking.confirm)
        presenter.changed.connect(self._show_state)

    def buzz(self) -> None:
        self._animations.finish()
        if (update := self._presenter.settled) and may_buzz(update):
            demand = update.public.demand
            self._interrupting.buzz(demand.owner if demand else self.asking.target)
        elif update and self._screen.buzzer.isVisible():
            announce(self._screen, self._screen.buzzer.note)

    def suggest(self, target: int, card: str | None, reason: Text) -> None:
        self.asking.aim(target)
        self.asking.selected = card
        self._suggestion = (target, card), reason
        self._screen.take_focus()
        self._refresh()

    def light(self, glow: Glow) -> None:
        """For a junior's question."""
        self._glow = glow
        if self.asking.selected is None:
            self.asking.aim(glow.target)
        self._refresh()
        announce(self._screen, spelled(glow.cards))

    def intercept(self, event: QEvent) -> bool:
        """Input during an animation finishes it. It may pick a rack or type ahead, but makes no move."""
        if isinstance(event, QKeyEvent):
            return self._key_pressed(event)
        if isinstance(event, QMouseEvent) and self._animations.busy:
            return self._clicked_in_an_animation(event.position().toPoint())
        return False

    def _clicked_in_an_animation(self, point: QPoint) -> bool:
        screen, window = self._screen, self._screen.window()
        clicked, panels = window.childAt(point), screen.board.panels
        panel = panels.indexAt(panels.viewport().mapFrom(window, point))
        on_the_card = any(card.covers(point) for card in screen.findChildren(ActivityDialog))
        self._animations.finish()
        if panel.isValid() and not on_the_card:
            self._aim(self._order[panel.row()])
        return clicked not in (screen.buzzer, screen.pause, screen.rules, screen.peek, screen.hint)

    def _key_pressed(self, event: QKeyEvent) -> bool:
        if event.isAutoRepeat() or is_modifier(event):
            return event.key() not in STEP_KEYS or self._animations.busy
        animating = self._animations.busy
        # Qt composes only for the table itself, and not while a rack or a button has the focus.
        accent, self._accent = self._accent, dead_accent(event)
        digit = digit_pressed(event)
        text = text_typed(event) if digit is None else ""
        card = cards_typed(event, self._language) if text else ""
        if card and accent is not None:
            self._composed(text + accent)
        elif card and self.asking.press(card, typed=True):
            self._carry_on()
            return True
        elif event.key() in _CANCEL_KEYS and self._ahead.waiting:
            self._ahead.cancel()
            self._show_notice()
            return True
        if animating:
            self._animations.finish()
        if digit is not None:
            if 1 <= digit <= len(self._order):
                self.asking.aim(self._order[digit - 1])
        elif event.key() in STEP_KEYS and not isinstance(QApplication.focusWidget(), QListView):
            self._step(STEP_KEYS[event.key()])
        elif self._explain_script(text):
            return True
        elif not (card or animating or self._command(event.key())):
            return False
        self._refresh()
        return True

    def _step(self, step: int) -> None:
        if self._screen.isVisible():
            self._screen.take_focus()
        self.asking.aim_next(step)
        self.choosing.step(step)

    def _command(self, key: int) -> bool:
        if key in ENTER_KEYS:
            on_button = isinstance(QApplication.focusWidget(), QAbstractButton)
            return self.asking.confirm() or (not on_button and self.choosing.confirm())
        if key in _CANCEL_KEYS and self.asking.selected:
            self.asking.selected = None
            return True
        return False

    def _explain_script(self, text: str) -> bool:
        advice = why_no_card(text, self._language) if self.asking.target is not None else ""
        if advice:
            self._say(advice, "bad")
        return bool(advice)

    def _key_clicked(self, card: str) -> None:
        self.asking.press(card, typed=False)
        self._refresh()

    def _composed(self, text: str) -> None:
        """It only selects, since an input method may send its text without a key being meant."""
        if self._language.alphabet.is_card(card := self._language.to_cards(text)):
            self.asking.select(card)
            self._refresh()
        else:
            self._explain_script(text)

    def _say(self, text: Text, tone: str = "", label: Label | None = None) -> None:
        label = label or self._screen.prompt
        if say(text) != label.text():
            announce(label, say(text), replacing=label is self._screen.price)
        label.tell(text, tone)

    def _aim(self, player: int) -> None:
        self.asking.aim(player)
        self._refresh()

    def _play(self, move: Ask | Expose | Interrupt) -> None:
        if update := self._presenter.settled:
            self._seat.send(Play(move, update.public.number))

    def _show_state(self) -> None:
        state = self._presenter.state
        assert state is not None
        if state.asking is None or state.asking.number != self._view_number:
            self.asking.selected = self._suggestion = None
            self._glow = Glow(-1, "")
        self._view_number = state.update.public.number
        self._ahead.notice(state.update)
        self.choosing.refresh()
        self._light_the_keys()
        if (update := self._presenter.settled) is None:
            self._interrupting.close()
            return
        public, screen, header = update.public, self._screen, self._seat.header
        screen.deck.show_card(face_of(public.card, public.turn, header) if public.card else None)
        screen.cards_left.tell(cards_left(public.cards_left))
        self._show_notice()
        screen.keyboard.show_blank_penalty(
            public.rules.for_player(self.asking.next_asker(public)).blank_penalty
        )
        screen.buzzer.setEnabled(may_buzz(update))
        screen.buzzer.set_note(say(about_buzz(update)))
        self._refresh()
        self._interrupting.show(update)
        if self._ahead.waiting:
            QTimer.singleShot(0, self, self._carry_on)  # once the table knows that this view was shown

    def _carry_on(self) -> None:
        self.asking.carry_on()
        self._show_notice()
        self._refresh()

    def _show_notice(self) -> None:
        if state := self._presenter.state:
            waiting = " ".join(dotted(self._ahead.waiting[:RACK_SIZE]))
            typed_ahead = waiting and tr("Next: {cards}", cards=waiting)
            self._screen.notice.tell(listed(typed_ahead, stakes_in(state.update.public)), "accent")

    def _light_the_keys(self) -> None:
        """Only while a press would count."""
        public = self._presenter.state.asking if self._presenter.state else None
        deaf_for = self._ahead.deaf_for(public) if public else 0
        self._screen.keyboard.set_live(public is not None and not deaf_for and not self._ahead.waiting)
        self._screen.ask.setVisible(self.asking.selected is not None)
        self._screen.keyboard.setVisible(self.choosing.hand is None)
        self._screen.price.setVisible(self.choosing.hand is not None)
        if deaf_for:
            self._wake.start(math.ceil(deaf_for * 1000))

    def _refresh(self) -> None:
        if (update := self._presenter.settled) is None:
            return
        public, screen, target, header = update.public, self._screen, self.asking.target, self._seat.header
        shared, now = len(self._seat.players) > 1, situation_in(update, header)
        self._light_the_keys()
        if target is not None:
            glowing = self._glow.cards if target == self._glow.target else ""
            if self._suggestion and self._suggestion[0] == (target, self.asking.selected):
                self._say(self._suggestion[1], "good")
            elif glowing:
                told = coaching(public.turn, self._presenter.history)
                line = told.to_confirm if self.asking.selected else told.to_pick
                if say(line) not in screen.prompt.text():
                    self._context.call_out(line, header.language)
                self._say(addressed(line, header.names[public.turn], shared=shared), "accent")
            else:
                task = to_ask(public, header.names[target], target, self.asking.selected)
                self._say(addressed(task, header.names[public.turn], shared=shared))
            screen.keyboard.mark(public.misses[target], self.asking.selected, glowing)
        elif (hand := self.choosing.hand) and self.choosing.cursor:
            self._say(addressed(TO_CHOOSE, header.names[hand.player], shared=shared), "accent")
            price = price_tag(offer_of(self.choosing.cursor, public, header.names))
            self._say(joined(why_a_card_is_due(public, header), price, between="\n"), label=screen.price)
        elif update.away or (update.floor and not update.floor.yours and not update.floor.held):
            self._say(now.headline)
        else:  # the moves themselves are spoken
            screen.prompt.tell(joined(now.headline, now.detail))
        if not self.choosing.hand:
            screen.price.clear()
        if target is None:
            screen.keyboard.mark(public.misses[public.demand.owner] if public.demand else "", None)
        screen.board.panels.point_at(public.demand.owner if public.demand else target)
