"""What any screen of a game has, a table or a stage: its seat, its models, its pause menu and its strip."""

from typing import cast

from probe_desktop.story.actions import Action
from probe_desktop.story.ending import bulletin_in, offer_to_end
from probe_desktop.table.seat import (
    Choosing,
    Notice,
    Pause,
    Request,
    SaveFailed,
    Seat,
    Update,
)
from probe_desktop.ui.board.animation import AnimationQueue
from probe_desktop.ui.board.announcer import Announcer
from probe_desktop.ui.board.models import TableModels
from probe_desktop.ui.kit.actions import button_for
from probe_desktop.ui.kit.commands import Command, add_shortcuts
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import ButtonSpec
from probe_desktop.ui.kit.pages import PageHost
from probe_desktop.ui.kit.text import say
from probe_desktop.ui.play.abilities import Abilities
from probe_desktop.ui.play.pause_sheet import PauseSheet
from probe_desktop.ui.play.presenter import Direction, Presenter
from probe_desktop.ui.play.strip import News, Strip
from probe_desktop.ui.results.post_game import PostGameActions, PostGameScreen
from probe_desktop.ui.results.screen import ResultsScreen


class GameScreen(PageHost):
    """A subclass calls `direct`. Call `begin` once it is on show. Its room's `strip` outlasts it."""

    def __init__(
        self,
        context: AppContext,
        seat: Seat,
        abilities: Abilities,
        post_game: PostGameActions,
        strip: Strip | None,
    ) -> None:
        super().__init__(context.look, context.sheets)
        self.context, self.seat, self.abilities, self.post_game = context, seat, abilities, post_game
        self.shared = abilities.shared or len(seat.players) > 1
        self.news = News()
        self._in_a_menu = False
        self.strip = strip or Strip(context.look)
        self.keep_unshown(self.strip)
        self.models = TableModels(seat.header, self)
        self.animations = AnimationQueue(context.settings, context.pace, self)
        self.announcer = Announcer(context, self, self.models, seat.players)
        add_shortcuts(self, {Command.READ_SCORES: self.announcer.read_scores, Command.PAUSE: self.open_pause})
        context.sheets.changed.connect(self._follow_sheets)

    def direct(self, choreography: Direction) -> None:
        self.choreography = choreography
        self.presenter = Presenter(
            self.seat, self.context.runtime, self.models, self.animations, choreography, shared=self.shared
        )

    @property
    def shown(self) -> Update | None:
        return self.presenter.state.update if self.presenter.state else None

    def begin(self) -> None:
        if self.context.settings.values.volume:
            self.context.speaker.load()  # now, and not in the middle of the first animation
        if self.context.settings.values.voice:
            self.context.voice.start()
        self.seat.listen(self.receive)

    def show_news(self, news: News) -> None:
        self.news = news
        self.refresh_strip()
        if isinstance(self.page, PostGameScreen):
            self.page.refresh()

    def go_back(self) -> None:
        if isinstance(self.page, PostGameScreen):
            self.page.go_back()
        else:
            self.open_pause()

    def shut(self) -> None:
        self.context.sheets.changed.disconnect(self._follow_sheets)
        self.animations.abandon()
        self.strip.count_down(None)
        super().shut()
        self.seat.leave()

    def receive(self, notice: Notice) -> None:
        if isinstance(notice, Update):
            self.presenter.queue(notice)
        elif isinstance(notice, SaveFailed):
            self.context.tell_not_saved(notice.reason)

    def refresh_strip(self) -> None:
        bulletin = self.shown and bulletin_in(self.shown, self.seat.header)
        if bulletin and not (self.news.urgent and self.shown and not self.shown.proposal):
            actions = bulletin.actions if self.abilities.pause or self.seat.players else ()
            self.strip.tell(News(say(bulletin.text), list(map(self._button_for, actions)), urgent=True))
        else:
            self.strip.tell(self.news)

    def results(self, update: Update) -> PostGameScreen:
        results = ResultsScreen(
            self.context, self.seat.header, update.public, self.presenter.history, self.seat.players
        )
        return PostGameScreen(self.context, results, self.post_game)

    def open_pause(self) -> None:
        if self.shown and not isinstance(self.page, PostGameScreen):
            by_hand = self.shown.chooses_by_hand if self.seat.players else None
            end = offer_to_end(self.shown, self.seat.header) if self.abilities.end_early else None
            sheet = PauseSheet(
                self.context,
                self.abilities,
                self.seat.header.language,
                by_hand,
                lambda on: self.seat.send(Choosing(on)),
                self._button_for(end) if end else None,
                self.post_game.leave[1],
            )
            self.context.sheets.open(sheet)

    def _button_for(self, action: Action) -> ButtonSpec:
        return button_for(self.context, action, lambda request: self.seat.send(cast(Request, request)))

    def _follow_sheets(self) -> None:
        in_a_menu = any(sheet.pauses_play for sheet in self.context.sheets.open_sheets)
        if in_a_menu != self._in_a_menu:
            self._in_a_menu = in_a_menu
            if self.abilities.pause:
                self.seat.send(Pause(in_a_menu))
            self.animations.finish()
            self.presenter.set_curtain(None)  # anyone may come back to a paused screen
