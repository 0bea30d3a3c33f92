"""One admitted guest, as the host sees them: it joins their connection to their seat."""

from msgspec.structs import replace

from probe_desktop.game.moves import Lay
from probe_desktop.lan.host.advice.adviser import Adviser, Workers
from probe_desktop.lan.host.connection import GuestConnection
from probe_desktop.lan.host.host_file import hash_of
from probe_desktop.lan.protocol import features, limits
from probe_desktop.lan.protocol.advice import Query
from probe_desktop.lan.protocol.messages import Began, Finished, Hello
from probe_desktop.story.evening import evening_story
from probe_desktop.story.refusals import OVERTAKEN, WhyNot, why_refused
from probe_desktop.story.seats import Onlooker
from probe_desktop.table.evening import Evening
from probe_desktop.table.local_seat import LocalSeat, SeatKind
from probe_desktop.table.racing.course import Stretch
from probe_desktop.table.room import Room, room_of
from probe_desktop.table.runtime import Cancel
from probe_desktop.table.seat import Notice, Pause, Play, Refused, Request, Shown, Update
from probe_desktop.table.table import Table


class Member:
    def __init__(self, connection: GuestConnection, hello: Hello, evening: Evening, workers: Workers) -> None:
        self.connection = connection
        self.token_hash = hash_of(hello.token)
        self._animates, self._advised = hello.animates, features.ADVICE in hello.features
        self._kind = SeatKind.GUEST if features.END in hello.features else SeatKind.PROGRAM
        self._evening, self._workers = evening, workers
        self._adviser: Adviser | None = None
        self._sitting: tuple[Table, LocalSeat] | None = None
        self._room: Room | None = None  # as last sent
        self._stop_waiting: Cancel | None = None
        self._acknowledged = -1
        self._unpaid = False  # an awaited move was let through, and counts towards the rate if it is refused
        self.has_record = False
        self.reacted_at = -limits.REACTION_PAUSE

    @property
    def awaits_advice(self) -> bool:
        return self._adviser is not None and self._adviser.busy

    @property
    def face(self) -> str:
        room = self._room
        if room and room.race and room.race.you:
            return room.race.you.racer.face
        return room.seats[room.your_seat].face if room and room.your_seat is not None else ""

    @property
    def may_react(self) -> bool:
        """While a word is raced, only those who have it."""
        race = self._room.race if self._room else None
        return not (race and race.stretch is Stretch.WORD and not (race.you and race.you.has_it))

    def follow_evening(self) -> None:
        """Sit where the evening now has them, and tell them of the room."""
        evening, table = self._evening, self._evening.table
        players = evening.who.players_of(self.token_hash)
        if table is None:
            self.stand()
        elif self._sitting is None or (self._sitting[0], self._sitting[1].players) != (table, players):
            self._sit(table, players)
        room = room_of(evening, self.token_hash)
        timeless = replace(room, starts_in=None) if room.race else room  # a race says when its clock is set
        if timeless != self._room:
            self._room = timeless
            self.has_record = room.over if room.race else self.has_record
            self.connection.send(room)
            if self._advised:
                self.connection.send(evening_story(Onlooker(room)))

    def refuse(self, refused: Refused) -> None:
        self.connection.send(refused)
        if self._advised and refused.code not in OVERTAKEN:
            self.connection.send(WhyNot(why_refused(refused)))

    def stand(self) -> None:
        sitting, self._sitting = self._sitting, None
        self._cancel_wait()
        if self._adviser:
            self._adviser.leave()
        if sitting:
            sitting[1].leave()

    def request(self, request: Request | Query) -> None:
        """A request that the table was waiting for does not count towards the rate, unless it is refused."""
        if self._sitting is None:
            if self.connection.within_rate():
                self.connection.send(Refused("no_game", "The game has not begun."))
            return
        if isinstance(request, Query):
            self._advise(request)
            return
        table, seat = self._sitting
        awaited = self._is_awaited(request, table, seat)
        if not awaited and not self.connection.within_rate():
            return
        match request:
            case Play():
                self._unpaid |= awaited
                seat.send(request)
            case Shown():
                self._acknowledged = request.number if awaited else self._acknowledged
                seat.send(request)
            case Pause() if request.paused or not seat.players:
                self.refuse(Refused("host_only", "Only the host can pause the table."))
            case _ if seat.players:
                seat.send(request)
            case _:
                self.refuse(Refused("other_seat", "A spectator cannot play."))

    def _advise(self, query: Query) -> None:
        if not self.connection.within_rate():
            return
        if self._adviser:
            self._adviser.answer(query)
        else:
            self.connection.send(Refused("no_advice", "State the feature `advice` in your hello."))

    def _sit(self, table: Table, players: tuple[int, ...]) -> None:
        self.stand()
        self._sitting = table, (seat := table.seat(players, self._kind))
        self._acknowledged, self.has_record = -1, False
        began = Began(
            game=self._evening.plan.games,
            header=table.header.for_guests(),
            players=players,
            question_pause=self._evening.pace.question,
            interrupt_pause=self._evening.pace.interrupt,
            more_words=bool(table.header.table.private_words),
        )
        self.connection.send(began)
        if self._advised:
            self._adviser = Adviser(seat, self._workers, self.connection.send)
        seat.after_the_stage = not self._animates
        seat.listen(self._tell)

    def _is_awaited(self, request: Request, table: Table, seat: LocalSeat) -> bool:
        public = table.record.game.public
        if isinstance(request, Shown):
            return self._acknowledged < request.number <= public.number
        if not isinstance(request, Play) or request.move.player not in seat.players:
            return False
        if isinstance(request.move, Lay):
            return public.racks_to_lay(request.move.player) > 0
        return request.number == public.number

    def _tell(self, notice: Notice) -> None:
        if isinstance(notice, Refused):
            self.refuse(notice)
            if self._unpaid:
                self._unpaid = False
                self.connection.within_rate()
        elif isinstance(notice, Update) and self._sitting:
            self._unpaid = False
            self.connection.send(notice)
            if self._adviser:
                self._adviser.follow(notice)
            self._after_update(notice, *self._sitting)

    def _after_update(self, update: Update, table: Table, seat: LocalSeat) -> None:
        if update.public.winners and not self.has_record:
            self.has_record = True
            self.connection.send(Finished(table.record.copy_for(seat.players).to_bytes().decode()))
        shown = Shown(update.public.number)
        if not (self._animates and seat.players):
            seat.send(shown)
        elif update.events or update.catching_up:
            self._cancel_wait()
            self._stop_waiting = self._evening.runtime.after(limits.ANIMATION_TIME, lambda: seat.send(shown))

    def _cancel_wait(self) -> None:
        if self._stop_waiting:
            self._stop_waiting()
            self._stop_waiting = None
