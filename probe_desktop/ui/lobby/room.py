"""A stay at a table, one's own or someone else's: its lobby, and then game after game."""

from collections.abc import Callable, Iterable

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from probe_desktop.lan.protocol.messages import Chat, React, Unsay
from probe_desktop.phrases import one_line
from probe_desktop.story.actions import Action
from probe_desktop.story.door import door_keeping, offer_of_a_seat
from probe_desktop.story.evening import EveningStory, evening_story
from probe_desktop.story.results import round_name
from probe_desktop.story.seats import Onlooker, SeatLine, own_break
from probe_desktop.table.commands import SetFace
from probe_desktop.table.seat import Message, Seat
from probe_desktop.ui.board.reactions import float_reaction
from probe_desktop.ui.kit.actions import button_for
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Button, ButtonSpec
from probe_desktop.ui.kit.controls.layout import Frame, row
from probe_desktop.ui.kit.pages import PageHost
from probe_desktop.ui.kit.speech import announce
from probe_desktop.ui.kit.text import listed, say, tr
from probe_desktop.ui.lobby.chat import ChatBeside, ChatField, ChatModel, ChatPanel, Typist
from probe_desktop.ui.lobby.person_sheet import PersonSheet
from probe_desktop.ui.lobby.screen import HostActions, LobbyScreen
from probe_desktop.ui.lobby.seats import SeatsModel, SeatsSheet
from probe_desktop.ui.play.abilities import Abilities
from probe_desktop.ui.play.game_screen import GameScreen
from probe_desktop.ui.play.screen import PlayScreen
from probe_desktop.ui.play.strip import News, Strip
from probe_desktop.ui.results.post_game import NextGame, PostGameActions
from probe_desktop.ui.stage.screen import StageScreen


class RoomScreen(PageHost):
    """A subclass calls `build_lobby`, and then tells it what happens at the table."""

    def __init__(self, context: AppContext, chat: Callable[[str], None]) -> None:
        look = context.look
        strip = Strip(look)
        super().__init__(look, context.sheets, strip)
        self.context, self.strip = context, strip
        self.onlooker: Onlooker | None = None
        self.story: EveningStory | None = None
        self.seats = SeatsModel(lambda line: self.buttons(line.actions), self.send, self)
        self.chat = ChatModel(chat, self)
        self.chat_panel = ChatPanel(look, self.chat)
        self.typist = Typist(ChatField(self.chat, tr("Chat · F4")), self.take_focus)
        self.typist.field.setProperty("small", True)
        self._seats_button = Button(tr("Seats"), self.open_seats, "small")
        self._network_tools = Frame(
            look, row(look, (self.typist.field, 1), self._seats_button, gap=6), width=400
        )
        self._networked = False
        strip.additions.add(self._network_tools)
        strip.hide()

    @property
    def play(self) -> GameScreen | None:
        return self.page if isinstance(self.page, GameScreen) else None

    def build_lobby(self, side: QWidget, leave: ButtonSpec, host: HostActions | None) -> None:
        self._seats_button.retitle(tr("Seats and QR code") if host else tr("Seats"))
        self.lobby_screen = LobbyScreen(self.context, self.seats, self.open_person, side, leave, host)
        self.keep(self.lobby_screen)
        self.show_page(self.lobby_screen)

    def intercept(self, event: QEvent) -> bool:
        return not (isinstance(self.play, PlayScreen) and self.typist.takes(event)) and super().intercept(
            event
        )

    def go_back(self) -> None:
        if not self.typist.give_up():
            super().go_back()

    # For a subclass to fill in

    def send(self, command: Message) -> None:
        raise NotImplementedError

    def how_to_join(self) -> QWidget | None:
        return None

    def trouble(self) -> News | None:
        """What holds the game up, and what can be done about it."""
        if self.story and (bulletin := self.story.bulletin):
            return News(
                say(self.story.watching or bulletin.text), self.buttons(bulletin.actions), urgent=True
            )
        return None

    # What happens at the table

    def next_game(self) -> NextGame:
        onward, others = (self.story.onward, self.story.others) if self.story else (None, ())
        text, press = button_for(self.context, onward or Action(""), self.send)
        usable = onward and (onward.command or onward.answers)
        return NextGame(text, press if usable else None, self.buttons(others))

    def show_room(self, onlooker: Onlooker) -> None:
        room, self.onlooker, self.story = onlooker.room, onlooker, evening_story(onlooker)
        self.seats.update_to(list(self.story.seats))
        if not (room.race and room.playing):
            self.lobby_screen.show_story(self.story, room)
        self.chat_panel.field.setEnabled(room.chat)
        self.typist.field.setVisible(room.chat)
        if room.over or room.race:
            self.strip.count_down(room.starts_in)
        if self.page is not self.lobby_screen and not (room.playing or (room.opening and onlooker.hosting)):
            self.context.sheets.close_all()
            self.show_page(self.lobby_screen)
            _carry_draft(self.typist.field, self.chat_panel.field)
        self.refresh_news()

    @property
    def racing(self) -> bool:
        return bool(self.onlooker and self.onlooker.room.race)

    def hear(self, said: Chat | Unsay) -> None:
        if isinstance(said, Unsay):
            self.chat.take_away(said.ids)
        else:
            self.chat.hear(said)
            announce(self, self.chat.describe(said))
        self.refresh_news()

    def sit(self, seat: Seat, abilities: Abilities, post_game: PostGameActions) -> None:
        self.context.sheets.close_all()
        self._networked = abilities.open_chat is not None
        play = (PlayScreen if seat.players else StageScreen)(
            self.context, seat, abilities, post_game, self.strip
        )
        if isinstance(play, PlayScreen):
            play.table.beside.add(ChatBeside(self.context.look, self.chat))
        play.presenter.changed.connect(self.refresh_news)
        self.show_page(play)
        self.refresh_news()
        play.begin()
        _carry_draft(self.chat_panel.field, self.typist.field)

    def refresh_news(self) -> None:
        play, onlooker = self.play, self.onlooker
        seated = isinstance(play, PlayScreen)
        offers = [*offer_of_a_seat(onlooker), *([] if seated else own_break(onlooker))] if onlooker else []
        if play and self.story and onlooker:
            said = [self.chat.describe(line) for line in self.chat.rows[-1:] if seated]
            this_round = "" if onlooker.room.over else round_name(play.models.header.match)
            text = listed(this_round, self.story.status, self.story.watching, *said)
            play.show_news(self.trouble() or News(text, self.buttons(offers)))
        elif not play:
            self.strip.tell(
                self.trouble() or News(tr("You are watching.") * bool(offers), self.buttons(offers))
            )
        if seated and not self.context.sheets.top:
            self.typist.hold_on()
        self._network_tools.setVisible(self._networked and seated)
        self.strip.clock.setVisible(seated)
        has_tools = self._networked or (play and play.models.header.table.turn_seconds)
        self.strip.setVisible(
            bool((seated and (has_tools or self.strip.message.text())) or self.strip.is_pressing)
        )

    def show_reaction(self, reaction: React) -> None:
        float_reaction(self.context, self, reaction.emoji, reaction.face)

    def open_person(self, line: SeatLine) -> None:
        if line.own or line.actions or line.junior is not None:
            self.context.sheets.open(PersonSheet(self.context, line, self.seats, self.choose_face))

    def choose_face(self, line: SeatLine, face: str) -> None:
        self.send(SetFace(face, line.badge))
        self.context.settings.values.faces[self.context.household.id_of(say(line.name))] = face
        self.context.settings.save()

    def open_seats(self) -> None:
        title = one_line(self.onlooker.room.name) if self.onlooker and self._networked else tr("Seats")
        self.context.sheets.open(SeatsSheet(self.context.look, title, self.seats, self.how_to_join()))

    def keep_the_door(self) -> None:
        if self.onlooker:
            button_for(self.context, door_keeping(self.onlooker.room), self.send)[1]()

    def buttons(self, actions: Iterable[Action]) -> list[ButtonSpec]:
        return [button_for(self.context, action, self.send) for action in actions]


def _carry_draft(old: ChatField, new: ChatField) -> None:
    if old.text():
        new.setText(old.text())
        new.setFocus()
        old.clear()
