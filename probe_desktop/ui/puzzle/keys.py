"""A puzzle's keys, and the lines above them: the clue, and what to do."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

from probe_desktop.game.cards import BLANK
from probe_desktop.game.prices import interrupt_prize
from probe_desktop.game.rules import INTERRUPT_BONUS, INTERRUPT_MIN_HIDDEN, LAST_CARD_BONUS
from probe_desktop.puzzle.attempt import CLUE, CLUE_PRICE, SHOW, PuzzleView
from probe_desktop.story.figures import dotted, quoted_card, signed
from probe_desktop.ui.board.keys import Key, Keyboard
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.key_presses import (
    ENTER_KEYS,
    cards_typed,
    dead_accent,
    is_modifier,
    text_typed,
    why_no_card,
)
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import tr
from probe_desktop.words.language import load_language

_CANCEL_KEYS = (Qt.Key.Key_Escape, Qt.Key.Key_Backspace)


class PuzzleKeys(Frame):
    """As at the table, a card is only selected where a slip would be costly, and Enter then asks for it.

    `ask` is given a card, `CLUE` or `SHOW`.
    """

    def __init__(
        self, context: AppContext, view: PuzzleView, promise: str, ask: Callable[[str], None]
    ) -> None:
        look, self._language = context.look, load_language(view.header.language)
        self._view, self._ask, self._settings = view, ask, context.settings.values
        self._promise = promise
        self._selected: str | None = None
        self._accent: str | None = None  # of a dead key that was just pressed
        self.prompt = Label(role="prompt", centre=True, elide=True)
        self._advice = Label(role="note", centre=True, elide=True)
        self.keyboard = Keyboard(look, self._language.alphabet)
        self.naming = Key(look, tr("Buzz"), alarm=True)
        keys = Frame(look, row(look, (self.keyboard, 84), (self.naming, 16)), height=132)
        self.clue = Label(role="heading", centre=True, wrap=True)
        self.clue.tell("", "accent")
        self.clue.hide()
        self._take_clue = Button("", lambda: ask(CLUE))
        self._give_up = Button(tr("Show the word"), lambda: ask(SHOW))
        help_ = column(
            look, STRETCH, self.clue, centred(look, self._take_clue, self._give_up), STRETCH, gap=4
        )
        lines = column(look, self.prompt, self._advice, gap=4)
        super().__init__(look, column(look, (help_, 1), lines, keys, gap=14))
        self.keyboard.pressed.connect(self._click)

    def show_view(self, view: PuzzleView) -> None:
        self._view, wrong = view, view.clues.wrong_guesses
        self._select(None)
        self.keyboard.show_blank_penalty(0 if BLANK in self._refused else view.blank_risk)
        price = tr("free") if view.over else signed(-CLUE_PRICE)
        self._take_clue.retitle(tr("Clue · {price} · F5", price=price))
        self._take_clue.setVisible(not view.has_clue)
        self._give_up.setVisible(view.over)
        self.naming.setEnabled(view.may_name)
        self.naming.set_note(f"+{interrupt_prize(view.clues.face)} · F2" if view.may_name else "")
        if view.over:
            advice = tr("Your score stands, and the rack counts as played.")
        elif view.may_name:
            advice = tr(
                "Buzz and guess the word while {count} or more cards are hidden, for {points} extra points.",
                count=INTERRUPT_MIN_HIDDEN,
                points=INTERRUPT_BONUS,
            )
        else:
            advice = tr("Ask for the rest. The last card wins {points} extra points.", points=LAST_CARD_BONUS)
        tried = tr("It is not {words}.", words=", ".join(map(dotted, sorted(wrong)))) if wrong else ""
        self._advice.setText(f"{tried} {advice}".strip())

    def instructions(self) -> str:
        clue = self.clue.text() if self._view.has_clue else self._take_clue.text()
        return f"{self.prompt.text()} {self._advice.text()} {clue}"

    def show_clue(self, clue: str) -> None:
        self.clue.setText(tr("Clue: {clue}", clue=clue))
        self.clue.show()

    def offer_clue(self) -> None:
        """Its key lies beside those that read the rack aloud, so it waits for Enter."""
        if self._view.has_clue:
            announce(self, self.clue.text())
        elif self._view.over:
            self._ask(CLUE)
        else:
            self._select(CLUE)
            self._say(tr("Take the clue for {points} points? Press Enter.", points=CLUE_PRICE), "accent")

    def refuse(self, reason: str) -> None:
        self._select(None)
        self._say(reason, "accent")

    def take(self, event: QKeyEvent) -> bool:
        """Whether the key was meant for the puzzle."""
        if is_modifier(event):
            return False
        accent, self._accent, text = self._accent, dead_accent(event), text_typed(event)
        if cards := cards_typed(event, self._language):
            if accent is not None:
                self.compose(text + accent)
            else:  # a letter such as ß is two cards
                self._press(cards[0], sure=len(cards) == 1 and cards != BLANK)
        elif self._selected and event.key() in ENTER_KEYS:
            self._ask(self._selected)
        elif self._selected and event.key() in _CANCEL_KEYS:
            self._select(None)
        else:
            return self._explain_script(text)
        return True

    def compose(self, text: str) -> None:
        """It only selects, since an input method may send its text without a key being meant."""
        if self._language.alphabet.is_card(card := self._language.to_cards(text)):
            self._press(card, sure=False)
        else:
            self._explain_script(text)

    @property
    def _refused(self) -> str:
        clues = self._view.clues
        return "".join(clues.absent) + BLANK * (clues.face.count(BLANK) >= self._view.header.rules.max_blanks)

    def _click(self, card: str) -> None:
        if card == self._selected:
            self._ask(card)
        else:
            self._press(card, sure=True)

    def _press(self, card: str, *, sure: bool) -> None:
        if card in self._refused:  # alone, asking again could only be a slip
            self.refuse(tr("No hidden card is {card}. Try another.", card=quoted_card(card)))
        elif sure and not self._settings.confirm_questions:
            self._ask(card)
        else:
            self._select(card)
            self._say(tr("Ask for {card}? Press Enter, or click its key.", card=quoted_card(card)), "accent")

    def _select(self, card: str | None) -> None:
        self._selected = card
        self.keyboard.mark(self._refused, card)
        self.prompt.tell(self._task())

    def _task(self) -> str:
        tries, blanks = self._view.tries, self._view.header.rules.max_blanks
        if self._view.over:
            return tr("No misses left. Keep asking, just for fun, or show the word.")
        if tries and tries[-1].right and tries[-1].cards != CLUE:
            return tr("Yes! One card turns at a time, so there may be another.")
        task = tr("Ask for a letter or a blank.") if blanks else tr("Ask for a letter.")
        return f"{self._promise} {task}".strip()

    def _explain_script(self, text: str) -> bool:
        if advice := why_no_card(text, self._language):
            self._say(advice, "bad")
        return bool(advice)

    def _say(self, text: str, tone: str) -> None:
        self.prompt.tell(text, tone)
        announce(self, text)
