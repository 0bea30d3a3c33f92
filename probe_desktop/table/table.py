"""The authority over one game. Every move is checked, applied and saved here, and only then shown."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from random import Random

from msgspec import UNSET
from msgspec.structs import replace

from probe_desktop.game.cards import BLANK
from probe_desktop.game.events import Event, Interrupted, Passed
from probe_desktop.game.moves import End, IllegalMove, Interrupt, Lay, Move
from probe_desktop.game.view import Phase
from probe_desktop.storage.header import Header
from probe_desktop.storage.notes import Note, Remark
from probe_desktop.storage.records import Record
from probe_desktop.table.ballot import Ballot
from probe_desktop.table.buzzer import Buzzer
from probe_desktop.table.dealer import Dealer, PickCard
from probe_desktop.table.hint_notes import hints_left, note_hint
from probe_desktop.table.local_seat import LocalSeat, Refusal, SeatKind
from probe_desktop.table.outbox import Outbox
from probe_desktop.table.pace import Pace
from probe_desktop.table.presence import Presence, Turnout
from probe_desktop.table.recorder import Recorder, Saver
from probe_desktop.table.runtime import Runtime
from probe_desktop.table.seat import (
    BackOut,
    Buzz,
    CaughtUp,
    Choosing,
    Draft,
    Happening,
    Incident,
    Notice,
    Pause,
    Play,
    Refused,
    Request,
    Shown,
    Update,
    UseHint,
    Vote,
)
from probe_desktop.table.turn_timer import TurnTimer
from probe_desktop.words.referee import Verdict

_RELOAD_SECONDS = 3  # a page that is only reloading still has its vote


class Table:
    """`pick_card` takes the place of chance, for a lesson."""

    def __init__(
        self,
        record: Record,
        runtime: Runtime,
        saver: Saver | None,
        pace: Pace,
        random: Random,
        pick_card: PickCard | None = None,
    ) -> None:
        self.record = record
        self.changed: Callable[[], None] = lambda: None  # called once every seat has been told
        self._game = record.game
        self._referees = [record.header.referee(player) for player in self._game.public.players]
        self._runtime = runtime
        self._closed = self._change_is_due = False
        self._seats: list[LocalSeat] = []
        self._outbox = Outbox(lambda number: self._presence.is_staged(number))
        self._caught_up = -1  # the last view that every screen has shown
        self._incidents: list[Incident] = []
        self._picked_for: set[int] = set()  # players who have not moved since the game chose their word
        self._being_checked: set[int] = set()  # players whose word is with the referee
        self._presence = Presence(record, self._seats)
        self._recorder = Recorder(record, saver, runtime, self._tell_all)
        self._ballot = Ballot(self._seats, runtime, self._count_votes)
        self._buzzer = Buzzer(
            self._game, runtime, pace.buzzer, partial(self._back_out, Happening.GUESS_TIMED_OUT)
        )
        self._timer = TurnTimer(runtime, record.header.table.turn_seconds, self._time_ran_out)
        self._dealer = Dealer(
            self._game, self._referees, runtime, pace, random, self._play_for_dealer, self._report, pick_card
        )
        self._recorder.save()

    @property
    def header(self) -> Header:
        return self.record.header

    @property
    def over(self) -> bool:
        return self._game.public.phase is Phase.OVER

    @property
    def in_suspense(self) -> bool:
        """It is over, and a stage is still telling the room how it came out."""
        return self.over and not self._presence.is_staged(self._game.public.number)

    @property
    def position(self) -> object:
        """It changes with each move, and as the floor is taken or given up."""
        return self._game.public.number, self._buzzer.holder is not None

    @property
    def missed(self) -> tuple[int, ...]:
        return self._presence.missed

    @property
    def holding_up(self) -> Sequence[int]:
        """The people whom everyone else is waiting for."""
        if self.over or self._presence.pausing or self._timer.idle:
            return ()
        return self.missed or (self._buzzer.untimed if self._buzzer.stops_play else self._presence.awaited)

    @property
    def _paused(self) -> bool:
        return self._presence.pausing or bool(self.missed) or self._timer.idle

    def seat(self, players: tuple[int, ...], kind: SeatKind = SeatKind.HOST) -> LocalSeat:
        """A place for these players. Only words are laid until someone with a screen listens at one."""
        return LocalSeat(self, players, kind)

    def note_takeover(self, player: int) -> None:
        """This player's result will not be one person's own. It is saved with the next change."""
        if not self.record.count_notes(player, Remark.TAKEN_OVER):
            self.record.add_note(Note(Remark.TAKEN_OVER, player))

    def allow_word(self, cards: str) -> None:
        self._referees[:] = [referee.allowing(cards) for referee in self._referees]

    def take_in(self, turnout: Turnout) -> None:
        before = self.missed, self._paused, self._presence.turnout.lead
        self._presence.turnout = turnout
        if (self.missed, self._paused, turnout.lead) != before:
            self._announce()

    def move_for(self, player: int) -> None:
        """The computer makes the one move that is awaited of this person. It backs out of a guess."""
        if player in self.holding_up and self._buzzer.stops_play:
            self._back_out(Happening.GUESS_TIMED_OUT)
        elif player in self.holding_up:
            self.note_takeover(player)
            self._dealer.move_for(player, Happening.MOVED_FOR)

    def lay_for(self, player: int) -> None:
        """Before the computer takes a person's seat, so that a word that they had typed is not lost."""
        if player in self.header.people and self._game.public.racks_to_lay(player):
            self._dealer.move_for(player)

    def change_tokens(self, header: Header) -> None:
        """No screen sees them, so the game is not disturbed."""
        self.record = self._recorder.record = self.record.with_header(header)
        self._recorder.save()

    def close(self) -> None:
        self._closed = True
        for seat in self._seats:
            seat.listener = None
        self._seats.clear()
        self._buzzer.release()
        self._dealer.stop()
        self._timer.run(False)
        self._ballot.close()
        self._recorder.close()

    # What seats call

    def welcome(self, seat: LocalSeat) -> None:
        self._seats.append(seat)
        self._buzzer.seat_returned(seat)
        self._outbox.post(seat, self._update_for(seat, self._game.history, self._incidents, catching_up=True))
        if self._caught_up == self._game.public.number:
            self._outbox.post(seat, CaughtUp(self._caught_up))
        if self._recorder.failure:
            self._outbox.post(seat, self._recorder.failure)
        self._proceed()

    def dismiss(self, seat: LocalSeat) -> None:
        self._seats.remove(seat)
        if self._ballot.is_open:
            self._runtime.after(_RELOAD_SECONDS, self._end_if_agreed)
        if self._buzzer.seat_left(seat) or seat.pausing or self._ballot.is_open:
            self._announce()
        else:  # nothing has changed for the others
            self._proceed()

    def receive(self, seat: LocalSeat, request: Request) -> None:
        try:
            match request:
                case Play(move=Lay() as lay):
                    self._check_word(seat, lay, request.number)
                case Play():
                    self._play_for(seat, request)
                case Draft():
                    self._require_own(seat, request.player)
                    self._dealer.note_draft(request)
                case Buzz():
                    self._buzz(seat, request.player)
                case BackOut() if self._buzzer.holder is seat:
                    self._back_out(Happening.BACKED_OUT)
                case Shown():
                    seat.shown = max(seat.shown, min(request.number, self._game.public.number))
                    self._proceed()
                case Pause():
                    seat.pausing = request.paused
                    self._timer.person_acted()
                    self._announce()
                case Choosing():
                    seat.chooses_by_hand = request.by_hand
                    self._announce()
                case Vote() if request.agree or self._ballot.is_open:
                    self._ballot.cast(seat, request, self._game.public, leads=self._presence.leads(seat))
                    self._count_votes()
                case UseHint():
                    self._use_hint(seat, request)
        except Refusal as refusal:
            self._refuse(seat, refusal)

    # Moves

    def _check_word(self, seat: LocalSeat, lay: Lay, number: int) -> None:
        """This table's dictionary decides, whatever a screen's said. The rules are left to the engine."""
        self._require_own(seat, lay.player)
        if lay.player in self._being_checked:
            raise Refusal("stale", "Your last word is still being checked.")

        def judged(judging: "Future[Verdict]") -> None:
            self._being_checked.remove(lay.player)
            unknown = judging.result().unknown
            try:
                if unknown and not (lay.insisted and self.header.table.insist):
                    raise Refusal("not_a_word", "The host’s dictionary does not have that word.")
                if not self._closed:
                    self._play_for(seat, Play(replace(lay, insisted=unknown), number))
            except Refusal as refusal:
                self._refuse(seat, refusal)

        self._being_checked.add(lay.player)
        self._runtime.in_background(lambda: self._referees[lay.player].judge(lay.cards.strip(BLANK)), judged)

    def _play_for(self, seat: LocalSeat, request: Play) -> None:
        move, public = request.move, self._game.public
        self._require_own(seat, move.player)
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
        try:
            events = self._game.apply(move)
        except IllegalMove as error:
            raise Refusal("illegal", str(error)) from None
        if not seat.computer:
            self._timer.person_acted()
            self._ballot.note_move(move.player)
            self._picked_for.discard(move.player)
        elif move.player in self.header.people:
            self.note_takeover(move.player)
        self._after_move(events)

    def _play_for_dealer(self, move: Move) -> None:
        if not self._closed:
            self._after_move(self._game.apply(move))

    def _time_ran_out(self) -> None:
        for player in self._presence.timed:
            self._dealer.move_for(player, Happening.CHOICE_TIMED_OUT)

    def _after_move(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Interrupted):
                self._buzzer.release()
            elif isinstance(event, Passed):
                self._timer.question_passed(self._game.public, len(self._presence.people))
        self._buzzer.drop_if_pointless()
        if self.over:
            self._ballot.close()
        self._recorder.save()
        self._announce(events)
        self._end_if_agreed()

    def _count_votes(self) -> None:
        if self._ballot.is_open:
            self._announce()
            self._end_if_agreed()
        else:
            self._report(Happening.END_REFUSED, None)

    def _end_if_agreed(self) -> None:
        """A card that is being chosen is turned up first."""
        if (player := self._ballot.carried_by) is None:
            return
        if demand := self._game.public.demand:
            self._dealer.move_for(demand.owner)
        else:
            self._play_for_dealer(End(player))

    def _use_hint(self, seat: LocalSeat, hint: UseHint) -> None:
        """No other seat hears of it."""
        self._require_own(seat, hint.player)
        note_hint(self.record, hint)
        self._recorder.save()
        if not hint.free:
            self._outbox.post(seat, self._update_for(seat, ()))
        self._outbox.deliver()

    def _buzz(self, seat: LocalSeat, player: int | None) -> None:
        if player is not None:
            self._require_own(seat, player)
        if self._paused:
            raise Refusal("paused", "The game is paused.")
        self._buzzer.buzz(seat, player)
        self._announce()

    def _back_out(self, how: Happening) -> None:
        self._report(how, self._buzzer.back_out())

    @staticmethod
    def _require_own(seat: LocalSeat, player: int) -> None:
        if player not in seat.players:
            raise Refusal("other_seat", "That player does not sit here.")

    # Telling the seats, and moving on

    def _refuse(self, seat: LocalSeat, refusal: Refusal) -> None:
        self._outbox.post(seat, Refused(*refusal.args))
        self._outbox.deliver()

    def _tell_all(self, notice: Notice) -> None:
        for seat in self._seats:
            self._outbox.post(seat, notice)

    def _report(self, kind: Happening, player: int | None) -> None:
        if kind is Happening.WORD_TIMED_OUT and player is not None:
            self._picked_for.add(player)
        self._incidents.append(Incident(kind, player, len(self._game.history)))
        self._announce((), self._incidents[-1:])

    def _announce(self, events: Sequence[Event] = (), incidents: Sequence[Incident] = ()) -> None:
        for seat in self._seats:
            self._outbox.post(seat, self._update_for(seat, events, incidents))
        self._proceed()

    def _update_for(
        self,
        seat: LocalSeat,
        events: Sequence[Event],
        incidents: Sequence[Incident] = (),
        *,
        catching_up: bool = False,
    ) -> Update:
        public, open_racks = self._game.public, self._buzzer.open_racks
        timed = self.header.table.turn_seconds and self._presence.timed
        juniors = filter(public.rules.is_junior, seat.players)
        return Update(
            events=tuple(events),
            catching_up=catching_up,
            public=public,
            hands=tuple(self._presence.hand_of(player) for player in seat.players),
            may_interrupt=tuple((player, *place) for player in seat.players for place in open_racks(player)),
            chooses_by_hand=seat.chooses_by_hand,
            floor=self._buzzer.floor_for(seat),
            paused=self._paused,
            away=self.missed,
            idle=self._timer.idle,
            seconds_left=self._timer.seconds_left(public) if timed else None,
            proposal=self._ballot.proposal_for(seat, leads=self._presence.leads(seat)),
            hints_left=tuple((junior, hints_left(self.record, junior)) for junior in juniors) or UNSET,
            incidents=tuple(incidents),
            picked_for=tuple(player for player in seat.players if player in self._picked_for),
        )

    def _proceed(self) -> None:
        public, screens = self._game.public, [seat for seat in self._seats if not seat.computer]
        # Once for each view, so that a screen that comes later holds nobody up.
        if self._caught_up < public.number <= min((seat.shown for seat in screens), default=-1):
            self._caught_up = public.number
            self._tell_all(CaughtUp(public.number))
        free = self._caught_up == public.number and not self._paused and not self._buzzer.stops_play
        choosers = (player for seat in self._seats if seat.chooses_by_hand for player in seat.players)
        by_hand = {player for player in choosers if public.demand and self._presence.hand_of(player).choices}
        self._buzzer.run_clock(paused=self._paused)
        self._timer.follow(public)
        self._timer.run(free and bool(self._presence.timed))
        self._dealer.follow(free=free, by_hand=by_hand)
        self._outbox.deliver()
        if not self._change_is_due:
            self._change_is_due = True
            self._runtime.after(0, self._say_changed)

    def _say_changed(self) -> None:
        self._change_is_due = False
        if not self._closed:
            self.changed()
