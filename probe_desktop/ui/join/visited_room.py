"""Sitting at someone else's table."""

from functools import partial

from probe_desktop.lan.addresses import Address, bound_address
from probe_desktop.lan.guest.guest import Guest, Visit
from probe_desktop.lan.guest.remote_seat import RemoteSeat
from probe_desktop.lan.protocol import features
from probe_desktop.lan.protocol.messages import Ready, Rest
from probe_desktop.phrases import one_line
from probe_desktop.storage.tickets import Ticket
from probe_desktop.ui.join.reasons import reason_for
from probe_desktop.ui.kit.context import AppContext
from probe_desktop.ui.kit.controls.basic import Action, Label
from probe_desktop.ui.kit.controls.layout import column, panel
from probe_desktop.ui.kit.text import say, tr
from probe_desktop.ui.lobby.next_game import next_game_name
from probe_desktop.ui.lobby.room import RoomScreen
from probe_desktop.ui.lobby.seats import SeatActions
from probe_desktop.ui.play.abilities import Abilities
from probe_desktop.ui.play.strip import News
from probe_desktop.ui.results.post_game import NextGame, PostGameActions


def returning_guest(context: AppContext, ticket: Ticket) -> Guest:
    addresses = [Address(*address) for address in ticket.addresses]
    visit = Visit(addresses, ticket.name, ticket.table, animates=True, bind=bound_address())
    return Guest(visit, context.data_folder, returning=True)


class _GuestSeatActions(SeatActions):
    """A guest may only take a break, and end it."""

    def __init__(self, guest: Guest) -> None:
        self._guest = guest

    def for_seat(self, badge: int) -> list[Action]:
        guest, room = self._guest, self._guest.room
        if not (room and badge == room.your_seat and features.REST in guest.hosts_features):
            return []
        if any(seat.stand_in for seat in room.seats[badge : badge + 1]):
            return [(tr("Take my seat back"), partial(guest.send, Rest(False)))]
        return [(tr("Let the computer play"), partial(guest.send, Rest(True)))] if room.playing else []

    def for_the_strip(self) -> list[Action]:
        room, seat = self._guest.room, self._guest.seat
        return (
            self.for_seat(room.your_seat)
            if room and room.your_seat is not None and seat and not seat.players
            else []
        )


class VisitedRoom(RoomScreen):
    def __init__(self, context: AppContext, guest: Guest, leave: Action) -> None:
        super().__init__(context, guest.say)
        self.guest, self._leave, look = guest, leave, context.look
        self._farewell = ""
        chat = panel(look, column(look, Label(tr("Chat"), "heading"), (self.chat_panel, 1), margin=20))
        self.build_lobby(chat, (tr("Leave"), leave[1]), _GuestSeatActions(guest), None)
        guest.setParent(self)
        guest.changed.connect(self._follow_guest)
        guest.began.connect(self._sit_at)
        guest.chatted.connect(self.hear)
        guest.ended.connect(self._ended)
        self._follow_guest()

    def take_focus(self) -> None:
        if self.play:
            self.play.take_focus()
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
        waiting = super().trouble()
        return News(self.why_watching(), urgent=True) if waiting and self.guest.why_seatless else waiting

    def why_watching(self) -> str:
        if reason := self.guest.why_seatless:
            return say(reason)
        return super().why_watching() if self.room and self.room.your_seat is None else ""

    def _follow_guest(self) -> None:
        room, trouble = self.guest.room, self.trouble()
        self.lobby_screen.title.setText(one_line(room.name) if room else tr("Connecting…"))
        self.lobby_screen.tell(trouble.text if trouble else tr("The host will start the game."))
        if room:
            self.show_room(room)
        self.refresh_news()

    def _sit_at(self, seat: RemoteSeat) -> None:
        hints = seat.header.table.hints
        abilities = Abilities(
            pause=False,
            rate_words=hints,
            hints=hints,
            continue_later=lambda: bool(seat.players),
            end_early=bool(seat.players) and features.END in self.guest.hosts_features,
            others_must_agree=self._others_play,
            open_seats=self.open_seats,
            open_chat=self.typist.field.setFocus,
        )
        post_game = PostGameActions(
            leave=self._leave,
            next_game=partial(self._offer_next_game, seat),
            record=lambda: self.guest.record,
        )
        self.sit(seat, abilities, post_game)

    def _others_play(self) -> bool:
        room = self.room
        others = [seat for badge, seat in enumerate(room.seats) if badge != room.your_seat] if room else []
        return any(seat.kind != "computer" and seat.name and not seat.stand_in for seat in others)

    def _offer_next_game(self, seat: RemoteSeat) -> NextGame:
        room, match = self.room, seat.header.match
        own = room.seats[room.your_seat : room.your_seat + 1] if room and room.your_seat is not None else ()
        if not (own and self.guest.connected and own[0].ready is False):
            return NextGame(tr("You are ready") if own and own[0].ready else tr("Up to the host"), None)
        name = next_game_name(seat.header, goes_on=bool(match and match.goes_on), asking=True)
        return NextGame(name, partial(self.guest.send, Ready(True)))

    def _ended(self, code: str, reason: str) -> None:
        self._farewell = reason_for(code, reason)
        self.refresh_news()
        if not (self.guest.seat and self.guest.seat.over):  # results stay on show
            self._leave[1]()
            self.context.tell(tr("You have left the table"), self._farewell)
