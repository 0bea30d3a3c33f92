"""Opens a lobby to the network: it admits guests, tells them of every change, and passes on the chat."""

import logging
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from probe_desktop.lan.addresses import Address, own_addresses
from probe_desktop.lan.discovery import Advertiser, Listing
from probe_desktop.lan.host.advice.adviser import Workers
from probe_desktop.lan.host.awake import KeepAwake
from probe_desktop.lan.host.chat_log import ChatLog
from probe_desktop.lan.host.connection import GuestConnection
from probe_desktop.lan.host.host_file import HostFile, hash_of, remove_host_file
from probe_desktop.lan.host.member import Member
from probe_desktop.lan.host.server import TableServer
from probe_desktop.lan.protocol import features
from probe_desktop.lan.protocol.limits import DEFAULT_PORT, PROTOCOL, SPECTATORS
from probe_desktop.lan.protocol.messages import (
    Chat,
    Greeting,
    Hello,
    Leave,
    Ready,
    Rest,
    Say,
    ToHost,
    ToLobby,
)
from probe_desktop.phrases import name_key, one_line
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.lobby import Lobby
from probe_desktop.table.plan import Guest, Plan
from probe_desktop.table.seat import Refused

_log = logging.getLogger(__name__)


class Host(QObject):
    """It listens until `close`. `record_path` is where a game that is yet to start will be saved."""

    chatted = Signal(Chat)

    def __init__(
        self, lobby: Lobby, bind: str | None, port: int = DEFAULT_PORT, record_path: Path | None = None
    ) -> None:
        super().__init__()
        self.lobby = lobby
        self._bind, self._first_record = bind, record_path
        self._members: dict[GuestConnection, Member] = {}
        self._chat_log = ChatLog()
        self._saved: tuple[Path, Plan] | None = None
        self._server = TableServer(bind, port, self)
        self._server.entered.connect(self._greet)
        self.port = self._server.port
        self.advertiser = Advertiser(self._listing(), self.port, bind)
        self._awake = KeepAwake()
        self._workers = Workers(self)
        lobby.listeners.insert(0, self._follow_lobby)
        self._save_plan()

    @property
    def addresses(self) -> list[Address]:
        return [Address(host, self.port) for host in own_addresses(self._bind)]

    @property
    def all_told(self) -> bool:
        """False while a page has yet to fetch what it was sent, or advice is on its way."""
        return not any(m.connection.behind or m.awaits_advice for m in self._members.values())

    @property
    def outdated(self) -> list[str]:
        """The guests whose release lacks something that the next game needs, by name."""
        header = self.lobby.plan.closed_up().header()
        return [self._name_of(m) for m in self._members.values() if features.why_unfit(m.features, header)]

    def turn_away_outdated(self) -> None:
        """Before a game starts, so that it does not wait for them."""
        header = self.lobby.plan.closed_up().header()
        for member in list(self._members.values()):
            if reason := features.why_unfit(member.features, header):
                self._drop(member, "version", str(reason))
                if (badge := self.lobby.plan.seat_of(member.token_hash)) is None:
                    self.lobby.depart(member.token_hash)
                else:
                    self.lobby.vacate(badge)

    def say(self, name: str, text: str, *, watching: bool = False) -> None:
        if line := one_line(text):
            chat = Chat(name, line, watching)
            seated = (seat.token_hash for seat in self.lobby.plan.seats if isinstance(seat, Guest))
            kept = self._chat_log.keep(chat, [*seated, *self.lobby.visitors])
            for connection, member in self._members.items():
                if features.SLEEPS in member.features:
                    connection.send(kept)
                else:
                    connection.send(chat if member.features else Chat(name, line))
            self.chatted.emit(chat)

    def close(self, *, for_good: bool = False) -> None:
        """Guests wait for an unfinished game to be continued, unless it ends `for_good`."""
        self.lobby.listeners.remove(self._follow_lobby)
        if (self.lobby.playing or self.lobby.between_rounds) and not for_good:
            self._server.close("suspended", "The host has left. The game goes on when they continue it.")
        else:
            self._server.close("closed", "The host has closed the table.")
            self._remove_host_file()
        members, self._members = self._members, {}
        for member in members.values():
            self.lobby.depart(member.token_hash)
            member.stand()
        for badge in [] if self.lobby.table else self.lobby.who.absent:
            self.lobby.vacate(badge)
        self.advertiser.change(None)
        self._awake.release()
        self._workers.close()

    # Guests

    def _greet(self, connection: GuestConnection) -> None:
        plan = self.lobby.plan
        connection.received.connect(self._receive)
        connection.ended.connect(self._part)
        connection.send(Greeting(PROTOCOL, plan.table, plan.name, bool(plan.code), features.HOSTED))

    def _receive(self, message: ToHost) -> None:
        connection = self.sender()
        assert isinstance(connection, GuestConnection)
        member = self._members.get(connection)
        if member and not isinstance(message, ToLobby):
            member.request(message)
        elif not connection.within_rate():
            return
        elif member and not isinstance(message, Hello) and isinstance(message, ToLobby):
            self._hear(member, message)
        elif not member and isinstance(message, Hello):
            self._admit(connection, message)
        else:
            connection.send(Refused("hello", "Say hello first, and once."))

    def _hear(self, member: Member, message: Say | Leave | Ready | Rest) -> None:
        badge = self.lobby.plan.seat_of(member.token_hash)
        if isinstance(message, Say):
            self.say(self._name_of(member), message.text, watching=badge is None)
        elif isinstance(message, Leave):
            self._drop(member, "left", "You have left the table.")
            self.lobby.depart(member.token_hash, for_good=True)
        elif badge is None:
            member.connection.send(Refused("other_seat", "A spectator cannot play."))
        elif isinstance(message, Ready):
            self.lobby.set_ready([badge], message.ready)
        else:
            self.lobby.set_resting(badge, message.resting)

    def _admit(self, connection: GuestConnection, hello: Hello) -> None:
        plan, table = self.lobby.plan, self.lobby.table
        visitor = Visitor(
            hash_of(hello.token),
            one_line(hello.name),
            wants_seat=not hello.watch,
            sleeps=features.SLEEPS in hello.features,
            says_ready=features.MATCHES in hello.features,
        )
        known = plan.seat_of(visitor.token_hash) is not None
        if not name_key(visitor.name):
            connection.dismiss("name", "A name is needed.")
        elif table and (reason := features.why_unfit(hello.features, table.header)):
            connection.dismiss("version", str(reason))
        elif self.lobby.who.seat_for(visitor) is None and len(self.lobby.who.spectators) >= SPECTATORS:
            connection.dismiss("full", f"This table has {SPECTATORS} spectators already.")
        elif known or not plan.code or self._server.accepts_code(connection, hello.code, plan.code):
            for earlier in [m for m in self._members.values() if m.token_hash == visitor.token_hash]:
                self._drop(earlier, "replaced", "Your seat was taken up from another connection.")
            connection.introduced = True
            self._members[connection] = Member(connection, hello, self.lobby, self._workers)
            self.lobby.arrive(visitor)
            for line in self._chat_log.said_to(visitor.token_hash) if visitor.sleeps else ():
                connection.send(line)

    def _part(self) -> None:
        connection = self.sender()
        if isinstance(connection, GuestConnection) and (member := self._members.pop(connection, None)):
            self.lobby.depart(member.token_hash)  # first, so that nothing is played for an empty seat
            member.stand()

    def _drop(self, member: Member, code: str, reason: str) -> None:
        del self._members[member.connection]
        member.connection.dismiss(code, reason)
        member.stand()

    def _name_of(self, member: Member) -> str:
        plan = self.lobby.plan
        badge = plan.seat_of(member.token_hash)
        if badge is not None:
            return plan.occupants[badge].name
        return next(
            visitor.name for visitor in self.lobby.who.spectators if visitor.token_hash == member.token_hash
        )

    def _follow_lobby(self) -> None:
        self._save_plan()  # before a guest can move, so that a restart knows whose seat it is
        for member in list(self._members.values()):
            if member.token_hash in self.lobby.visitors:
                member.follow_lobby()
            else:
                self._drop(member, "removed", "The host has removed you from the table.")
        self.advertiser.change(self._listing())

    # What outlives the program

    def _listing(self) -> Listing:
        lobby, plan = self.lobby, self.lobby.plan
        return Listing(
            plan.table, plan.name, len(lobby.who.open_seats), lobby.table is not None, bool(plan.code)
        )

    def _save_plan(self) -> None:
        path, plan = self._first_record or self.lobby.record_path, self.lobby.plan
        if self._saved and self._saved[0] != path:
            self._remove_host_file()
        try:
            if path and self._saved != (path, plan):
                HostFile(plan, self.port).save_beside(path)
                self._saved = path, plan
        except OSError as error:
            _log.warning("The table's seats cannot be saved: %s", error.strerror)

    def _remove_host_file(self) -> None:
        if self._saved:
            remove_host_file(self._saved[0])
            self._saved = None
