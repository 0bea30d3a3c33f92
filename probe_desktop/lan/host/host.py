"""Opens an evening to the network: it admits guests, tells them of every change, and passes on the chat."""

import logging
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from probe_desktop.catalogue import known_language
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
from probe_desktop.lan.protocol.advice import Query
from probe_desktop.lan.protocol.limits import DEFAULT_PORT, PROTOCOL, REACTION_PAUSE, SPECTATORS
from probe_desktop.lan.protocol.messages import Chat, Greeting, Hello, Leave, React, Say, ToHost, Unsay
from probe_desktop.phrases import name_key, one_line
from probe_desktop.pictures import REACTIONS
from probe_desktop.race.engine import MAX_RACERS
from probe_desktop.storage.household import person_id
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.commands import Command
from probe_desktop.table.evening import Evening
from probe_desktop.table.local_seat import Refusal
from probe_desktop.table.plan import Guest, Plan
from probe_desktop.table.seat import Refused, Request
from probe_desktop.words.rude_names import is_rude_name

_KEPT_OUT = {
    "removed": "The host has removed you from the table.",
    "shut": "This table is closed to newcomers.",
    "race_full": f"This race is full: it takes {MAX_RACERS} racers.",
}
_log = logging.getLogger(__name__)


class Host(QObject):
    """It listens until `close`. `record_path` is where a game that is yet to start will be saved."""

    chatted = Signal(object)  # a `Chat`, or an `Unsay`
    reacted = Signal(React)

    def __init__(
        self, evening: Evening, bind: str | None, port: int = DEFAULT_PORT, record_path: Path | None = None
    ) -> None:
        super().__init__()
        self.evening = evening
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
        evening.listeners.insert(0, self._follow_evening)
        evening.racer_listeners.insert(0, self._follow_racer)
        self._save_plan()

    @property
    def addresses(self) -> list[Address]:
        return [Address(host, self.port) for host in own_addresses(self._bind)]

    @property
    def told(self) -> set[str]:
        """The token hashes of the guests who have fetched the results, and all else that they were sent."""
        members = (m for m in self._members.values() if m.has_record)
        return {m.token_hash for m in members if not (m.connection.behind or m.awaits_advice)}

    def say(self, name: str, text: str, author: str = "") -> None:
        """`author` is a guest's token hash."""
        plan = self.evening.plan
        if (line := one_line(text)) and plan.chat and not plan.race:
            seated = (seat.token_hash for seat in plan.seats if isinstance(seat, Guest))
            chat = Chat(name, line, watching=bool(author) and plan.seat_of(author) is None)
            self._tell_all(self._chat_log.keep(chat, author, [*seated, *self.evening.who.visitors]))

    def close(self, *, for_good: bool = False) -> None:
        """Guests wait for an unfinished game to be continued, unless it ends `for_good`."""
        self.evening.listeners.remove(self._follow_evening)
        self.evening.racer_listeners.remove(self._follow_racer)
        if self.evening.meet:
            self.evening.meet.held = True  # or the last to be sent away would close a beat
        if self.evening.under_way and not for_good:
            self._server.close("suspended", "The host has left. The game goes on when they continue it.")
        else:
            self._server.close("closed", "The host has closed the table.")
            self._remove_host_file()
        members, self._members = self._members, {}
        for member in members.values():
            self.evening.depart(member.token_hash)
            member.stand()
        for seat in () if self.evening.table else self.evening.plan.seats:
            if isinstance(seat, Guest):
                self.evening.depart(seat.token_hash, for_good=True)
        self.advertiser.change(None)
        self._awake.release()
        self._workers.close()

    # Guests

    def _greet(self, connection: GuestConnection) -> None:
        plan = self.evening.plan
        connection.received.connect(self._receive)
        connection.ended.connect(self._part)
        connection.send(Greeting(PROTOCOL, plan.table, plan.name, bool(plan.code), features.OFFERED))

    def _receive(self, message: ToHost) -> None:
        connection = self.sender()
        assert isinstance(connection, GuestConnection)
        member = self._members.get(connection)
        if member and isinstance(message, Request | Query):
            member.request(message)
        elif not connection.within_rate():
            return
        elif member and isinstance(message, Say | React | Leave | Command):
            self._hear(member, message)
        elif not member and isinstance(message, Hello):
            self._admit(connection, message)
        else:
            connection.send(Refused("hello", "Say hello first, and once."))

    def _hear(self, member: Member, message: Say | React | Leave | Command) -> None:
        evening = self.evening
        if isinstance(message, Say):
            if not evening.meet:
                self.say(self._name_of(member), message.text, member.token_hash)
        elif isinstance(message, React):
            self._pass_on(member, message)
        elif isinstance(message, Leave):
            self._drop(member, "left", "You have left the table.")
            evening.depart(member.token_hash, for_good=True)
        else:
            try:
                evening.obey(message, evening.who.visitors[member.token_hash])
            except Refusal as refusal:
                member.refuse(Refused(*refusal.args))

    def _pass_on(self, member: Member, reaction: React) -> None:
        """A stage shows it for everyone."""
        now = self.evening.runtime.now()
        if reaction.emoji in REACTIONS and member.may_react and now - member.reacted_at >= REACTION_PAUSE:
            member.reacted_at, reaction = now, React(reaction.emoji, member.face)
            for connection in () if self.evening.has_stage else self._members:
                connection.send(reaction)
            self.reacted.emit(reaction)

    def _admit(self, connection: GuestConnection, hello: Hello) -> None:
        plan, connection.language = self.evening.plan, known_language(hello.language)
        visitor = Visitor(
            hash_of(hello.token),
            one_line(hello.name),
            wants_seat=not hello.watch,
            sleeps=features.SLEEPS in hello.features,
            is_asked=features.MATCHES in hello.features,
            id=hello.person and person_id(hello.person),
            language=connection.language,
            face=hello.face,
            device=hello.person and hash_of(hello.person.partition(" ")[0]),
        )
        known = self.evening.knows(visitor.token_hash)
        if not name_key(visitor.name):
            connection.dismiss("name", "A name is needed.")
        elif not known and is_rude_name(visitor.name):
            connection.dismiss("rude_name", "Choose another name.")
        elif closed := self.evening.door_for(visitor):
            connection.dismiss(closed, _KEPT_OUT[closed])
        elif self._is_one_watcher_too_many(visitor):
            connection.dismiss("full", f"This table has {SPECTATORS} spectators already.")
        elif (
            known
            or not plan.code
            or self._server.accepts_code(connection, hello.code, plan.code, crowd=bool(plan.race))
        ):
            for earlier in [m for m in self._members.values() if m.token_hash == visitor.token_hash]:
                self._drop(earlier, "replaced", "Your seat was taken up from another connection.")
            connection.introduced = True
            self._members[connection] = Member(connection, hello, self.evening, self._workers)
            self.evening.arrive(visitor)
            for line in self._chat_log.missed_by(visitor.token_hash, sleeps=visitor.sleeps):
                connection.send(line)

    def _is_one_watcher_too_many(self, visitor: Visitor) -> bool:
        evening = self.evening
        racing = evening.meet and (visitor.wants_seat or evening.knows(visitor.token_hash))
        if racing or (not evening.meet and evening.who.seat_for(visitor) is not None):
            return False
        return sum(not evening.knows(token_hash) for token_hash in evening.who.visitors) >= SPECTATORS

    def _part(self) -> None:
        connection = self.sender()
        if isinstance(connection, GuestConnection) and (member := self._members.pop(connection, None)):
            self.evening.depart(member.token_hash)  # first, so that nothing is played for an empty seat
            member.stand()

    def _drop(self, member: Member, code: str, reason: str) -> None:
        del self._members[member.connection]
        member.connection.dismiss(code, reason)
        member.stand()

    def _tell_all(self, said: Chat | Unsay) -> None:
        for connection in self._members:
            connection.send(said)
        self.chatted.emit(said)

    def _name_of(self, member: Member) -> str:
        plan = self.evening.plan
        badge = plan.seat_of(member.token_hash)
        if badge is not None:
            return plan.occupants[badge].name
        return next(
            visitor.name for visitor in self.evening.who.spectators if visitor.token_hash == member.token_hash
        )

    def _follow_evening(self) -> None:
        self._save_plan()  # before a guest can move, so that a restart knows whose seat it is
        plan = self.evening.plan
        for member in list(self._members.values()):
            if member.token_hash in self.evening.who.visitors:
                member.follow_evening()
            else:
                code = "shut" if plan.shut and member.token_hash not in plan.kept_out else "removed"
                self._drop(member, code, _KEPT_OUT[code])
        if (unsay := self._chat_log.take_back(plan.kept_out if plan.chat and not plan.race else None)).ids:
            self._tell_all(unsay)
        self.advertiser.change(self._listing())

    def _follow_racer(self, token_hash: str) -> None:
        for member in self._members.values():
            if member.token_hash == token_hash:
                member.follow_evening()

    # What outlives the program

    def _listing(self) -> Listing:
        evening, plan = self.evening, self.evening.plan
        if meet := evening.meet:
            free, playing = MAX_RACERS - len(meet.roster.entrants), False  # a latecomer joins at once
        else:
            free, playing = len(evening.who.open_seats), evening.table is not None
        return Listing(plan.table, plan.name, free, playing, bool(plan.code))

    def _save_plan(self) -> None:
        path, plan = self._first_record or self.evening.record_path, self.evening.plan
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
