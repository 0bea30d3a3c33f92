"""Plays the games of a series. A seed fixes every word, card and lot."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from random import Random

from msgspec import UNSET
from msgspec.structs import replace

from probe_desktop.arena.helped import Helped
from probe_desktop.arena.people import PEOPLE, Person
from probe_desktop.arena.yardsticks import YARDSTICKS
from probe_desktop.computer.habits import REMEMBERED, Habits
from probe_desktop.computer.hiding import with_random_blanks
from probe_desktop.computer.player import ComputerPlayer, create_player
from probe_desktop.game.engine import Game
from probe_desktop.game.moves import Draw, Interrupt, Lay, Move
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Phase
from probe_desktop.storage.header import Header, Player, TableOptions
from probe_desktop.storage.records import Record
from probe_desktop.table.lockouts import InterruptLockouts
from probe_desktop.words.language import Language
from probe_desktop.words.vocabulary import load_vocabulary


@dataclass(frozen=True)
class Bout:
    """One finished game."""

    record: Record
    seats: tuple[int, ...]  # by entrant
    thinking: tuple[list[float], ...]  # by seat: the processor seconds of each decision


@dataclass(frozen=True)
class Series:
    entrants: Sequence[str]  # levels, yardsticks and models of people
    language: Language
    seed: int
    words: Sequence[str] = ()  # to deal from; without them, each player picks its own
    rules: Rules = field(default_factory=Rules)
    word_style: str = ""  # for the levels: a yardstick always lays its own kind
    juniors: Sequence[int] = ()  # the entrants who have a junior's rules and help
    learning: bool = False  # Expert remembers the racks of the earlier games

    def play(self, games: int) -> Iterator[Bout]:
        """Words and activity cards stay with the seats while the entrants move round, so luck evens out."""
        past: list[tuple[str, ...]] = [() for _ in self.entrants]
        for number in range(games):
            bout = self._bout(*divmod(number, len(self.entrants)), past)
            for entrant, seat in enumerate(bout.seats if self.learning else ()):
                laid = (word.cards for word in bout.record.game.public.words[seat])
                past[entrant] = (*laid, *past[entrant])[:REMEMBERED]
            yield bout

    def _bout(self, deal: int, rotation: int, past: Sequence[tuple[str, ...]]) -> Bout:
        def dice(purpose: str) -> Random:
            return Random(f"{self.seed} {deal} {purpose}")

        count = len(self.entrants)
        levels = [self.entrants[(seat - rotation) % count] for seat in range(count)]
        named = tuple(Player(level, computer=level) for level in levels)
        seats = tuple((entrant + rotation) % count for entrant in range(count))
        rules = replace(self.rules, juniors=tuple(sorted(seats[entrant] for entrant in self.juniors)))
        table = TableOptions(computer_words=self.word_style or UNSET)
        record = Record.new(Header(language=self.language.code, players=named, rules=rules, table=table))
        if self.words:
            self._deal(record.game, dice("words"))
        habits = [
            Habits(past[seats.index(seat)], known.expert and not self.words)
            for seat, known in enumerate(record.header.habits)
        ]
        players = [self.create(level, dice(f"seat {n} {rotation}"), habits) for n, level in enumerate(levels)]
        for seat in rules.juniors:
            players[seat] = Helped(players[seat], self.language, dice(f"help {seat} {rotation}"))
        thinking = play_out(record.game, players, dice("deck"), dice("lots"))
        return Bout(record, seats, thinking)

    def _deal(self, game: Game, random: Random) -> None:
        for seat in game.public.players:
            for _ in range(self.rules.racks_each):
                game.apply(Lay(seat, with_random_blanks(random.choice(self.words), self.rules, random)))

    def create(self, level: str, random: Random, habits: Sequence[Habits]) -> ComputerPlayer:
        if level in YARDSTICKS:
            return YARDSTICKS[level](load_vocabulary(self.language), random)
        if level in PEOPLE:
            return Person(PEOPLE[level], load_vocabulary(self.language), random)
        return create_player(level, self.language, random, word_style=self.word_style, habits=habits)


def play_out(
    game: Game, players: Sequence[ComputerPlayer], deck: Random, lots: Random
) -> tuple[list[float], ...]:
    """Finish the game as a table would, and return each seat's thinking times."""
    thinking: tuple[list[float], ...] = tuple([] for _ in players)
    lockouts = InterruptLockouts(game)
    while (public := game.public).phase is not Phase.OVER:
        wishes: list[Move] = []
        for seat, player in enumerate(players):
            open_racks = lockouts.open_racks(seat) if public.phase is not Phase.EXPOSE else []
            awaited = seat == public.waiting_for and public.phase is not Phase.DRAW
            if awaited or open_racks or (public.racks_to_lay(seat) and not wishes):
                view, began = game.view(seat), time.process_time()
                wishes += filter(None, [player.decide(view, open_racks)])
                thinking[seat].append(time.process_time() - began)
        if interrupts := [move for move in wishes if isinstance(move, Interrupt)]:
            game.apply(lots.choice(interrupts))
        else:
            game.apply(wishes[0] if wishes else Draw(public.turn, deck.choice(game.deck)))
    return thinking
