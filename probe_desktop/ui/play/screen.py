"""One game as a screen lives it: laying words, the table, the results."""

from functools import partial
from typing import cast

from PySide6.QtCore import QEvent

from probe_desktop.game.moves import Lay
from probe_desktop.story.actions import Action
from probe_desktop.story.ending import bulletin_in, offer_to_end
from probe_desktop.story.prompts import addressed, behind_the_curtain, buzzing_at_the_curtain
from probe_desktop.story.refusals import why_refused
from probe_desktop.table.seat import (
    Choosing,
    Notice,
    Pause,
    Play,
    Refused,
    Request,
    SaveFailed,
    Seat,
    Update,
)
from probe_desktop.ui.board.animation import AnimationQueue
from probe_desktop.ui.board.announcer import Announcer
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.help.rules import RulesSheet
from probe_desktop.ui.kit.actions import button_for
from probe_desktop.ui.kit.commands import Command, add_shortcuts
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import ButtonSpec
from probe_desktop.ui.kit.pages import PageHost, Screen
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.laying.screen import LayScreen
from probe_desktop.ui.play.abilities import Abilities
from probe_desktop.ui.play.choreography import Choreography
from probe_desktop.ui.play.controls import TableControls
from probe_desktop.ui.play.curtain import CurtainScreen
from probe_desktop.ui.play.hints import Hints
from probe_desktop.ui.play.pause_sheet import PauseSheet
from probe_desktop.ui.play.people_sheets import PeekSheet
from probe_desktop.ui.play.presenter import Presenter
from probe_desktop.ui.play.state import CurtainPage, LayPage, Page, ResultsPage, TablePage, page_for
from probe_desktop.ui.play.strip import News, Strip
from probe_desktop.ui.play.table_screen import TableScreen
from probe_desktop.ui.results.post_game import PostGameActions, PostGameScreen
from probe_desktop.ui.results.screen import ResultsScreen
from probe_desktop.ui.words.table_list import TableListSheet


class PlayScreen(PageHost):
    """Call `begin` once it is on show. The `strip` is its room's, and outlasts it."""

    def __init__(
        self,
        context: AppContext,
        seat: Seat,
        abilities: Abilities,
        post_game: PostGameActions,
        strip: Strip | None = None,
    ) -> None:
        look, header, shared = context.look, seat.header, abilities.shared or len(seat.players) > 1
        super().__init__(look, context.sheets)
        self._context, self._seat, self._abilities, self._post_game = context, seat, abilities, post_game
        self._leave = post_game.leave[1]
        self._on_show: Page = TablePage()
        self._news = News()
        self._in_a_menu = False
        self.strip = strip or Strip(look)
        self.keep_unshown(self.strip)
        self.models = TableModels(header, self)
        hints = any(abilities.hints or header.rules.is_junior(player) for player in seat.players)
        self.table = TableScreen(look, self.models, seated=bool(seat.players), shared=shared, hints=hints)
        self.strip.clock.setVisible(bool(seat.players))  # a room reads the time from the banner
        self.strip.ticked.connect(self.table.banner.show_time)
        self.animations = AnimationQueue(context.settings, context.pace, self)
        self._announcer = Announcer(context, self.table, self.models, seat.players)
        self.choreography = Choreography(
            look, self.table, self.models, seat.players, self._announcer, self.animations
        )
        self.presenter = Presenter(
            seat, context.runtime, self.models, self.animations, self.choreography, shared=shared
        )
        self.controls = TableControls(context, seat, self.table, self.models, self.animations, self.presenter)
        self._hints = Hints(
            context, seat, self.table.hint, self.controls, self.presenter, unlimited=abilities.hints
        )

        self.keep(self.table)
        self.show_page(self.table)
        self.presenter.changed.connect(self._show_state)
        self.table.pause.clicked.connect(self._open_pause)
        self.table.peek.clicked.connect(self._open_peek)
        self.table.rules.clicked.connect(lambda: context.sheets.open(RulesSheet(look)))
        self.table.word_list.clicked.connect(lambda: context.sheets.open(TableListSheet(look, header.table)))
        self.table.hint.clicked.connect(self._hint)
        commands = {
            Command.INTERRUPT: self.controls.buzz,
            Command.PEEK: self._open_peek,
            Command.CHAT: abilities.open_chat,
            Command.HINT: self.table.hint.click if hints else None,
            Command.READ_SCORES: self._announcer.read_scores,
            Command.READ_RACK: lambda: self._announcer.read_rack(self.controls.asking.target),
            Command.WORD_LIST: self.table.word_list.click if header.table.only_words else None,
            Command.PAUSE: self._open_pause,
        }
        add_shortcuts(self, commands)
        context.sheets.changed.connect(self._follow_sheets)

    @property
    def shown(self) -> Update | None:
        return self.presenter.state.update if self.presenter.state else None

    def begin(self) -> None:
        if self._context.settings.values.volume:
            self._context.speaker.load()  # now, and not in the middle of the first animation
        self._seat.listen(self._receive)

    def show_news(self, news: News) -> None:
        self._news = news
        self._refresh_strip()
        if isinstance(self.page, PostGameScreen):
            self.page.refresh()

    def intercept(self, event: QEvent) -> bool:
        return (self.controls if self.page is self.table else self.page).intercept(event)

    def go_back(self) -> None:
        if self._on_show == ResultsPage():
            self.page.go_back()
        else:
            self._open_pause()

    def shut(self) -> None:
        self._context.sheets.changed.disconnect(self._follow_sheets)
        self.animations.abandon()
        self.strip.count_down(None)
        super().shut()
        self._seat.leave()

    # From the table

    def _receive(self, notice: Notice) -> None:
        match notice:
            case Update():
                self.presenter.queue(notice)
            case Refused():
                label = self.page.status if isinstance(self.page, LayScreen) else self.table.notice
                label.tell(why_refused(notice), "bad")
                announce(label, label.text())
            case SaveFailed(reason=reason):
                text = tr(
                    "{reason}. You can play on, and saving is tried again every few seconds.",
                    reason=say(reason),
                )
                self._context.tell(tr("This game is not being saved"), text)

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
        self._refresh_strip()
        if not state.animating:
            self._announcer.settled(state.update)

    def _refresh_strip(self) -> None:
        bulletin = self.shown and bulletin_in(self.shown, self._seat.header)
        if bulletin and not (self._news.urgent and self.shown and not self.shown.proposal):
            actions = bulletin.actions if self._abilities.pause or self._seat.players else ()
            self.strip.tell(News(say(bulletin.text), list(map(self._button_for, actions)), urgent=True))
        else:
            self.strip.tell(self._news)

    def _button_for(self, action: Action) -> ButtonSpec:
        return button_for(self._context, action, lambda request: self._seat.send(cast(Request, request)))

    def _build(self, page: Page, update: Update) -> Screen:
        context, header, names = self._context, self._seat.header, self.models.names
        match page:
            case TablePage():
                return self.table
            case CurtainPage(player):
                purpose, lift = say(behind_the_curtain(update.public.demand)), self.presenter.set_curtain
                return CurtainScreen(
                    context, names[player], header.badges[player], purpose, partial(lift, player)
                )
            case LayPage(player, rack):
                task = tr("Hide your second word") if rack else tr("Hide your word")
                title = say(addressed(task, names[player], shared=len(self._seat.players) > 1))
                return LayScreen(
                    context,
                    header,
                    player,
                    title,
                    self._lay,
                    self._leave,
                    coached=self._abilities.rate_words,
                    allow_word=self._abilities.allow_word,
                    ask_the_host=self._abilities.ask_the_host,
                    note_draft=self._seat.send,
                )
            case ResultsPage():
                history, mine = self.presenter.history, self._seat.players
                results = ResultsScreen(context, header, update.public, history, mine)
                return PostGameScreen(context, results, self._post_game)

    # To the table

    def _lay(self, move: Lay) -> None:
        assert self.shown is not None
        self._seat.send(Play(move, self.shown.public.number))

    def _hint(self) -> None:
        self.animations.finish()
        self._hints.ask()

    def _follow_sheets(self) -> None:
        in_a_menu = any(sheet.pauses_play for sheet in self._context.sheets.open_sheets)
        if in_a_menu != self._in_a_menu:
            self._in_a_menu = in_a_menu
            if self._abilities.pause:
                self._seat.send(Pause(in_a_menu))
            self.animations.finish()
            self.presenter.set_curtain(None)  # anyone may come back to a paused screen

    def _open_pause(self) -> None:
        if self.shown and self._on_show != ResultsPage():
            by_hand = self.shown.chooses_by_hand if self._seat.players else None
            end = offer_to_end(self.shown, self._seat.header) if self._abilities.end_early else None
            sheet = PauseSheet(
                self._context,
                self._abilities,
                by_hand,
                lambda on: self._seat.send(Choosing(on)),
                self._button_for(end) if end else None,
                self._leave,
            )
            self._context.sheets.open(sheet)

    def _open_peek(self) -> None:
        if (state := self.presenter.state) and state.shared and self.page is self.table:
            self._context.sheets.open(PeekSheet(self._context.look, self.models, state.update.hands))
