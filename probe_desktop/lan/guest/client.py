"""A place at someone else's table, which finds its way back by itself whenever the connection is lost."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from probe_desktop.errors import ProbeError
from probe_desktop.game.view import Phase
from probe_desktop.lan.addresses import LOOPBACK, Address
from probe_desktop.lan.discovery import Finder
from probe_desktop.lan.guest.connection import HostConnection
from probe_desktop.lan.guest.remote_seat import RemoteSeat
from probe_desktop.lan.protocol import features, limits
from probe_desktop.lan.protocol.codec import Malformed, WrongVersion
from probe_desktop.lan.protocol.messages import (
    Began,
    Bye,
    Chat,
    Finished,
    Greeting,
    Hello,
    Leave,
    React,
    Say,
    ToGuest,
    Unsay,
)
from probe_desktop.lan.protocol.validation import check_began, check_race
from probe_desktop.storage.atomic import write_atomically
from probe_desktop.storage.records import SUFFIX, Record, parse_record
from probe_desktop.storage.saves import VISITED, Saves
from probe_desktop.storage.tickets import HeldTicket, Tickets
from probe_desktop.table.room import Room
from probe_desktop.table.seat import Message, Refused, Update

_RETRY_MS = 500
_SAVE_AGAIN_MS = 5000
_LOBBY_PATIENCE = 20.0  # seconds; a lobby is not saved, so a host that crashed there will not be back
_WORTH_RETRYING = ("suspended", "too_fast", "no_hello", "full", "slow_down")


@dataclass(frozen=True)
class Visit:
    """`table` is the table's id, where that is already known."""

    addresses: Sequence[Address]
    name: str
    table: str | None = None
    code: str = ""
    watch: bool = False
    animates: bool = False
    bind: str | None = None
    person: str = ""  # their key. A computer player has none, and is not asked to vote
    face: str = ""


class GuestClient(QObject):
    """`ended` is final, and gives a code and a reason. Listen to the seat as soon as `began` gives it."""

    admitted = Signal()
    changed = Signal()
    began = Signal(RemoteSeat)
    chatted = Signal(object)  # a `Chat`, or an `Unsay`
    reacted = Signal(React)
    finished = Signal()
    ended = Signal(str, str)

    def __init__(self, visit: Visit, data_folder: Path, *, returning: bool = False) -> None:
        super().__init__()
        self.room: Room | None = None
        self.seat: RemoteSeat | None = None
        self.record: Record | None = None
        self.connected = False
        self._visit, self._data_folder = visit, data_folder
        self._table = visit.table
        self._addresses = list(visit.addresses)
        self._persistent = returning  # whether a failure is retried, or reported
        self._held: HeldTicket | None = None
        self._returning = returning
        self._heard_at = time.monotonic()
        self._finder: Finder | None = None
        self._connection: HostConnection | None = None
        self._retry = QTimer(self)
        self._retry.setSingleShot(True)
        self._retry.setInterval(_RETRY_MS)
        self._retry.timeout.connect(self._dial)
        self._unsaved: dict[Path, bytes] = {}  # finished games, while the disk refuses them
        self._saving = QTimer(self)
        self._saving.setSingleShot(True)
        self._saving.timeout.connect(self._save_records)
        self._dial()

    def say(self, text: str) -> None:
        self.send(Say(text[: limits.CHAT_LENGTH]))

    def leave(self) -> None:
        """On purpose, so that nobody waits. The ticket still gets the seat back while its game lasts."""
        if self._connection and self.connected:
            self._connection.part_with(Leave())
            self._connection = None
        if self.seat is None or self.seat.over:
            self._note_playing(False)

    def close(self, *, for_good: bool = False) -> None:
        """The ticket is kept unless `for_good`, since the table may keep the seat for a rematch."""
        self._hang_up()
        self._stop_looking()
        self._save_records()
        self._saving.stop()
        if self._held:
            self._held.release(spent=for_good)
            self._held = None

    def send(self, message: Message) -> None:
        if self._connection and self.connected:
            self._connection.send(message)

    def _dial(self) -> None:
        listed = (
            [a for t in self._finder.tables if t.table == self._table for a in t.addresses]
            if self._finder
            else []
        )
        self._connection = HostConnection(dict.fromkeys([*self._addresses, *listed]), self._table, self)
        self._connection.received.connect(self._receive)
        self._connection.lost.connect(self._lost)
        self._connection.garbled.connect(self._garbled)

    def _hang_up(self) -> None:
        self._retry.stop()
        self.connected = False
        if self._connection:
            self._connection.close()
            self._connection = None

    def _lost(self) -> None:
        self._hang_up()
        if not self._persistent:
            self._end("unreachable", f"No table answers at {', '.join(map(str, self._addresses))}.")
            return
        if self.seat:
            self.seat.freeze()
        elif not self._returning and time.monotonic() - self._heard_at > _LOBBY_PATIENCE:
            self._end("gone", "The table is gone.")
            return
        if self._finder is None:  # the host may come back at another address
            on_this_machine = all(address.is_loopback for address in self._addresses)
            self._finder = Finder(LOOPBACK if on_this_machine else self._visit.bind, self)
        self._retry.start()
        self.changed.emit()

    def _stop_looking(self) -> None:
        if self._finder:
            self._finder.close()
            self._finder.deleteLater()
            self._finder = None

    def _garbled(self, error: Exception) -> None:
        if isinstance(error, WrongVersion):
            self._end("version", str(error))
        else:
            self._end(
                "garbled",
                f"The host sent something that makes no sense: {error} Update both to the latest release.",
            )

    def _end(self, code: str, reason: str) -> None:
        self.close(for_good=code in ("removed", "closed", "code_needed"))
        self.ended.emit(code, reason)

    def _receive(self, message: ToGuest) -> None:
        self._heard_at = time.monotonic()
        try:
            match message:
                case Greeting():
                    self._introduce(message)
                case Room():
                    if message.race:
                        check_race(message.race, message.language)
                    self._admitted()
                    self.room = message
                    if message.race or not message.playing:
                        self.seat, self._returning = None, message.playing and not message.over
                        self._note_playing(self._returning)
                    self.changed.emit()
                case Began():
                    self._admitted()
                    self._begin(message)
                case Update() | Refused() if self.seat:
                    self.seat.deliver(message)
                    self._note_playing(self._has_a_game_to_finish(self.seat))
                case Finished() if self.seat:
                    self._keep_record(message.record, self.seat)
                case React():
                    self.reacted.emit(message)
                case Chat() | Unsay():
                    self.chatted.emit(message)
                case Bye() if self._persistent and message.code in _WORTH_RETRYING:
                    self._lost()
                case Bye():
                    self._end(message.code, message.reason)
        except Malformed as error:
            self._garbled(error)

    def _introduce(self, greeting: Greeting) -> None:
        assert self._connection is not None and self._connection.address is not None
        visit, self._table = self._visit, greeting.table
        if self._held is None:
            self._held = Tickets(self._data_folder).take(greeting.table, greeting.name, visit.name)
        self._addresses = list(dict.fromkeys([self._connection.address, *visit.addresses]))
        ticket = self._held.ticket
        ticket.addresses = [(host, port) for host, port in self._addresses]
        self._held.save()
        hello = Hello(
            protocol=limits.PROTOCOL,
            name=visit.name,
            token=ticket.token,
            code=visit.code,
            watch=visit.watch,
            animates=visit.animates,
            features=features.OF_A_PERSON if visit.person else (),
            person=visit.person,
            face=visit.face,
        )
        self._connection.send(hello)

    def _admitted(self) -> None:
        if not self.connected:
            self.connected = self._persistent = True
            self._stop_looking()
            self.admitted.emit()

    def _begin(self, began: Began) -> None:
        check_began(began)
        seat = self.seat
        if seat and (seat.began.game, seat.header, seat.players) == (began.game, began.header, began.players):
            if seat.preference:
                self.send(seat.preference)
        else:
            self.seat, self.record = RemoteSeat(began, self.send), None
            self.began.emit(self.seat)

    def _has_a_game_to_finish(self, seat: RemoteSeat) -> bool:
        seated = bool(seat.players) or (self.room is not None and self.room.your_seat is not None)
        return seated and (not seat.over or bool(seat.header.match and seat.header.match.goes_on))

    def _note_playing(self, playing: bool) -> None:
        if self._held and self._held.ticket.playing != playing:
            self._held.ticket.playing = playing
            self._held.save()

    def _keep_record(self, text: str, seat: RemoteSeat) -> None:
        try:
            record = parse_record(text.encode(), "the record")
        except ProbeError as error:
            raise Malformed(str(error)) from None
        if record.header != seat.header or record.game.public.phase is not Phase.OVER:
            raise Malformed("The record is not of this game.")
        self.record = record
        if seat.players or (self.room and self.room.your_seat is not None):
            path = Saves(self._data_folder).history / f"{VISITED}{self._table}-{seat.began.game}{SUFFIX}"
            self._unsaved[path] = record.to_bytes()
            self._save_records()
        self.finished.emit()

    def _save_records(self) -> None:
        try:
            for path in list(self._unsaved):
                write_atomically(path, self._unsaved[path])
                del self._unsaved[path]
        except OSError:
            self._saving.start(_SAVE_AGAIN_MS)
