"""Whole evenings at random, on a stepped clock, with a host that may be killed at any write.

`python -m tests.table.simulation FIRST LAST` runs those seeds.
"""

import contextlib
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

import msgspec
from msgspec.structs import replace

from probe_desktop.game.moves import Ask, Expose, Lay
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Phase
from probe_desktop.storage.header import TableOptions
from probe_desktop.storage.records import parse_record
from probe_desktop.story.ending import bulletin_in
from probe_desktop.story.evening import evening_story
from probe_desktop.story.seats import Onlooker
from probe_desktop.table import commands as cmd
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.evening import Evening
from probe_desktop.table.local_seat import Refusal, SeatKind
from probe_desktop.table.pace import Pace
from probe_desktop.table.plan import Guest, Plan
from probe_desktop.table.room import room_of
from probe_desktop.table.seat import Pause, Play, Shown, Update, Vote
from tests.clock import SteppedRuntime

NAMES = ["Sam", "Sam", "sam", "Sam 2", "Ann"]
WORDS = ["ZEBRA", "TIGER", "HORSE", "MOUSE", "SHEEP", "CAMEL", "OTTER"]  # one for each person
# Blanks tell a person's rack from one that the computer laid for them.
OPTIONS = TableOptions(words=" ".join(WORDS), only_words=True, computer_words="everyday")
PACE = Pace(
    question=20, first_question=20, interrupt=60
)  # so that the computer's thinking stays a small part


class Killed(BaseException):
    pass


@dataclass(eq=False)
class Person:
    word: str
    name: str
    phone: bool
    token: str
    device: str
    awake: bool = False
    ids: set = field(default_factory=set)  # all that they have ever gone by
    seat: object = None
    update: Update | None = None

    @property
    def visitor(self):
        return Visitor(
            self.token, self.name, sleeps=self.phone, id=f"{self.device} {self.name}", device=self.device
        )


class Disk:
    """The record and the host file. A write is whole or not at all, as the real ones are."""

    path = Path("evening.probe")

    def __init__(self, random):
        self.record = self.plan = self.writes_left = None
        self.finished, self._random = {}, random

    def save(self, record):
        with self._writing():
            self.record = record.to_bytes()
            if record.game.public.winners:
                self.finished[record.header.number] = record.header, record.game.public.scores

    def save_plan(self, plan):
        if (data := msgspec.json.encode(plan)) != self.plan:
            with self._writing():
                self.plan = data

    def close(self):
        pass

    @contextlib.contextmanager
    def _writing(self):
        if self.writes_left is not None:
            self.writes_left -= 1
        fatal = self.writes_left == 0
        if fatal and self._random.random() < 0.5:
            raise Killed
        yield
        if fatal:
            raise Killed


class Simulation:
    def __init__(self, seed):
        self.random = random = Random(seed)
        self.seen, self.disk, self.hosted = Counter(), Disk(random), random.random() < 0.5
        self.people = [
            Person(f".{word}.", random.choice(NAMES), random.random() < 0.8, self._fresh(), self._fresh())
            for word in WORDS[: random.randint(2, len(WORDS))]
        ]
        self.first_plan = Plan(
            rules=Rules(activity_deck=False),
            options=OPTIONS,
            rounds=random.randint(1, 4),
            full_at=0 if self.hosted else random.randint(2, min(4, len(self.people))),
        )
        self.id_of_token = {}  # while a token keeps its seat
        self._open(self.first_plan)

    def run(self):
        for _ in range(self.random.randint(40, 160)):
            try:
                self._step(self.random.choice(self.people))
            except Killed:
                self._restart()
            self._check()
        self.disk.writes_left = None
        self._bring_to_an_end()
        self._check()
        self.seen["games"] += len(self.disk.finished)
        self.evening.close()
        return self.seen

    # The host

    def _open(self, plan, record=None):
        self.evening = Evening(plan, SteppedRuntime(), PACE, Random(self.random.random()), lambda: self.disk)
        self.evening.listeners.append(self._follow)
        if record:
            self.evening.resume(record, self.disk)

    def _restart(self):
        self.seen["kills"] += 1
        self.disk.writes_left, self.id_of_token = None, {}
        for person in self.people:
            person.awake, person.seat, person.update = False, None, None
        record = self.disk.record and parse_record(self.disk.record, "the record")
        lost = self.disk.plan is None or self.random.random() < 0.25
        if not record:
            self._open(self.first_plan)
            return
        plan = replace(Plan.like(record.header, people_here=False), full_at=self.first_plan.full_at)
        if not lost:
            stored = msgspec.json.decode(self.disk.plan, type=Plan)
            plan = stored.resuming(record.header, over=record.game.public.phase is Phase.OVER)
        self._open(plan, record)

    def _follow(self):
        evening = self.evening
        self.disk.save_plan(evening.plan)
        for person in self.people:
            person.awake &= person.token in evening.who.visitors
            place = person.awake and evening.table and (evening.table, evening.who.players_of(person.token))
            if (place or None) != (person.seat and person.seat[0]):
                self._stand(person)
                if place:
                    person.seat = place, evening.table.seat(place[1], SeatKind.GUEST)
                    person.seat[1].listen(lambda notice, person=person: self._hear(person, notice))

    def _stand(self, person):
        seat, person.seat, person.update = person.seat, None, None
        if seat:
            seat[1].leave()

    def _hear(self, person, notice):
        if isinstance(notice, Update):
            others = {other.word for other in self.people if other is not person}
            assert not others & {rack for hand in notice.hands for rack in hand.racks}, "another's word"
            person.update = notice
            person.seat[1].send(Shown(notice.public.number))

    # The people

    def _fresh(self):
        return f"{self.random.getrandbits(64):x}"

    def _step(self, person):
        dice = self.random.random()
        if not person.awake:
            self._come(person, dice)
        elif dice < 0.12:
            person.awake = False
            self.evening.depart(person.token, for_good=dice < 0.03)
        elif dice < 0.14:
            self.disk.writes_left = self.random.randint(1, 4)
        elif dice < 0.24:
            self._send(person, Vote(dice < 0.22))
        elif dice < 0.28:
            self.evening.runtime.run_for(self.random.choice([1, 30, 70]))
        elif dice < 0.6:
            self._press_something(person if dice < 0.52 or not self.hosted else None)
        else:
            self._move(person)
        self.evening.runtime.run_for(0.2)

    def _come(self, person, dice):
        if dice < 0.12:
            person.token, person.device = self._fresh(), self._fresh()
            self.seen["tokens lost"] += 1
        elif dice < 0.22:
            person.name = self.random.choice(NAMES)
            self.seen["renames"] += 1
        if not self.evening.seating.door_for(person.visitor):
            person.ids.add(person.visitor.id)
            person.awake = True
            self.evening.arrive(person.visitor)

    def _move(self, person):
        if not (person.update and person.update.hands):
            return
        public, [hand] = person.update.public, person.update.hands
        if public.racks_to_lay(hand.player):
            move = Lay(hand.player, person.word)
        elif hand.choices:
            move = Expose(hand.player, hand.choices[0].slot)
        elif public.phase is Phase.ASK and public.turn == hand.player:
            move = Ask(hand.player, public.askable(hand.player)[0], self.random.choice("EEORST"))
        else:
            return
        self._send(person, Play(move, public.number))

    def _offers(self, person):
        """Every command that this screen shows, however deep. None is the host's."""
        room = room_of(self.evening, person.token if person else "")
        story = evening_story(Onlooker(room, hosting=person is None))
        actions = [
            story.onward,
            *story.others,
            *story.in_the_menu,
            *(story.bulletin.actions if story.bulletin else ()),
        ]
        actions += [action for line in story.seats for action in line.actions]
        if person and person.update and (bulletin := bulletin_in(person.update, self.evening.table.header)):
            actions += bulletin.actions
        for action in filter(None, actions):
            actions += action.answers
        return [action.command for action in actions if action and action.command]

    def _press_something(self, person):
        """Anyone may claim any seat, and only whoever confirms it is honest."""
        rare = cmd.Remove, cmd.EndMatch, cmd.Reopen, cmd.Hold, cmd.Rest, cmd.StandIn, cmd.Shut
        offers = [
            command
            for command in self._offers(person)
            if not isinstance(command, cmd.SetRules | cmd.AddComputer)
            and (not isinstance(command, cmd.GiveSeat) or self._is_their_seat(command))
            and (not isinstance(command, rare) or self.random.random() < 0.1)
        ]
        if offers:
            self._send(person, command := self.random.choice(offers))
            self.seen["seats given back"] += isinstance(command, cmd.GiveSeat)

    def _is_their_seat(self, command):
        who, seat = self.evening.who, self.evening.plan.seats[command.seat]
        tokens = [visitor.token_hash for visitor in who.spectators if visitor.name == command.name]
        claimed = who.claims.get(command.name) == command.seat
        return claimed and any(p.token in tokens and seat.id in p.ids for p in self.people)

    def _send(self, person, message):
        if isinstance(message, cmd.Command):
            with contextlib.suppress(Refusal):
                self.evening.obey(message, person and person.visitor)
        elif person and person.seat and person.seat[1].players:
            person.seat[1].send(message)

    # What must hold

    def _check(self):
        seats = {seat.token_hash: seat for seat in self.evening.plan.seats if isinstance(seat, Guest)}
        for person in self.people:
            if seat := seats.get(person.token):
                assert seat.id in person.ids, "another's seat"
                assert self.id_of_token.get(person.token, seat.id) == seat.id, "a seat changed its person"
        self.id_of_token = {token: seat.id for token, seat in seats.items()}
        if (match := self.evening.rounds.match) and (table := self.evening.table):
            scored, last = Counter(), table.header.number
            for header, scores in (self.disk.finished[last - back] for back in range(match.round)):
                for player, score in zip(header.players, scores, strict=True):
                    scored[player.id] += score
            assert {total.id: total.points for total in match.totals} == dict(scored), "a total strayed"
            self.seen["totals checked"] += match.round > 1 and any(scored.values())

    def _bring_to_an_end(self):
        """By what their screens offer, while the absent stay away and one who is present stays silent."""
        rounds = self.evening.rounds
        silent = self.random.choice([None, *self.people])
        for _ in range(60):
            seated = [p for p in self.people if p.awake and self.evening.plan.seat_of(p.token) is not None]
            willing = [person for person in seated if person is not silent]
            if not (rounds.playing or rounds.between_rounds):
                self.seen["ended"] += 1
                return
            if not willing:
                self.seen["nobody there"] += 1
                return
            for person in [*willing, *([None] if self.hosted else [])]:
                for command in self._offers(person):
                    if _helps_to_end(command):
                        self._send(person, command)
                if person:
                    self._move(person)
                    self._send(person, Vote(True))
            self.evening.runtime.run_for(PACE.wait + 1)
        raise AssertionError(f"It cannot be ended: {room_of(self.evening)}")


def _helps_to_end(command):
    going_on = cmd.Rest(False), cmd.Hold(False), cmd.Ready(True), Pause(False), Vote(True, overrule=True)
    return command in going_on or isinstance(command, cmd.EndMatch | cmd.Nudge | cmd.Disbelieve)


if __name__ == "__main__":
    seen = Counter()
    for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        try:
            seen += Simulation(seed).run()
        except Exception as error:
            seen["failed"] += 1
            print(seed, repr(error)[:200])
    print(dict(seen))
    sys.exit(bool(seen["failed"]))
