"""The authority over one game. Every move passes through here: applied, saved, and only then shown."""

from collections import deque
from random import Random

from probe_desktop.computer.player import DEFAULT_LEVEL
from probe_desktop.game.events import Event, Interrupted, Passed, TurnedUp
from probe_desktop.game.moves import IllegalMove, Interrupt, Lay, Move
from probe_desktop.game.view import Phase
from probe_desktop.storage.header import Header
from probe_desktop.storage.records import Record
from probe_desktop.storage.saves import SaveFile
from probe_desktop.table.buzzer import Buzzer
from probe_desktop.table.chair import Chair, Refusal
from probe_desktop.table.dealer import Dealer, Script
from probe_desktop.table.pace import Pace
from probe_desktop.table.runtime import Runtime
from probe_desktop.table.seat import (
    BackOut,
    Buzz,
    Choosing,
    Notice,
    Pause,
    Play,
    Refused,
    Request,
    SaveFailed,
    Shown,
    Update,
)
from probe_desktop.table.turn_timer import TurnTimer


class Table:
    def __init__(
        self,
        record: Record,
        runtime: Runtime,
        save_file: SaveFile | None,
        pace: Pace,
        random: Random,
        script: Script | None = None,
    ) -> None:
        self.record = record
        self._game = record.game
        self._save_file = save_file
        self._saving_failed = False
        self._chairs: list[Chair] = []
        self._buzzer = Buzzer(record.game, runtime, pace.buzzer, self._back_out)
        self._outbox: deque[tuple[Chair, Notice]] = deque()
        self._delivering = False
        self._away: tuple[int, ...] = ()
        self._stand_ins: tuple[int, ...] = ()
        self._timer = TurnTimer(runtime, record.header.table.turn_seconds, self._time_ran_out)
        self._dealer = Dealer(record, runtime, pace, random, self._buzzer, self._play_for_dealer, script)

    @property
    def header(self) -> Header:
        return self.record.header

    def seat(self, players: tuple[int, ...]) -> Chair:
        """A place for these players. Nothing moves until someone listens at one."""
        return Chair(self, players)

    def set_absences(self, away: tuple[int, ...], stand_ins: tuple[int, ...]) -> None:
        """Play waits for the people who are `away`. Computer players move for `stand_ins`."""
        if (away, stand_ins) == (self._away, self._stand_ins):
            return
        for player in self.header.people:
            if (player in stand_ins) != (player in self._dealer.computers):
                self._dealer.set_level(player, DEFAULT_LEVEL if player in stand_ins else None)
        self._away, self._stand_ins = away, stand_ins
        self._announce()

    def close(self) -> None:
        for chair in self._chairs:
            chair.listener = None
        self._chairs.clear()
        self._buzzer.release()
        self._dealer.stop()
        self._timer.run(False)
        if self._save_file:
            self._save_file.close()
            self._save_file = None

    # What chairs call

    def welcome(self, chair: Chair) -> None:
        self._chairs.append(chair)
        self._outbox.append((chair, self._update_for(chair, self._game.history, catching_up=True)))
        if self._game.moves:  # a game that is left before any word is laid is not worth keeping
            self._save()
        self._proceed()

    def dismiss(self, chair: Chair) -> None:
        self._chairs.remove(chair)
        if self._buzzer.holder is chair:
            self._buzzer.release()
        self._announce()

    def receive(self, chair: Chair, request: Request) -> None:
        try:
            match request:
                case Play():
                    self._play_for(chair, request)
                case Buzz():
                    self._buzz(chair, request.player)
                case BackOut() if self._buzzer.holder is chair:
                    self._back_out()
                case Shown():
                    chair.shown = max(chair.shown, min(request.number, self._game.public.number))
                    self._proceed()
                case Pause():
                    chair.pausing = request.paused
                    self._timer.person_acted()
                    self._announce()
                case Choosing():
                    chair.chooses_by_hand = request.by_hand
                    self._announce()
        except Refusal as refusal:
            self._outbox.append((chair, Refused(*refusal.args)))
            self._deliver()

    # Moves

    def _play_for(self, chair: Chair, request: Play) -> None:
        move, public = request.move, self._game.public
        self._require_own(chair, move.player)
        # Players lay side by side, so only a player's own rack makes their view stale.
        moves_since = self._game.moves[max(0, request.number) :]
        overtaken = any(not isinstance(move, Lay) or other.player == move.player for other in moves_since)
        if overtaken or request.number > public.number:
            raise Refusal("stale", "The game has moved on.")
        if self._paused and not isinstance(move, Lay):
            raise Refusal("paused", "The game is paused.")
        if isinstance(move, Interrupt):
            self._buzzer.check(move)
        elif self._buzzer.stops_play:
            raise Refusal("floor_taken", "Someone is interrupting.")
        if isinstance(move, Lay) and move.insisted and not self.header.table.insist:
            raise Refusal("illegal", "This table takes dictionary words only.")
        try:
            events = self._game.apply(move)
        except IllegalMove as error:
            raise Refusal("illegal", str(error)) from None
        self._timer.person_acted()
        self._after_move(events)

    def _time_ran_out(self) -> None:
        for player in self._awaited_people():
            self._dealer.move_for(player)

    def _awaited_people(self) -> list[int]:
        public, people = self._game.public, set(self._game.public.players) - self._dealer.computers
        if public.phase is Phase.LAY:
            return [player for player in people if public.racks_to_lay(player)]
        return [
            player for player in people if player == public.waiting_for and public.phase is not Phase.DRAW
        ]

    def _play_for_dealer(self, move: Move) -> None:
        self._after_move(self._game.apply(move))

    def _after_move(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Interrupted):
                self._buzzer.guessed(event)
            elif isinstance(event, TurnedUp):
                self._dealer.card_turned_up()
            elif isinstance(event, Passed):
                self._timer.question_passed(self._game.public, self._dealer.computers)
        self._buzzer.drop_if_pointless()
        self._save()
        self._announce(events)

    def _save(self) -> None:
        try:
            if self._save_file:
                self._save_file.save(self.record)
            self._saving_failed = False
        except OSError as error:
            if not self._saving_failed:
                self._outbox.extend((chair, SaveFailed(str(error.strerror))) for chair in self._chairs)
            self._saving_failed = True

    def _buzz(self, chair: Chair, player: int | None) -> None:
        if player is not None:
            self._require_own(chair, player)
        if self._paused:
            raise Refusal("paused", "The game is paused.")
        self._buzzer.buzz(chair, player)
        self._announce()

    def _back_out(self) -> None:
        self._buzzer.back_out()
        self._announce()

    @staticmethod
    def _require_own(chair: Chair, player: int) -> None:
        if player not in chair.players:
            raise Refusal("other_seat", "That player does not sit here.")

    # Telling the seats, and moving on

    @property
    def _paused(self) -> bool:
        return any(chair.pausing for chair in self._chairs) or bool(self._away) or self._timer.idle

    def _announce(self, events: list[Event] | None = None) -> None:
        self._outbox.extend((chair, self._update_for(chair, events or [])) for chair in self._chairs)
        self._proceed()

    def _update_for(self, chair: Chair, events: list[Event], *, catching_up: bool = False) -> Update:
        public, open_racks = self._game.public, self._buzzer.open_racks
        return Update(
            events=tuple(events),
            catching_up=catching_up,
            public=public,
            hands=tuple(self._game.hand(player) for player in chair.players),
            may_interrupt=tuple((player, *place) for player in chair.players for place in open_racks(player)),
            chooses_by_hand=chair.chooses_by_hand,
            floor=self._buzzer.floor_for(chair),
            paused=self._paused,
            away=self._away,
            idle=self._timer.idle,
            seconds_left=self._timer.seconds_left(public) if self._awaited_people() else None,
        )

    def _proceed(self) -> None:
        public = self._game.public
        self._buzzer.run_clock(paused=self._paused)
        seen = all(chair.shown >= public.number for chair in self._chairs)
        free = bool(self._chairs) and seen and not self._paused and not self._buzzer.stops_play
        self._timer.follow(public)
        self._timer.run(free and bool(self._awaited_people()))
        if free:
            by_hand = {player for chair in self._chairs if chair.chooses_by_hand for player in chair.players}
            self._dealer.go(by_hand)
        else:
            self._dealer.wait()
        self._deliver()

    def _deliver(self) -> None:
        """A listener may answer at once, so notices queue to reach every chair in order."""
        if self._delivering:
            return
        self._delivering = True
        try:
            while self._outbox:
                chair, notice = self._outbox.popleft()
                if chair.listener:
                    chair.listener(notice)
        finally:
            self._delivering = False
