"""One game for a room to watch, from the first word to the podium. It never waits for a mouse."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent

from probe_desktop.game.view import Phase
from probe_desktop.story import scenes
from probe_desktop.story.narrator import tip_in
from probe_desktop.story.situation import situation_in
from probe_desktop.table.seat import Seat, Update
from probe_desktop.ui.kit.commands import Command, add_shortcuts
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button
from probe_desktop.ui.kit.controls.layout import STRETCH
from probe_desktop.ui.kit.text import tr
from probe_desktop.ui.play.abilities import Abilities
from probe_desktop.ui.play.game_screen import GameScreen
from probe_desktop.ui.play.strip import News, Strip
from probe_desktop.ui.results.post_game import PostGameActions
from probe_desktop.ui.stage.direction import StageDirection
from probe_desktop.ui.stage.view import GameStage


class StageScreen(GameScreen):
    def __init__(
        self,
        context: AppContext,
        seat: Seat,
        abilities: Abilities,
        post_game: PostGameActions,
        strip: Strip | None = None,
    ) -> None:
        super().__init__(context, seat, abilities, post_game, strip)
        self.stage = stage = GameStage(context, self.models, self.open_pause)
        self.direct(StageDirection(context, stage, self.models, self.announcer, self.animations))
        self._next = Button("", self._go_on, "quiet")
        stage.footer.add(
            Button(*post_game.leave, "quiet"),
            Button(tr("Results"), self._open_results, "quiet"),
            STRETCH,
            self._next,
        )
        self.keep(stage)
        self.show_page(stage)
        self.strip.ticked.connect(stage.spotlight.show_time)
        self.presenter.changed.connect(self._show_state)
        stage.rested.connect(self._show_state)
        add_shortcuts(self, {Command.READ_RACK: lambda: self.announcer.read_rack(None)})

    def intercept(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Space and self.animations.busy:
            self.animations.finish()
            return True
        return super().intercept(event)

    def show_news(self, news: News) -> None:
        super().show_news(news)
        if (update := self.presenter.settled) and update.public.phase is Phase.OVER:
            self._show_the_end(update)

    def _show_state(self) -> None:
        self.refresh_strip()
        if (update := self.presenter.settled) is None:
            self.strip.count_down(None)
            return
        public, stage, header = update.public, self.stage, self.seat.header
        self.announcer.settled(update)
        if public.phase is Phase.OVER:
            self._show_the_end(update)
            return
        self.strip.count_down(self.presenter.seconds_left)
        interrupted = update.paused or (update.floor and not update.floor.held)
        if stage.lingering.isActive() and not interrupted:
            return
        if (
            public.demand
            and public.demand.scorer is not None
            and public.demand.card
            and stage.spotlight.views
            and not interrupted
        ):
            stage.spotlight.retell(stage.spotlight.scene._replace(note=situation_in(update, header).headline))
            stage.light(None)
        else:
            stage.focus_on(
                scenes.between_questions(update, header, tip_in(public, self.models.log.narrator)), ()
            )

    def _show_the_end(self, update: Update) -> None:
        header, offer = self.seat.header, self.post_game.next_game()
        podium = scenes.podium_of_the_match(header, update.public) or scenes.podium_of(header, update.public)
        if self.stage.podium.isHidden():
            self.stage.show_podium(podium)
        self.stage.spotlight.retell(
            scenes.Scene(podium.headline, note="" if self.news.urgent else self.news.text)
        )
        self._next.retitle(offer.text)
        self._next.setVisible(offer.action is not None)
        self.stage.celebrate()

    def _go_on(self) -> None:
        if action := self.post_game.next_game().action:
            action()

    def _open_results(self) -> None:
        if self.shown:
            self.show_page(self.results(self.shown))
