"""The table: racks, keys, the deck and the log. It only shows; `play` makes it act."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QInputMethodEvent
from PySide6.QtWidgets import QSizePolicy

from probe_desktop.phrases import Text
from probe_desktop.story.scenes import Podium, Scene
from probe_desktop.ui.board.board import Board
from probe_desktop.ui.board.bubble import Bubble
from probe_desktop.ui.board.keys import Key, Keyboard
from probe_desktop.ui.board.log_view import LogView
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.board.podium import PodiumView
from probe_desktop.ui.board.rack_model import RackModel
from probe_desktop.ui.board.spotlight import Spotlight
from probe_desktop.ui.kit.controls.basic import Button, Label
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, column, panel, row
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.kit.theme.look import Look
from probe_desktop.ui.play.deck import Deck
from probe_desktop.words.language import load_language

_RIBBON_MS_A_LETTER = 100
_SIDE_WIDTH = 252
_SIDE_MARGIN = 13


class TableScreen(Screen):
    composed = Signal(str)  # text from a dead key or an input method

    def __init__(self, look: Look, models: TableModels, *, shared: bool, hints: bool = False) -> None:
        super().__init__()
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
        self.setAccessibleName(tr("The table"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        rules = models.header.rules
        self.board = Board(look, models)
        self.prompt = Label(role="prompt", elide=True)
        self.notice = Label(role="caption")
        self.ask = Button(tr("Ask"), role="primary")
        self.ask.setStyleSheet("padding-top: 0; padding-bottom: 0")  # its line does not grow with the text
        self.ask.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)
        self.keyboard = Keyboard(look, load_language(models.header.language).alphabet)
        self.buzzer = Key(look, tr("Buzz · F2"), alarm=True)
        self.price = Label(role="prompt", centre=True, wrap=True)  # of a card, in the keys' place
        line = Frame(look, row(look, (self.prompt, 1), self.notice, self.ask, margin=2), height=38)
        keys = Frame(look, row(look, (self.keyboard, 82), (self.price, 82), (self.buzzer, 18)), height=98)
        play_area = column(look, (self.board, 1), line, keys, gap=2)

        self.deck = Deck(look, _SIDE_WIDTH - 2 * _SIDE_MARGIN)
        self.cards_left = Label(role="caption", elide=True)
        deck_panel = panel(look, column(look, self.cards_left, self.deck, margin=_SIDE_MARGIN))
        self.log = LogView(look, models.log)
        log_heading = row(
            look, Label(tr("Moves") if rules.show_misses else tr("This turn"), "caption"), STRETCH
        )
        self.word_list = Button(tr("List · F8"), role="small")
        if models.header.table.only_words:
            log_heading.add(self.word_list)
        log_panel = panel(look, column(look, log_heading, self.log, gap=6, margin=_SIDE_MARGIN))
        self.peek = Button(tr("Peek"), role="small")
        self.hint = Button(tr("Hint · F5"), role="small")
        self.rules = Button(tr("Rules"), role="small")
        self.pause = Button(tr("Pause"), role="small")
        extras = [button for button, wanted in ((self.hint, hints), (self.peek, shared)) if wanted]
        buttons = [row(look, *line, gap=6) for line in (extras, [self.rules, self.pause]) if line]
        self.beside = column(look)  # for the room's chat
        side = column(look, deck_panel, (log_panel, 1), self.beside, *buttons)

        self.setLayout(row(look, (play_area, 1), Frame(look, side, width=_SIDE_WIDTH), gap=14, margin=14))
        self._look = look
        self.spotlight = Spotlight(look, self, framed=True)
        self.podium = PodiumView(look, self.spotlight)
        self.ribbon, self.aside = Bubble(look, self), Bubble(look, self)
        self.end_moment()
        self.bubble = Bubble(look, self)
        self.answer = Bubble(look, self)
        self.keep_unshown(self.word_list, self.hint, self.peek)
        self.ask.hide()
        self.price.hide()
        self.buzzer.setVisible(rules.interrupts)
        deck_panel.setVisible(rules.activity_deck)

    def focus_on(self, scene: Scene, racks: Sequence[RackModel]) -> None:
        self.spotlight.setGeometry(self.board.geometry())
        self.spotlight.show_scene(scene, racks)
        self.spotlight.show()
        for bubble in (self.answer, self.ribbon, self.aside):
            bubble.hide()

    def show_podium(self, podium: Podium) -> None:
        self.focus_on(Scene(podium.headline), ())
        self.podium.setGeometry(self.spotlight.rect().adjusted(0, self._look.px(125), 0, -self._look.px(14)))
        self.podium.show_finishers(podium.finishers)
        self.podium.show()

    def end_moment(self) -> None:
        self.spotlight.hide()
        self.podium.hide()

    def proclaim(self, scene: Scene) -> None:
        """Over the top edge of the racks, where it hides no card."""
        self.ribbon.say(say(scene.headline), "card", 17)
        self.ribbon.place(QPoint(self.board.geometry().center().x(), self.board.y()))
        self.ribbon.linger(_RIBBON_MS_A_LETTER * len(self.ribbon.text))

    def remark(self, player: int, line: Text) -> None:
        self.aside.say(say(line), "card", 17)
        top = self.board.racks[player][0].geometry().top() - self.aside.height() // 3
        self.aside.place(self.board.mapTo(self, QPoint(self.board.width() // 2, top)))
        self.aside.linger(_RIBBON_MS_A_LETTER * len(self.aside.text))

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        self.composed.emit(event.commitString())
