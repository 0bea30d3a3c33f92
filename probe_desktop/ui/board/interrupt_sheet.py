"""Naming a rack, against the clock if there is one."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QDeadlineTimer, Qt, QTimer
from PySide6.QtGui import QAccessible, QInputMethodEvent, QKeyEvent
from PySide6.QtWidgets import QProgressBar

from probe_desktop.game.cards import BLANK, HIDDEN, RACK_SIZE, hidden_slots
from probe_desktop.game.moves import Interrupt
from probe_desktop.phrases import Phrase
from probe_desktop.story.figures import dotted
from probe_desktop.story.offers import stake_of
from probe_desktop.ui.board.guess import fill_in, has_room, with_its_blanks
from probe_desktop.ui.board.keys import Keyboard
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.board.rack_model import Mark
from probe_desktop.ui.board.tray import Tray
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, row
from probe_desktop.ui.kit.controls.options import Choice
from probe_desktop.ui.kit.key_presses import ENTER_KEYS, STEP_KEYS, cards_typed, text_typed, why_no_card
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.speech import announce, spelled
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.words.language import load_language

_TICK_MS = 200
READING_MS = 500  # a doubled Enter or click must not answer a question that has only just appeared
_PICKER_LETTERS = 45  # that fit in the row of racks, with the largest text


def _room_for(names: Sequence[str]) -> int:
    """The most letters that each may keep. Long names get what short ones leave."""
    rooms = range(_PICKER_LETTERS + 1)
    return max(room for room in rooms if sum(len(name[:room]) for name in names) <= _PICKER_LETTERS)


class InterruptSheet(Sheet):
    """`racks` are the (owner, rack) pairs on offer; the first is shown. `check` answers with any doubt."""

    pauses_play = False

    def __init__(
        self,
        look: Look,
        title: str,
        models: TableModels,
        player: int,
        racks: Sequence[tuple[int, int]],
        check: Callable[[Interrupt, Callable[[Phrase | None], None]], None],
        submit: Callable[[Interrupt], None],
    ) -> None:
        super().__init__(look, title)
        self._models, self._player, self._check, self._submit = models, player, check, submit
        self._names_blanks = models.header.rules.for_player(player).interrupt_names_blanks
        self._checking: Interrupt | None = None
        self._doubted: Interrupt | None = None
        self._reading = QDeadlineTimer()
        self._language = load_language(models.header.language)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self._typed = ""
        self._deadline = QDeadlineTimer()
        self._ticker = QTimer(self)
        self._ticker.setInterval(_TICK_MS)
        self._ticker.timeout.connect(self._show_time)

        in_order = sorted(racks, key=lambda place: (models.scores.row_of(place[0]), place[1]))
        self.racks = Choice(look, {place: self._rack_name(*place) for place in in_order})
        room = _room_for([self._rack_name(*place) for place in racks])
        for place, button in self.racks.buttons.items():
            if len(name := self._rack_name(*place)) > room:
                button.retitle(f"{name[: room - 1]}…")
                button.setAccessibleName(name)
        self.racks.select(racks[0])
        self.racks.chosen.connect(self._start_again)
        picker = Frame(look, centred(look, self.racks, Label(tr("Arrows pick the rack"), "small")))
        if len(racks) == 1:
            picker.hide()
        self.tray = Tray(look, 0, 800)
        self._stakes = Label(role="note", centre=True, wrap=True)
        self.keyboard = Keyboard(look, self._language.alphabet)
        self.keyboard.pressed.connect(self._type)
        self._time_bar = QProgressBar()
        self._time_bar.setTextVisible(False)
        self._time_bar.setMaximum(0)
        self._time_bar.setAccessibleName(tr("Time to guess"))
        self._time = Label(role="caption")
        self._clock = Frame(look, row(look, (self._time_bar, 1), self._time))
        self._clock.hide()
        self.confirm = Button(tr("That’s the word!"), self._name_it, "primary")
        back_out, erase = Button(tr("Back out"), self.reject), Button(tr("Erase"), self._erase)
        self.lay_out(
            picker,
            centred(look, self.tray),
            self._stakes,
            Frame(look, row(look, self.keyboard), height=96),
            self._clock,
            row(look, back_out, STRETCH, erase, self.confirm),
            width=860,
        )
        self._start_again()

    def count_down(self, seconds_left: float, *, running: bool) -> None:
        if not seconds_left:  # no limit
            return
        self._deadline.setRemainingTime(round(seconds_left * 1000))
        self._time_bar.setMaximum(max(self._time_bar.maximum(), round(seconds_left * 1000)))
        self._show_time()
        self._clock.show()
        if running:
            self._ticker.start()
        else:
            self._ticker.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        places = list(self.racks.buttons)
        if event.key() == Qt.Key.Key_Backspace:
            self._erase()
        elif event.key() in ENTER_KEYS:
            if not event.isAutoRepeat():
                self._enter()
        elif step := STEP_KEYS.get(event.key()):
            if len(places) > 1:
                self.racks.buttons[places[(places.index(self._place) + step) % len(places)]].click()
        elif cards := cards_typed(event, self._language):
            self._type(cards)
        elif advice := why_no_card(text_typed(event), self._language):
            self._stakes.tell(advice, "bad")
            announce(self, advice)
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        for card in filter(self._language.alphabet.is_card, self._language.to_cards(event.commitString())):
            self._type(card)

    @property
    def _place(self) -> tuple[int, int]:
        assert self.racks.value is not None
        return self.racks.value

    @property
    def _face(self) -> str:
        owner, rack = self._place
        return self._models.racks[owner][rack].face

    @property
    def _cards(self) -> str:
        """What was typed, with blanks round a word that has no room without them."""
        if has_room(self._face, self._typed, names_blanks=self._names_blanks):
            return self._typed
        return with_its_blanks(self._face, self._typed) or self._typed

    @property
    def _guess(self) -> str:
        return fill_in(self._face, self._cards, names_blanks=self._names_blanks)

    def _rack_name(self, owner: int, rack: int) -> str:
        name = self._models.names[owner]
        return (
            name
            if len(self._models.racks[owner]) == 1
            else tr("{name}, rack {number}", name=name, number=rack + 1)
        )

    def _start_again(self) -> None:
        owner = self._place[0]
        self.tray.rack.badge = self._models.header.badges[owner]
        self.keyboard.mark(self._models.scores.of(owner).misses, None)
        self._show_guess("")
        self.tray.update()

    def _type(self, card: str) -> None:
        self._show_guess((self._typed + card)[: RACK_SIZE + 1])

    def _erase(self) -> None:
        self._show_guess(self._typed[:-1])

    def _show_guess(self, typed: str) -> None:
        self._typed, self._checking, self._doubted = typed, None, None
        self.confirm.retitle(tr("That’s the word!"))
        left = hidden_slots(self._guess)
        marks = {slot: Mark.PENCILLED for slot in hidden_slots(self._face) if slot not in left}
        self.tray.rack.show_cards(self._guess, marks=marks | dict.fromkeys(left[:1], Mark.CURSOR))
        whole_word = bool(typed) and HIDDEN not in self._guess.strip(HIDDEN + BLANK)
        spoken = spelled(self._guess) if typed else f"{self._rack_name(*self._place)}: {spelled(self._face)}"
        if self.isVisible():
            announce(self, spoken, replacing=True)
        else:  # Orca may drop an announcement that comes amid a new dialog's events
            self.setAccessibleName(f"{self.windowTitle()}. {spoken}")
        fits = has_room(self._face, self._cards, names_blanks=self._names_blanks)
        self.confirm.setEnabled(fits and (not left if self._names_blanks else whole_word))
        if fits:
            self._stakes.tell(self._advice())
        else:
            self._stakes.tell(tr("“{typed}” does not fit this rack.", typed=dotted(typed)), "bad")

    def _advice(self) -> str:
        task = tr("Fill in the hidden cards, blanks too.") if self._names_blanks else tr("Type the word.")
        return (
            f"{task} {say(stake_of(self._player, *self._place, self._face, self._models.header.rules).price)}"
        )

    def _show_time(self) -> None:
        left = self._deadline.remainingTime()
        # Every step is an event for a screen reader, and too many crowd out what it should say.
        step = self._time_bar.maximum() // 10 if QAccessible.isActive() else 0
        if abs(self._time_bar.value() - left) >= step:
            self._time_bar.setValue(left)
        self._time.setText(tr("{seconds} s", seconds=math.ceil(left / 1000)))

    def _move(self, cards: str) -> Interrupt:
        owner, rack = self._place
        return Interrupt(self._player, owner, cards.replace(HIDDEN, BLANK), rack)

    def _enter(self) -> None:
        if self.confirm.isEnabled():
            self.confirm.click()
        else:
            self._offer_blanks(otherwise=lambda: announce(self, self._stakes.text()))

    def _name_it(self) -> None:
        move = self._move(self._guess)
        if move == self._doubted:
            if self._reading.hasExpired():
                self._submit(move)
        elif move != self._checking:
            self._checking = move
            self._check(move, partial(self._checked, move))

    def _checked(self, move: Interrupt, doubt: Phrase | None) -> None:
        if move is not self._checking:
            return
        self._checking = None
        if doubt is None:
            self._submit(move)
        else:
            self._offer_blanks(otherwise=partial(self._doubt, move, doubt))

    def _offer_blanks(self, otherwise: Callable[[], None]) -> None:
        """A word without its blanks can pass for the missing cards. Only the dictionary can tell."""
        cards = with_its_blanks(self._face, self._typed)
        if cards is None or cards == self._guess:
            otherwise()
            return
        move = self._checking = self._move(cards)

        def checked(doubt: Phrase | None) -> None:
            if move is not self._checking:
                return
            self._checking = None
            if doubt is None:
                self._show_guess(cards)
                self._doubted = move  # they have yet to see it, so it waits as a doubted one does
                self._reading.setRemainingTime(READING_MS)
                self._stakes.tell(tr("The blanks are filled in. Is that your guess?"))
                announce(self, self._stakes.text())
            else:
                otherwise()

        self._check(move, checked)

    def _doubt(self, move: Interrupt, doubt: Phrase) -> None:
        self._doubted = move
        self._reading.setRemainingTime(READING_MS)
        self._stakes.tell(f"{say(doubt)} {tr('Guess it anyway?')}", "bad")
        self.confirm.retitle(tr("Guess it anyway"))
        announce(self, self._stakes.text())
