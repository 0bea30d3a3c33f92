"""A stay at a table on the network, as its host or a guest: the lobby, and then game after game."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut

from probe_desktop.game.view import Phase
from probe_desktop.lan.messages import Chat, Room, one_line
from probe_desktop.storage.records import Record
from probe_desktop.table.seat import Pause, Seat
from probe_desktop.ui.dialogs.sheet import Sheet
from probe_desktop.ui.lan.bar import RoomBar
from probe_desktop.ui.lan.chat import ChatModel, ChatPanel
from probe_desktop.ui.lan.lobby import LobbyScreen
from probe_desktop.ui.lan.seat_list import SeatList
from probe_desktop.ui.play.aftermath import Afterwards
from probe_desktop.ui.play.session import Session
from probe_desktop.ui.screens.screen import Nest
from probe_desktop.ui.shell import Shell
from probe_desktop.ui.speech import announce
from probe_desktop.ui.text import tr
from probe_desktop.ui.widgets.controls import Action, Label
from probe_desktop.ui.widgets.layout import Frame, centred, column, row


class RoomScreen(Nest):
    left = Signal()

    def __init__(self, shell: Shell, say: Callable[[str], None]) -> None:
        super().__init__()
        self.shell = shell
        self.room: Room | None = None
        self.chat = ChatModel(say, self)
        self.bar = RoomBar(shell.look, self._open_chat)
        self.lobby = LobbyScreen(shell.look, self.chat, self.actions_for, self.left.emit)
        self.session: Session | None = None
        self._seat: Seat | None = None
        self.page = self.lobby
        self._pages = column(shell.look, self.bar, (self.lobby, 1), gap=0)
        self.setLayout(self._pages)
        self.bar.hide()
        shortcut = QShortcut(QKeySequence("F4"), self, context=Qt.ShortcutContext.WidgetWithChildrenShortcut)
        shortcut.activated.connect(self._open_chat)

    @property
    def over(self) -> bool:
        shown = self.session.shown if self.session else None
        return shown is not None and shown.public.phase is Phase.OVER

    # For the host or the guest to fill in

    def actions_for(self, badge: int) -> list[Action]:
        return []

    def trouble(self) -> tuple[str, list[Action]] | None:
        """What holds the game up, and what can be done about it."""
        for badge, seat in enumerate(self.room.seats if self.room and not self.over else ()):
            if seat.away and not seat.stand_in:
                waiting = tr("Waiting for {name} to come back.", name=one_line(seat.name))
                return waiting if seat.name else tr(
                    "Waiting for someone to take the open seat."
                ), self.actions_for(badge)
        return None

    def between_games(self) -> list[Action]:
        return []

    def how_to_join(self) -> str:
        return ""

    # What happens at the table

    def show_room(self, room: Room) -> None:
        self.room = room
        if self.session and not room.playing:
            self._drop_session()
            self.bar.hide()
            self.lobby.show()
            self.lobby.take_focus()
        if self.page is self.lobby:
            self.lobby.show_room(room)
        if isinstance(sheet := self.shell.sheets.top, _ChatSheet):
            sheet.seats.show_room(room)
        self.refresh_bar()

    def hear(self, line: Chat) -> None:
        self.chat.hear(line)
        announce(self, self.chat.describe(line))
        self.refresh_bar()

    def play(
        self, seat: Seat, record: Callable[[], Record | None], rematch: Callable[[], None] | None
    ) -> None:
        self._drop_session()
        self.shell.sheets.close_all()
        self.lobby.hide()
        self._seat = seat
        self.page = self.session = Session(self.shell, seat, Afterwards(record, rematch))
        self.session.left.connect(self.left)
        self.session.settled.connect(self._follow_timer)
        self._pages.add((self.session, 1))
        self.bar.show()
        self.session.show()
        self.session.take_focus()
        self.session.begin()

    def refresh_bar(self) -> None:
        shown = self.session.shown if self.session else None
        if trouble := self.trouble():
            self.bar.tell(trouble[0], "accent", trouble[1])
        elif shown and shown.idle and (seat := self._seat):
            resume: list[Action] = [(tr("Play on"), lambda: seat.send(Pause(False)))]
            self.bar.tell(tr("Paused, because nobody has moved for three rounds."), "accent", resume)
        elif self.room:
            actions = self.between_games() if self.over else []
            news = self._standing_news(self.room)
            latest = [self.chat.describe(line) for line in self.chat.rows[-1:]]
            self.bar.tell(
                "  ·  ".join(news + latest) or one_line(self.room.name), "plain" if latest else "", actions
            )

    def _standing_news(self, room: Room) -> list[str]:
        news = [
            tr("The computer plays for {name}", name=one_line(seat.name))
            for seat in room.seats
            if seat.stand_in and seat.name
        ]
        return news + ([tr("You are watching")] if self._seat and not self._seat.players else [])

    def _drop_session(self) -> None:
        session, self.session, self.page = self.session, None, self.lobby
        if session:
            session.shut()
            self.shell.sheets.close_all()
            session.hide()
            session.deleteLater()

    def _follow_timer(self) -> None:
        if self.session and (shown := self.session.shown):
            stopped = shown.paused or (shown.floor and not shown.floor.held)
            self.bar.count_down(None if stopped else shown.seconds_left)
            self.refresh_bar()

    def _open_chat(self) -> None:
        if self.room and self.session:
            self.shell.sheets.open(_ChatSheet(self, self.room))


class _ChatSheet(Sheet):
    pauses_play = False

    def __init__(self, screen: RoomScreen, room: Room) -> None:
        look = screen.shell.look
        super().__init__(look, one_line(room.name))
        self.seats, chat = SeatList(look, screen.actions_for), ChatPanel(look, screen.chat)
        self.seats.show_room(room)
        self.first_focus = chat.field
        self.lay_out(
            Frame(look, row(look, (self.seats, 3), (chat, 2), gap=24), height=300),
            Label(screen.how_to_join(), "note", centre=True, wrap=True),
            centred(look, self.closing_button(tr("Back to the table"), role="primary")),
            width=1040,
        )
