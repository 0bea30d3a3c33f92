"""One game as its players live it: laying words, the table, the results."""

from functools import partial

from PySide6.QtCore import QEvent

from probe_desktop.game.moves import Lay
from probe_desktop.phrases import Text
from probe_desktop.story.juniors import PICK_A_WORD
from probe_desktop.story.prompts import addressed, behind_the_curtain, buzzing_at_the_curtain
from probe_desktop.story.refusals import why_refused
from probe_desktop.story.scenes import Scene
from probe_desktop.table.seat import (
    Notice,
    Play,
    Refused,
    Seat,
    Update,
)
from probe_desktop.ui.help.rules import RulesSheet
from probe_desktop.ui.kit.commands import Command, add_shortcuts
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.pages import Screen
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.laying.pictures import PictureScreen
from probe_desktop.ui.laying.screen import LayScreen
from probe_desktop.ui.play.abilities import Abilities
from probe_desktop.ui.play.choreography import Choreography
from probe_desktop.ui.play.controls import TableControls
from probe_desktop.ui.play.curtain import CurtainScreen
from probe_desktop.ui.play.game_screen import GameScreen
from probe_desktop.ui.play.hints import Hints
from probe_desktop.ui.play.people_sheets import PeekSheet
from probe_desktop.ui.play.state import CurtainPage, LayPage, Page, ResultsPage, TablePage, page_for
from probe_desktop.ui.play.strip import Strip
from probe_desktop.ui.play.table_screen import TableScreen
from probe_desktop.ui.results.post_game import PostGameActions
from probe_desktop.ui.words.table_list import TableListSheet


class PlayScreen(GameScreen):
    def __init__(
        self,
        context: AppContext,
        seat: Seat,
        abilities: Abilities,
        post_game: PostGameActions,
        strip: Strip | None = None,
    ) -> None:
        super().__init__(context, seat, abilities, post_game, strip)
        look, header = context.look, seat.header
        self._on_show: Page = TablePage()
        self._tip: Text = ""
        self._teaches = not context.saves.history.exists()
        hints = any(abilities.hints or header.rules.is_junior(player) for player in seat.players)
        self.table = TableScreen(look, self.models, shared=self.shared, hints=hints)
        self.direct(
            Choreography(context, self.table, self.models, seat.players, self.announcer, self.animations)
        )
        self.controls = TableControls(context, seat, self.table, self.models, self.animations, self.presenter)
        self._hints = Hints(
            context, seat, self.table.hint, self.controls, self.presenter, unlimited=abilities.hints
        )
        self.keep(self.table)
        self.show_page(self.table)
        self.presenter.changed.connect(self._show_state)
        self.table.pause.clicked.connect(self.open_pause)
        self.table.peek.clicked.connect(self._open_peek)
        self.table.rules.clicked.connect(lambda: context.sheets.open(RulesSheet(look)))
        self.table.word_list.clicked.connect(lambda: context.sheets.open(TableListSheet(look, header.table)))
        self.table.hint.clicked.connect(self._hint)
        commands = {
            Command.INTERRUPT: self.controls.buzz,
            Command.PEEK: self._open_peek,
            Command.CHAT: abilities.open_chat,
            Command.HINT: self.table.hint.click if hints else None,
            Command.READ_RACK: lambda: self.announcer.read_rack(self.controls.asking.target),
            Command.WORD_LIST: self.table.word_list.click if header.table.only_words else None,
        }
        add_shortcuts(self, commands)

    def intercept(self, event: QEvent) -> bool:
        return (self.controls if self.page is self.table else self.page).intercept(event)

    def receive(self, notice: Notice) -> None:
        if isinstance(notice, Refused):
            label = self.page.status if isinstance(self.page, LayScreen) else self.table.notice
            label.tell(why_refused(notice), "bad")
            announce(label, label.text())
        super().receive(notice)

    def _show_state(self) -> None:
        state = self.presenter.state
        assert state is not None
        if (page := page_for(state)) != self._on_show:
            self._on_show = page
            self.show_page(self._build(page, state.update))
        if isinstance(self.page, CurtainScreen):
            self.page.notice.tell(buzzing_at_the_curtain(state.update))
        if page != ResultsPage():  # there the clock is the room's
            self.strip.count_down(self.presenter.seconds_left)
        self.refresh_strip()
        if not state.animating:
            self.announcer.settled(state.update)
            self._teach(self.models.log.narrator.teacher.tip)

    def _teach(self, tip: Text) -> None:
        """Until a game has been finished at this computer."""
        if tip and tip != self._tip and self._teaches:
            self.table.proclaim(Scene(tip))
        self._tip = tip

    def _build(self, page: Page, update: Update) -> Screen:
        context, header, names = self.context, self.seat.header, self.models.names
        match page:
            case TablePage():
                return self.table
            case CurtainPage(player):
                purpose, lift = say(behind_the_curtain(update.public.demand)), self.presenter.set_curtain
                return CurtainScreen(
                    context, names[player], header.emblems[player], purpose, partial(lift, player)
                )
            case LayPage(player) if header.rules.is_junior(player):
                title = addressed(PICK_A_WORD, names[player], shared=len(self.seat.players) > 1)
                return PictureScreen(
                    context, header, player, title, self._lay, lambda: self.show_page(self._typing(page))
                )
            case LayPage():
                return self._typing(page)
            case ResultsPage():
                return self.results(update)

    def _typing(self, page: LayPage) -> LayScreen:
        task = tr("Hide your second word") if page.rack else tr("Hide your word")
        return LayScreen(
            self.context,
            self.seat.header,
            page.player,
            say(addressed(task, self.models.names[page.player], shared=len(self.seat.players) > 1)),
            self._lay,
            self.post_game.leave[1],
            coached=self.abilities.rate_words,
            allow_word=self.abilities.allow_word,
            ask_the_host=self.abilities.ask_the_host,
            note_draft=self.seat.send,
        )

    def _lay(self, move: Lay) -> None:
        assert self.shown is not None
        self.seat.send(Play(move, self.shown.public.number))

    def _hint(self) -> None:
        self.animations.finish()
        self._hints.ask()

    def _open_peek(self) -> None:
        if (state := self.presenter.state) and state.shared and self.page is self.table:
            self.context.sheets.open(PeekSheet(self.context.look, self.models, state.update.hands))
