"""Whatever visitors do, a game goes on."""

from random import Random

import pytest

from probe_desktop.game.moves import Ask
from probe_desktop.storage.header import TableOptions
from probe_desktop.table.attendance import Visitor
from probe_desktop.table.evening import Evening
from probe_desktop.table.pace import Pace
from probe_desktop.table.plain_moves import plain_move
from probe_desktop.table.plan import Computer, Plan
from probe_desktop.table.seat import BackOut, Buzz, Pause, Play
from tests.clock import SteppedRuntime
from tests.support import record_with
from tests.table.sitting import Sitter


def hosted(record):
    evening = Evening(Plan.like(record.header, people_here=False), SteppedRuntime(), Pace(), Random(1))
    evening.resume(record, None)
    return evening


def test_a_spectator_who_keeps_rejoining_stops_no_draw_and_no_computer():
    evening = hosted(record_with("ZEBRA", "BANANA", computers=[0, 1]))
    steady = Sitter(evening.table)
    for _ in range(3000):
        fidget = Sitter(evening.table)
        evening.runtime.run_for(0.1)
        fidget.seat.leave()
    assert evening.table.over
    assert all(update.events or update.floor for update in steady.notices[1:])


def test_reconnecting_neither_wins_time_for_an_interrupt_nor_loses_it():
    evening = hosted(record_with("ZEBRA", "BANANA", activity_deck=False))
    for name in ("Ann", "Ben"):
        evening.arrive(Visitor(name, name))
    ben = Sitter(evening.table, 1)
    ben.send(Buzz(1))
    evening.runtime.run_for(20)
    ben.seat.leave()
    ben = Sitter(evening.table, 1)
    assert (ben.update.floor.yours, ben.update.floor.seconds_left) == (True, 10)
    evening.runtime.run_for(11)
    ben.seat.leave()
    ben = Sitter(evening.table, 1)
    ben.send(Buzz(1))
    assert ben.refusal == "nothing_to_interrupt"


def test_a_sleeping_phone_is_waited_for_only_when_it_must_move():
    evening = hosted(record_with("ZEBRA", "BANANA", "LEVEL", activity_deck=False))
    for name in ("Ann", "Ben", "Cleo"):
        evening.arrive(Visitor(name, name, sleeps=True))
    ann, ben = Sitter(evening.table, 0), Sitter(evening.table, 1)
    evening.depart("Cleo")
    ann.play(Ask(0, 2, "Q"))
    assert (ann.update.public.turn, ann.update.paused) == (1, False)
    ben.play(Ask(1, 2, "Q"))
    assert (ann.update.away, ann.update.paused) == ((2,), True)
    evening.arrive(Visitor("Cleo", "Cleo", sleeps=True))
    assert not ann.update.paused


def test_a_game_that_nobody_attends_is_not_played_out():
    evening = hosted(record_with("ZEBRA", "BANANA"))
    Sitter(evening.table)
    evening.runtime.run_for(3600)
    assert evening.table.record.game.public.number == 2


class Pest:
    """Joins, drops, buzzes and falls silent at random. Only now and then does it make a move."""

    def __init__(self, evening, visitor, random):
        self.evening, self.visitor, self.random = evening, visitor, random
        self.sitter, self.silent_until = None, 0

    def act(self):
        evening, random, sitter = self.evening, self.random, self.sitter
        if evening.runtime.now() < self.silent_until:
            return
        deed = random.choice(
            ["rejoin", "rejoin", "drop", "buzz", "buzz", "back out", "silence", "move", "move"]
        )
        if deed == "silence":
            self.silent_until = evening.runtime.now() + random.choice([1, 5, 20, 300])
        elif deed in ("rejoin", "drop"):
            if sitter:
                evening.depart(self.visitor.token_hash)
                sitter.seat.leave()
            self.sitter = None
            if deed == "rejoin":
                self.join()
        elif sitter and sitter.update.hands:
            update, [hand] = sitter.update, sitter.update.hands
            move = plain_move(update.public, hand, evening.table.header.referee(), random)
            sitter.send(Pause(False))
            if deed != "move":
                sitter.send(Buzz(hand.player) if deed == "buzz" else BackOut())
            elif move and random.random() < 0.1:
                sitter.send(Play(move, update.public.number))

    def join(self):
        self.evening.arrive(self.visitor)
        badge, badges = self.evening.plan.seat_of(self.visitor.token_hash), self.evening.who.in_play
        self.sitter = Sitter(self.evening.table, *([] if badge is None else [badges.index(badge)]))


@pytest.mark.parametrize("seed", range(6))
def test_a_game_ends_though_guests_join_drop_buzz_and_fall_silent_at_random(seed):
    random = Random(seed)
    evening = Evening(Plan(options=TableOptions(turn_seconds=30)), SteppedRuntime(), Pace(), random)
    evening.seat(Computer("Computer", "easy"))
    visitors = [Visitor(name, name, wants_seat=name < "D", sleeps=name == "C") for name in "ABCDE"]
    for visitor in visitors:
        evening.arrive(visitor)
    evening.start()
    pests = [Pest(evening, visitor, random) for visitor in visitors]
    Sitter(evening.table)
    for pest in pests:
        pest.join()
    while not evening.table.over and evening.runtime.now() < 12 * 3600:
        random.choice(pests).act()
        evening.runtime.run_for(0.7)
    assert evening.table.over
