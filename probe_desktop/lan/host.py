"""A hosted table: who is admitted, who sits where, and one game after another."""

import contextlib
import copy
import logging
from pathlib import Path
from random import Random

from PySide6.QtCore import QObject, Signal

from probe_desktop.game.rules import MAX_PLAYERS
from probe_desktop.game.view import Phase
from probe_desktop.lan.addresses import Address, own_addresses
from probe_desktop.lan.discovery import Advertiser, Listing
from probe_desktop.lan.door import Door
from probe_desktop.lan.limits import PROTOCOL
from probe_desktop.lan.link import Link
from probe_desktop.lan.member import Member
from probe_desktop.lan.messages import Began, Chat, Greeting, Hello, Room, RoomSeat, Say, ToHost, one_line
from probe_desktop.lan.plan import Plan, PlannedSeat, hash_of
from probe_desktop.storage.records import Record
from probe_desktop.storage.saves import SaveFile, host_file_of
from probe_desktop.table.pace import Pace
from probe_desktop.table.runtime import QtRuntime
from probe_desktop.table.seat import Refused
from probe_desktop.table.seating import draw_first_player, starting_after
from probe_desktop.table.table import Table

_log = logging.getLogger(__name__)


class Host(QObject):
    """After changing `plan`, call `refresh`. Only the first `seats` seats are given to guests."""

    changed = Signal()
    chatted = Signal(Chat)

    def __init__(
        self, plan: Plan, bind: str | None, pace: Pace, random: Random, seats: int = MAX_PLAYERS
    ) -> None:
        super().__init__()
        self.plan = plan
        self.table: Table | None = None
        self._bind, self._pace, self._random, self._seat_count = bind, pace, random, seats
        self._members: dict[Link, Member] = {}
        self._plan_path: Path | None = None
        self._saved: tuple[Path, Plan] | None = None
        self._runtime = QtRuntime(self)
        self._door = Door(bind, plan.port, self)
        self._door.entered.connect(self._greet)
        plan.port = self._door.port
        self.advertiser = Advertiser(self._listing(), plan.port, bind)

    @property
    def addresses(self) -> list[Address]:
        return [Address(host, self.plan.port) for host in own_addresses(self._bind)]

    @property
    def over(self) -> bool:
        return self.table is not None and self.table.record.game.public.phase is Phase.OVER

    @property
    def open_seats(self) -> list[int]:
        in_use = sorted(self.table.header.badges) if self.table else range(self._seat_count)
        return [badge for badge in in_use if self.plan.seats[badge].kind == "open"]

    @property
    def absent(self) -> list[int]:
        """The seats in play whose person is not connected."""
        present = {self.plan.seat_of(member.token_hash) for member in self._members.values()}
        in_play = sorted(self.table.header.badges) if self.table else []
        return [b for b in in_play if self.plan.seats[b].kind in ("guest", "open") and b not in present]

    def room(self, your_seat: int | None = None) -> Room:
        plan, absent = self.plan, self.absent
        return Room(
            name=plan.name,
            playing=self.table is not None,
            seats=tuple(RoomSeat(s.kind, s.name, b in absent, s.stand_in) for b, s in enumerate(plan.seats)),
            your_seat=your_seat,
            watching=tuple(m.name for m in self._members.values() if plan.seat_of(m.token_hash) is None),
            language=plan.language,
            rules=plan.rules,
            turn_seconds=plan.options.turn_seconds,
        )

    def players_here(self) -> tuple[int, ...]:
        badges = self.table.header.badges if self.table else ()
        return tuple(player for player, badge in enumerate(badges) if self.plan.seats[badge].kind == "here")

    # What the host decides

    def keep_plan_beside(self, record: Path) -> None:
        self._drop_spent_plan()
        self._plan_path = record
        self._save_plan()

    def start(self, save_file: SaveFile) -> Table:
        """A new game for those who are seated. The first player is drawn by lot, and rotates after that."""
        header, last = self.plan.header(), self.table
        header = (
            starting_after(header, last.header.badges[0]) if last else draw_first_player(header, self._random)
        )
        self.plan.games += 1
        return self.resume(Record.new(header), save_file)

    def resume(self, record: Record, save_file: SaveFile) -> Table:
        self.keep_plan_beside(save_file.path)
        with contextlib.suppress(OSError):  # the table warns at the first move
            save_file.save(record)
        if self.table:
            self.table.close()
        self.table = Table(record, self._runtime, save_file, self._pace, self._random)
        self._mark_absences()
        for member in self._members.values():
            self._seat(member)
        self.refresh()
        return self.table

    def back_to_lobby(self) -> None:
        """Between games, to change seats or rules. Whoever has gone gives up their seat."""
        for badge in self.absent:
            self.plan.seats[badge] = PlannedSeat()
        self._drop_spent_plan()
        if self.table:
            self.table.close()
        self.table = None
        for member in self._members.values():
            member.stand()
        self.refresh()

    def stand_in(self, badge: int) -> None:
        """A computer player has the seat until its guest returns."""
        self.plan.seats[badge].stand_in = True
        self.refresh()

    def vacate(self, badge: int) -> None:
        """Remove whoever has the seat. It goes to the first spectator who wanted one, or the next to come."""
        for member in self._members_with(self.plan.seats[badge].token_hash):
            self._drop(member, "removed", "The host has removed you from the table.")
        self.plan.seats[badge] = PlannedSeat()
        self.refresh()

    def say(self, name: str, text: str) -> None:
        if line := one_line(text):
            for link in self._members:
                link.send(Chat(name, line))
            self.chatted.emit(Chat(name, line))

    def refresh(self) -> None:
        for member in self._members.values():
            if self._take_open_seat(member):
                self._seat(member)
        self._save_plan()
        self._mark_absences()
        for link, member in self._members.items():
            link.send(self.room(self.plan.seat_of(member.token_hash)))
        self.advertiser.change(self._listing())
        self.changed.emit()

    def close(self) -> None:
        if self.table and not self.over:
            self._door.close("suspended", "The host has left. The game goes on when they continue it.")
        else:
            self._door.close("closed", "The host has closed the table.")
        self._drop_spent_plan()
        self._members.clear()
        if self.table:
            self.table.close()
        self.advertiser.change(None)
        self._runtime.close()

    # Guests

    def _greet(self, link: Link) -> None:
        link.received.connect(self._receive)
        link.ended.connect(self._part)
        link.send(Greeting(PROTOCOL, self.plan.table, self.plan.name, bool(self.plan.code)))

    def _receive(self, message: ToHost) -> None:
        link = self.sender()
        assert isinstance(link, Link)
        member = self._members.get(link)
        if member and not isinstance(message, Hello | Say):
            member.request(message)
        elif not link.within_rate():
            return
        elif member and isinstance(message, Say):
            badge = self.plan.seat_of(member.token_hash)
            self.say(member.name if badge is None else self.plan.seats[badge].name, message.text)
        elif not member and isinstance(message, Hello):
            self._admit(link, message)
        else:
            link.send(Refused("hello", "Say hello first, and once."))

    def _admit(self, link: Link, hello: Hello) -> None:
        badge = self.plan.seat_of(hash_of(hello.token))
        if not one_line(hello.name):
            link.dismiss("name", "A name is needed.")
        elif (
            badge is not None
            or not self.plan.code
            or self._door.accepts_code(link, hello.code, self.plan.code)
        ):
            for earlier in self._members_with(hash_of(hello.token)):
                self._drop(earlier, "replaced", "Your seat was taken up from another connection.")
            link.introduced = True
            member = self._members[link] = Member(link, hello, self._runtime)
            if badge is not None:
                self.plan.seats[badge].stand_in = False
            self._take_open_seat(member)
            self._seat(member)
            self.refresh()

    def _take_open_seat(self, member: Member) -> bool:
        if not (member.wants_seat and self.open_seats and self.plan.seat_of(member.token_hash) is None):
            return False
        seat = PlannedSeat("guest", self.plan.unused_name(member.name), token_hash=member.token_hash)
        self.plan.seats[self.open_seats[0]] = seat
        self._save_plan()  # before the guest can move, so that a restart knows whose seat it is
        return True

    def _seat(self, member: Member) -> None:
        if table := self.table:
            own = self.plan.seat_of(member.token_hash)
            began = Began(
                game=self.plan.games,
                header=table.header,
                players=tuple(player for player, badge in enumerate(table.header.badges) if badge == own),
                question_pause=self._pace.question,
                interrupt_pause=self._pace.interrupt,
            )
            member.sit(table, began)

    def _part(self) -> None:
        link = self.sender()
        if isinstance(link, Link) and (member := self._members.pop(link, None)):
            if self.table is None and (badge := self.plan.seat_of(member.token_hash)) is not None:
                self.plan.seats[badge] = PlannedSeat()
            self._mark_absences()  # first, so that nothing is played for an empty chair
            member.stand()
            self.refresh()

    def _drop(self, member: Member, code: str, reason: str) -> None:
        del self._members[member.link]
        member.link.dismiss(code, reason)
        member.stand()

    def _members_with(self, token_hash: str) -> list[Member]:
        return [member for member in self._members.values() if member.token_hash == token_hash]

    def _mark_absences(self) -> None:
        if self.table and not self.over:
            badges = self.table.header.badges
            stand_ins = tuple(badges.index(b) for b in self.absent if self.plan.seats[b].stand_in)
            away = tuple(badges.index(b) for b in self.absent if not self.plan.seats[b].stand_in)
            self.table.set_absences(away, stand_ins)

    # What outlives the program

    def _listing(self) -> Listing:
        plan = self.plan
        return Listing(plan.table, plan.name, len(self.open_seats), self.table is not None, bool(plan.code))

    def _save_plan(self) -> None:
        try:
            if self._plan_path and self._saved != (self._plan_path, self.plan):
                self.plan.save_beside(self._plan_path)
                self._saved = self._plan_path, copy.deepcopy(self.plan)
        except OSError as error:
            _log.warning("The table's seats cannot be saved: %s", error.strerror)

    def _drop_spent_plan(self) -> None:
        if self._plan_path and (self.over or self.table is None):
            with contextlib.suppress(OSError):
                host_file_of(self._plan_path).unlink()
        self._plan_path = self._saved = None
