"""An evening at one table, from the first arrival to the last game. The window and `serve` only show it."""

from collections.abc import Callable, Collection
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any

from msgspec.structs import replace

from probe_desktop.catalogue import in_language
from probe_desktop.computer.ladder import LADDER
from probe_desktop.computer.player import LEVELS
from probe_desktop.errors import ProbeError
from probe_desktop.game.rules import MIN_PLAYERS, PRESETS
from probe_desktop.phrases import SOURCE_LANGUAGE, Phrase
from probe_desktop.storage.records import Record
from probe_desktop.table import commands as cmd
from probe_desktop.table.attendance import Attendance, Visitor
from probe_desktop.table.computer_seat import Recall
from probe_desktop.table.local_seat import Refusal
from probe_desktop.table.pace import Pace
from probe_desktop.table.plan import Computer, Here, Plan, character
from probe_desktop.table.racing.meet import Meet
from probe_desktop.table.racing.words import ReadList
from probe_desktop.table.recorder import Saver
from probe_desktop.table.rounds import NewSaver, Rounds
from probe_desktop.table.runtime import Countdown, Runtime
from probe_desktop.table.seating import Seating
from probe_desktop.table.table import Table
from probe_desktop.table.usher import Usher
from probe_desktop.words.language import language_codes

TOO_FEW_PLAYERS = Phrase("A game needs at least two players.")


class Evening:
    """Its attributes are for reading. Only its methods change them, and each then tells the listeners."""

    def __init__(
        self,
        plan: Plan,
        runtime: Runtime,
        pace: Pace,
        random: Random,
        new_saver: NewSaver | None = None,
        recall: Recall | None = None,
        juniors: Collection[str] = (),
    ) -> None:
        self.runtime, self.pace, self._new_saver = runtime, pace, new_saver
        self.rounds = Rounds(runtime, pace, random, recall, self._follow_the_game)
        self.seating = Seating(plan, self.rounds, juniors)
        self.usher = Usher(self)
        self.ready: frozenset[int] = frozenset()  # the seats that want the next game
        self.held = False
        self.has_screen = False  # a window shows it
        self.opening: Countdown | None = None  # while a stage explains the game
        self.listeners: list[Callable[[], None]] = []
        self.leave_the_lobby: Callable[[], None] = self.start  # a window first adds its word lists
        self._as_told: object = None
        self._random = random
        self.meet = self._own_meet if plan.race else None
        self.racer_listeners: list[Callable[[str], None]] = []  # told the token hash of one who has moved
        self.new_race_saver: Callable[[], Saver | None] = lambda: None
        self.read_list: ReadList | None = None

    @property
    def plan(self) -> Plan:
        return self.seating.plan

    @property
    def who(self) -> Attendance:
        return self.seating.who

    @property
    def table(self) -> Table | None:
        return self.rounds.table

    @property
    def has_stage(self) -> bool:
        return self.has_screen and (self.meet is not None or not self.who.has_host)

    @property
    def under_way(self) -> bool:
        """A game, a match or a race has begun, and is not over."""
        return self.meet.under_way if self.meet else self.rounds.playing or self.rounds.between_rounds

    @property
    def record_path(self) -> Path | None:
        """Where that is saved."""
        saver = self.meet.course.saver if self.meet and self.meet.course and self.under_way else None
        return saver.path if saver else self.rounds.record_path

    @property
    def shows_results(self) -> bool:
        return self.table is not None and self.table.over and not self.table.in_suspense

    @property
    def plays_on(self) -> bool:
        """Whether another game can follow. After its match, `probe serve` has one only if a phone asks."""
        match = self.table.header.match if self.table else self.rounds.match
        served_out = self.plan.full_at and self.plan.games and self.who.lead is None
        return bool(match and match.goes_on) or not served_out

    @property
    def may_start(self) -> bool:
        enough = self.who.next_players(without_gone=False) >= MIN_PLAYERS
        return enough and self.plays_on and (self.table is None or self.shows_results)

    @property
    def asked_if_ready(self) -> list[int]:
        return (
            self.who.asked_if_ready(without_gone=not self.rounds.between_rounds) if self.shows_results else []
        )

    # People

    def knows(self, token_hash: str) -> bool:
        """Whether a place is kept for them."""
        place = self.meet.roster.number_of(token_hash) if self.meet else self.plan.seat_of(token_hash)
        return place is not None

    def door_for(self, visitor: Visitor) -> str:
        """Why they may not come in, as a code, if they may not."""
        if self.meet is None:
            return self.seating.door_for(visitor)
        if self.knows(visitor.token_hash):
            return ""
        if visitor.is_kept_out(self.plan):
            return "removed"
        if self.plan.shut:
            return "shut"
        return "race_full" if visitor.wants_seat and self.meet.roster.is_full else ""

    def arrive(self, visitor: Visitor) -> None:
        self.seating.arrive(visitor)
        self.settle()

    def depart(self, token_hash: str, *, for_good: bool = False) -> None:
        self.seating.depart(token_hash, for_good=for_good)
        if self.meet and for_good:
            self.meet.leave(token_hash)
        self.settle()

    def seat(self, occupant: Here | Computer, badge: int | None = None) -> None:
        self.seating.add(occupant, badge)
        self.settle()

    def give_seat(self, badge: int, newcomer: Here) -> None:
        self.seating.give(badge, newcomer)
        self.settle()

    def obey(self, command: cmd.Command, sender: Visitor | None = None) -> None:
        """From a guest, or with no sender from the host's screen. Raises `Refusal`."""
        own = self.plan.seat_of(sender.token_hash) if sender else None
        if isinstance(command, cmd.Sit):
            if sender and own is None:
                self.seating.sit(self.who.visitors[sender.token_hash], command.was)
        elif self.meet:
            self.meet.obey(command, sender.token_hash if sender else None)
            return
        elif sender and own is None:
            raise Refusal("other_seat", "A spectator cannot play.")
        elif isinstance(command, cmd.PlayersCommand):
            here = [badge for badge, seat in self.plan.occupants.items() if isinstance(seat, Here)]
            self._obey_a_player(command, here if own is None else [own])
        elif command == cmd.Hold(False):  # whoever paused may have gone quiet
            self.held = False
        elif sender and own != self.who.lead:
            raise Refusal("host_only", "Only the host, or the phone that leads, can do that.")
        elif isinstance(command, cmd.DoorCommand):
            self.keep_the_door(command)
        elif isinstance(command, cmd.LobbyCommand):
            self._set_the_table(command, sender.language if sender else SOURCE_LANGUAGE)
            self.seating.plan = replace(self.plan, set_by_lead=True)
        else:
            self._run_the_game(command)
        self.settle()

    # Games

    def change_plan(self, **fields: Any) -> None:
        """Its name, code, language, rules, options, rounds or race. What has begun keeps its own."""
        self.seating.plan = replace(self.plan, **fields)
        self.settle()

    def allow_word(self, cards: str) -> None:
        """From now on. This game's header stays as it is, or everyone would be told the word."""
        if self.table:
            self.table.allow_word(cards)
        self.change_plan(options=self.plan.options.allowing(cards))

    def introduce(self) -> None:
        """Starts a game. Before the first, a stage has its opening."""
        if self.opening:
            return
        if self.has_stage and self.pace.opening and not self.plan.games:
            self.opening = Countdown(self.runtime, self.pace.opening, self._end_the_opening)
            self.opening.run(True)
            self.settle()
        else:
            self.start()

    def start(self, *, without_gone: bool = False) -> None:
        """The first game, a rematch or the next round."""
        if self.who.next_players(without_gone=without_gone) < MIN_PLAYERS:
            raise ProbeError(TOO_FEW_PLAYERS)
        self.seating.clear_seats(without_gone=without_gone)
        self.seating.plan = replace(self.plan, games=self.plan.games + 1)
        self.rounds.start(self.plan, self._new_saver)
        self.settle()

    def end_match(self) -> None:
        self.ready = frozenset()
        self.rounds.end_match()
        self.settle()

    def resume(self, record: Record, saver: Saver | None, *, looking_back: bool = False) -> None:
        self.rounds.resume(record, saver, looking_back=looking_back)
        self.change_plan(games=max(self.plan.games, record.header.number))

    def close(self) -> None:
        self.listeners.clear()
        if self.opening:
            self.opening.run(False)
        self.usher.close()
        if self.meet:
            self.meet.close()
        self.rounds.clear()

    def settle(self) -> None:
        """What follows from any change."""
        if self.meet and not self.plan.race:
            self.meet.close()
        self.meet = self._own_meet if self.plan.race else None
        if self.meet:
            self.meet.follow()
        else:
            self._settle_the_table()
        for listener in tuple(self.listeners):
            listener()

    @cached_property
    def _own_meet(self) -> Meet:
        """It keeps its teams and names while the table plays Probe."""
        return Meet(self, self._random)

    def _settle_the_table(self) -> None:
        self.seating.settle()
        self.ready = self.ready.intersection(self.asked_if_ready)
        self.held = self.held and self.rounds.playing and (self.who.lead is not None or self.who.has_host)
        self.rounds.follow(self.who, held=self.held)
        self.usher.follow()
        self._as_told = self._state_of_play()

    def _end_the_opening(self) -> None:
        if self.opening:
            self.opening.run(False)
        self.opening = None
        if self.may_start:
            self.start()
        self.settle()

    def _follow_the_game(self) -> None:
        self.usher.follow()
        if self._state_of_play() != self._as_told:
            self.settle()

    def _state_of_play(self) -> object:
        return self.table and (self.table.over, self.shows_results, self.table.missed, self.usher.overdue)

    def _obey_a_player(self, command: cmd.PlayersCommand, own: list[int]) -> None:
        match command:
            case cmd.Ready():
                self.ready = self.ready.union(own) if command.ready else self.ready.difference(own)
            case cmd.Rest():
                for badge in own:
                    self.seating.change(badge, resting=command.resting)
            case cmd.SetFace() if not self.rounds.playing:
                for badge in own:
                    if command.seat in (None, badge):
                        self.seating.change_face(badge, command.face)
            case cmd.Nudge(seat=badge) if self.table and badge in self.usher.overdue:
                self.usher.stop_waiting_for_moves()
                if badge in self.who.absent:
                    self.seating.change(badge, stand_in=True)
                else:
                    self.table.move_for(self.who.in_play.index(badge))

    def _run_the_game(self, command: cmd.GameCommand | cmd.RaceCommand) -> None:
        match command:
            case cmd.Start() if self.opening:
                self._end_the_opening()
            case cmd.Start() if self.may_start and self.table is None:
                self.leave_the_lobby()
            case cmd.Start() if (
                self.may_start and self.who.next_players(without_gone=command.without_gone) > 1
            ):
                self.start(without_gone=command.without_gone)
            case cmd.EndMatch():
                self.end_match()
            case cmd.Reopen() if not self.rounds.playing:
                self.seating.clear_seats(without_gone=True)
                self.rounds.reopen()
            case cmd.Hold():
                self.held = command.held
            case cmd.StandIn(seat=badge) if command.plays and badge in self.who.absent:
                self.seating.change(badge, stand_in=True)
            case cmd.StandIn():
                self.seating.change(command.seat, resting=command.plays)
            case _:
                raise Refusal("illegal", "That cannot be done now.")

    def keep_the_door(self, command: cmd.DoorCommand) -> None:
        match command:
            case cmd.Remove():
                self.seating.remove(command.name)
            case cmd.GiveSeat():
                self.seating.answer_claim(command.name, command.seat)
            case cmd.Disbelieve():
                self.seating.answer_claim(command.name, None)
            case cmd.Readmit():
                self.seating.plan = replace(self.plan, kept_out=())
            case cmd.Shut():
                self.seating.plan = replace(self.plan, shut=command.shut)
            case cmd.AllowChat():
                self.seating.plan = replace(self.plan, chat=command.allowed)

    def _set_the_table(self, command: cmd.LobbyCommand, language: str) -> None:
        plan = self.plan
        match None if self.table else command:
            case cmd.SetJunior(seat=badge, junior=junior):
                self.seating.change(badge, junior=junior)
            case cmd.AddComputer(level=level) if level in LEVELS and self.who.open_seats:
                named = Computer(in_language(language, Phrase("Computer")), level)
                self.seating.add(character(level, plan.seats) if level in LADDER else named)
            case cmd.SetRules() as new if new.preset in (None, *PRESETS) and new.language in (
                None,
                *language_codes(),
            ):
                self.seating.plan = _with_rules(plan, new)
            case _:
                raise Refusal("illegal", "That cannot be done now.")


def _with_rules(plan: Plan, new: cmd.SetRules) -> Plan:
    seconds = plan.options.turn_seconds if new.turn_seconds is None else new.turn_seconds
    changed = replace(
        plan,
        rules=PRESETS[new.preset] if new.preset else plan.rules,
        language=new.language or plan.language,
        rounds=new.rounds or plan.rounds,
        options=replace(plan.options, turn_seconds=seconds),
    )
    if plan.full_at and plan.options.words:  # a window fits its lists to the rules as each game starts
        unplayable = plan.options.only_words and not changed.header().referee().sole_source
        if unplayable or changed.language != plan.language:
            raise Refusal("word_list", "This table’s word list does not suit that.")
    return changed
