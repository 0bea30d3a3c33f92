"""A stay at a table, one's own or someone else's: its lobby, and then game after game."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from probe_desktop.lan.protocol.messages import Chat, Room
from probe_desktop.phrases import one_line
from probe_desktop.table.seat import Seat
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Action
from probe_desktop.ui.kit.controls.layout import STRETCH, Frame, centred, column, row
from probe_desktop.ui.kit.controls.scroller import Scroller
from probe_desktop.ui.kit.pages import PageHost
from probe_desktop.ui.kit.sheets.sheet import Sheet
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import listed, tr
from probe_desktop.ui.lobby.chat import ChatModel, ChatPanel
from probe_desktop.ui.lobby.screen import HostActions, LobbyScreen
from probe_desktop.ui.lobby.seats import SeatsModel, SeatsView
from probe_desktop.ui.play.abilities import Abilities
from probe_desktop.ui.play.screen import PlayScreen
from probe_desktop.ui.play.strip import News
from probe_desktop.ui.results.post_game import PostGameActions


class RoomScreen(PageHost):
    """A subclass calls `build_lobby`, and then tells it what happens at the table."""

    def __init__(self, context: AppContext, say: Callable[[str], None]) -> None:
        super().__init__(context.look, context.sheets)
        self.context = context
        self.room: Room | None = None
        self.seats = SeatsModel([], self)
        self.chat = ChatModel(say, self)
        self.chat_panel = ChatPanel(context.look, self.chat)
        self._watching = False

    @property
    def play(self) -> PlayScreen | None:
        return self.page if isinstance(self.page, PlayScreen) else None

    def build_lobby(self, side: QWidget, leave: Action, host: HostActions | None) -> None:
        self.hosting = host is not None
        self.lobby_screen = LobbyScreen(self.context.look, self.seats, side, leave, host)
        self.keep(self.lobby_screen)
        self.show_page(self.lobby_screen)

    # For a subclass to fill in

    def actions_for(self, badge: int) -> list[Action]:
        return []

    def actions_for_spectator(self, name: str) -> list[Action]:
        return []

    def why_watching(self) -> str:
        return tr("You are watching")

    def how_to_join(self) -> QWidget | None:
        return None

    def trouble(self) -> News | None:
        """What holds the game up, and what can be done about it."""
        shown = self.play.shown if self.play else None
        if self.play and self.room and shown and shown.away and not shown.public.winners:
            badge = self.play.models.header.badges[shown.away[0]]
            name = "".join(one_line(seat.name) for seat in self.room.seats[badge : badge + 1])
            awaited = tr("Waiting for {name} to come back.", name=name)
            text = awaited if name else tr("Waiting for someone to take the open seat.")
            return News(text, self.actions_for(badge), urgent=True)
        return None

    # What happens at the table

    def show_room(self, room: Room) -> None:
        self.room = room
        self.seats.show_room(room, self)
        self.lobby_screen.show_room(room)
        if self.play and not room.playing:
            self.context.sheets.close_all()
            self.show_page(self.lobby_screen)
        self.refresh_news()

    def hear(self, line: Chat) -> None:
        self.chat.hear(line)
        announce(self, self.chat.describe(line))
        self.refresh_news()

    def sit(self, seat: Seat, abilities: Abilities, post_game: PostGameActions) -> None:
        self.context.sheets.close_all()
        self._watching = not seat.players
        play = PlayScreen(self.context, seat, abilities, post_game)
        play.presenter.changed.connect(self.refresh_news)
        self.show_page(play)
        play.begin()

    def refresh_news(self) -> None:
        if self.play:
            self.play.show_news(self.trouble() or News(self._calm_news()))

    def open_chat(self) -> None:
        if self.room:
            self.context.sheets.open(_ChatSheet(self, one_line(self.room.name)))

    def _calm_news(self) -> str:
        stand_ins = [seat for seat in (self.room.seats if self.room else ()) if seat.stand_in and seat.name]
        return listed(
            *(tr("The computer plays for {name}", name=one_line(seat.name)) for seat in stand_ins),
            self.why_watching() if self._watching else "",
            *map(self.chat.describe, self.chat.rows[-1:]),
        )


class _ChatSheet(Sheet):
    pauses_play = False

    def __init__(self, screen: RoomScreen, title: str) -> None:
        look = screen.context.look
        super().__init__(look, title)
        seats = Scroller(column(look, SeatsView(look, screen.seats), STRETCH))
        chat = ChatPanel(look, screen.chat)
        self.first_focus = chat.field
        invitation = (
            [Frame(look, column(look, code, STRETCH), width=290)] if (code := screen.how_to_join()) else []
        )
        self.lay_out(
            Frame(look, row(look, *invitation, (seats, 3), (chat, 2), gap=24), height=420),
            centred(look, self.closing_button(tr("Back to the table"), role="primary")),
            width=1112,
        )
