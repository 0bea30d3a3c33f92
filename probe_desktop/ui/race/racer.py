"""A race at a guest's computer: the stage, with keys to pick from and a field to spell in."""

from collections.abc import Callable

from probe_desktop.game.cards import BLANK
from probe_desktop.race.engine import LONGEST_SPELLING
from probe_desktop.story.figures import number, quoted_card
from probe_desktop.story.race import RaceStory
from probe_desktop.table.commands import Pick, Spell
from probe_desktop.table.racing.course import Stretch
from probe_desktop.table.racing.view import RaceView
from probe_desktop.table.room import Room
from probe_desktop.table.seat import Message
from probe_desktop.ui.board.keys import Keyboard
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.field import Field
from probe_desktop.ui.kit.controls.layout import Frame, column, row
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import listed, tr
from probe_desktop.ui.play.strip import Strip
from probe_desktop.ui.race.stage import RaceStage
from probe_desktop.words.language import load_language


class RacerScreen(RaceStage):
    """One letter in the field is a pick, and more are a spelling. A click on a key picks it."""

    def __init__(
        self,
        context: AppContext,
        clock: Strip,
        open_menu: Callable[[], None],
        code: str,
        send: Callable[[Message], None],
    ) -> None:
        super().__init__(context, clock, open_menu)
        look, self._send, self._words = self.look, send, load_language(code)
        self._story: RaceStory | None = None
        self.prompt, self.keyboard = Label(role="prompt", elide=True), Keyboard(look, self._words.alphabet)
        self.field, self._enter = Field(LONGEST_SPELLING), Button("", self._enter_the_field, "primary")
        self.field.setPlaceholderText(tr("A letter, or the whole word"))
        self.field.setAccessibleName(self.field.placeholderText())
        entry = Frame(look, column(look, self.field, self._enter, gap=6), width=300)
        self._controls = Frame(
            look, column(look, self.prompt, (row(look, (self.keyboard, 1), entry, gap=16), 1))
        )
        self._controls.setParent(self)
        self.keyboard.pressed.connect(self._pick)
        self.field.textChanged.connect(self._follow_the_field)
        self.field.returnPressed.connect(self._enter.click)

    def take_focus(self) -> None:
        (self.field if self.field.isVisibleTo(self) else self).setFocus()

    def show_race(self, room: Room, view: RaceView, story: RaceStory) -> None:
        if self.view and (self.view.race, self.view.word) != (view.race, view.word):
            self.field.clear()
        super().show_race(room, view, story)
        self._story, own, line = story, view.you, listed(story.note, story.headline, story.finds)
        if own and view.stretch in (Stretch.WORD, Stretch.REVEALED):
            self.turnout.tell(listed(own.racer.name, number(own.racer.points)))
        if line != self.prompt.text() and view.stretch is Stretch.WORD:
            announce(self.prompt, line)
        self.prompt.tell(line, "accent")
        self.keyboard.keys[BLANK].setVisible(view.blanks)
        self.keyboard.set_live(story.may_pick)
        self.keyboard.mark(own.barred if own else "", own.pick if own else None)
        self._follow_the_field()

    def arrange(self) -> None:
        super().arrange()
        self._controls.setGeometry(self.leaders.geometry())

    def show_lower(self, stretch: Stretch) -> None:
        super().show_lower(stretch)
        racing = stretch is Stretch.WORD and bool(self.view and self.view.you)
        self._controls.setVisible(racing)
        if racing:
            self.bars.hide()
            self.solvers.hide()
        if not self.context.sheets.top:
            self.take_focus()

    def _typed(self) -> str:
        return self._words.to_cards(self.field.text())

    def _follow_the_field(self) -> None:
        cards, story, own = self._typed(), self._story, self.view and self.view.you
        if story and own and len(cards) == 1:
            self._enter.retitle(tr("Pick {card}", card=quoted_card(cards)))
            self._enter.setEnabled(story.may_pick and cards in story.letters and cards not in own.barred)
        elif story:
            self._enter.retitle(story.spell)
            self._enter.setEnabled(
                story.may_spell and bool(cards) and not cards.strip(self._words.alphabet.letters)
            )

    def _enter_the_field(self) -> None:
        if len(cards := self._typed()) == 1:
            self._pick(cards)
        elif self.view:
            self._send(Spell(cards[:LONGEST_SPELLING], self.view.word))
        self.field.clear()

    def _pick(self, card: str) -> None:
        if self.view:
            self._send(Pick(card, self.view.word, self.view.beat))
