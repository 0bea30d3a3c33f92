"""Sitting at someone else's table."""

from functools import partial

from probe_desktop.lan.addresses import Address, bound_address
from probe_desktop.lan.guest.client import GuestClient, Visit
from probe_desktop.lan.guest.remote_seat import RemoteSeat
from probe_desktop.lan.protocol.messages import React
from probe_desktop.phrases import one_line
from probe_desktop.pictures import REACTIONS
from probe_desktop.storage.tickets import Ticket
from probe_desktop.story.evening import EveningStory
from probe_desktop.story.race import RaceStory
from probe_desktop.story.seats import Onlooker
from probe_desktop.table.racing.view import RaceView
from probe_desktop.table.room import Room
from probe_desktop.table.seat import Message
from probe_desktop.ui.join.reasons import reason_for
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import ButtonSpec, Label
from probe_desktop.ui.kit.controls.layout import column, panel
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.lobby.room import RoomScreen
from probe_desktop.ui.play.abilities import Abilities
from probe_desktop.ui.play.strip import News
from probe_desktop.ui.race.racer import RacerScreen
from probe_desktop.ui.results.post_game import NextGame, PostGameActions


def returning_guest(context: AppContext, ticket: Ticket) -> GuestClient:
    addresses = [Address(*address) for address in ticket.addresses]
    visit = Visit(
        addresses,
        ticket.name,
        ticket.table,
        animates=True,
        bind=bound_address(),
        person=context.household.key_of(ticket.name),
        face=context.face_of(ticket.name),
    )
    return GuestClient(visit, context.data_folder, returning=True)


class VisitedRoom(RoomScreen):
    def __init__(self, context: AppContext, guest: GuestClient, leave: ButtonSpec) -> None:
        super().__init__(context, guest.say)
        self.guest, self._go_home, look = guest, leave[1], context.look
        self._leave: ButtonSpec = leave[0], self._stand_up
        self._farewell = ""
        chat = panel(look, column(look, Label(tr("Chat"), "heading"), (self.chat_panel, 1), margin=20))
        self.build_lobby(chat, (tr("Leave"), self._stand_up), None)
        guest.setParent(self)
        guest.changed.connect(self._follow_guest)
        guest.began.connect(self._sit_at)
        guest.chatted.connect(self.hear)
        guest.reacted.connect(self.show_reaction)
        guest.ended.connect(self._ended)
        self._follow_guest()

    def take_focus(self) -> None:
        if self.page is not self.lobby_screen or self.racing:
            self.page.take_focus()
        else:
            self.chat_panel.field.setFocus()

    def shut(self) -> None:
        super().shut()
        self.guest.close()

    def trouble(self) -> News | None:
        if self._farewell:
            return News(self._farewell, [self._leave], urgent=True)
        if not self.guest.connected:
            text = tr("The host is out of reach. You will be reconnected as soon as it is back.")
            return News(text, urgent=True)
        return super().trouble()

    def send(self, command: Message) -> None:
        self.guest.send(command)

    def next_game(self) -> NextGame:
        return super().next_game() if self.guest.connected else NextGame("", None)

    def _stand_up(self) -> None:
        self.guest.leave()
        self._go_home()

    def _follow_guest(self) -> None:
        if room := self.guest.room:
            self.show_room(Onlooker(room))
            if room.race and self.story and self.story.race:
                self._race(room, room.race, self.story, self.story.race)
        self.lobby_screen.title.setText(one_line(room.name) if room else tr("Connecting…"))
        self.lobby_screen.tell(say(self.story.watching or self.story.status) if self.story else "")
        self.refresh_news()

    def _race(self, room: Room, view: RaceView, story: EveningStory, told: RaceStory) -> None:
        if not isinstance(page := self.page, RacerScreen):
            self.context.sheets.close_all()
            self.show_page(
                page := RacerScreen(self.context, self.strip, self._ask_to_leave, room.language, self.send)
            )
        page.show_race(room, view, told)
        cheers = [(say(name), partial(self.send, React(emoji))) for emoji, name in REACTIONS.items()]
        actions = self.buttons([*story.in_the_menu, *filter(None, [story.onward])])
        page.offer(
            [(tr("Leave"), self._ask_to_leave)], actions or (cheers if view.you and view.you.has_it else [])
        )

    def _ask_to_leave(self) -> None:
        self.context.tell(tr("Leave the table?"), "", (tr("Leave"), self._stand_up))

    def _sit_at(self, seat: RemoteSeat) -> None:
        hints = seat.header.table.hints
        abilities = Abilities(
            pause=False,
            rate_words=hints,
            hints=hints,
            continue_later=lambda: bool(seat.players),
            end_early=bool(seat.players),
            ask_the_host=seat.began.more_words,
            open_seats=self.open_seats,
            open_chat=self.typist.field.setFocus,
        )
        post_game = PostGameActions(
            leave=self._leave,
            next_game=self.next_game,
            record=lambda: self.guest.record,
        )
        self.sit(seat, abilities, post_game)

    def _ended(self, code: str, reason: str) -> None:
        self._farewell = reason_for(code, reason)
        self.refresh_news()
        if not (self.guest.seat and self.guest.seat.over) and not (
            self.racing and self.guest.room and self.guest.room.over
        ):  # results stay on show
            self._leave[1]()
            self.context.tell(tr("You have left the table"), self._farewell)
