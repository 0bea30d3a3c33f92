"""One game after another: which is on the table, where it is saved, and how the match stands."""

import time
from collections.abc import Callable
from pathlib import Path
from random import Random

from msgspec import UNSET, UnsetType
from msgspec.structs import replace

from probe_desktop.catalogue import in_language, language_at_table
from probe_desktop.game.cards import BLANK
from probe_desktop.game.view import Phase
from probe_desktop.phrases import Phrase
from probe_desktop.storage.header import MAX_NAME_LENGTH, Header, Match, Origin, Total, identity
from probe_desktop.storage.records import Record
from probe_desktop.table.attendance import Attendance
from probe_desktop.table.computer_seat import Recall
from probe_desktop.table.computers import Computers
from probe_desktop.table.first_turn import draw_first_player, starting_after
from probe_desktop.table.match import after_round
from probe_desktop.table.pace import Pace
from probe_desktop.table.plan import NOBODYS, Computer, Open, Plan, player_in
from probe_desktop.table.recorder import Saver
from probe_desktop.table.runtime import Runtime
from probe_desktop.table.table import Table
from probe_desktop.table.word_bag import WordBag

NewSaver = Callable[[], Saver]


class Rounds:
    """Its attributes are for reading. `changed` is called soon after anything happens in a game."""

    def __init__(
        self, runtime: Runtime, pace: Pace, random: Random, recall: Recall | None, changed: Callable[[], None]
    ) -> None:
        self.table: Table | None = None  # None while the seats and rules are being chosen
        self._runtime, self._pace, self._random = runtime, pace, random
        self._bag, self._recall, self._changed = WordBag(), recall, changed
        self._saver: Saver | None = None
        self._computers: Computers | None = None
        self._match: Match | None = None
        self._record: Record | None = None  # of the latest game
        self._looking_back = False
        self._last_first: int | None = None  # the badge that began the last game

    @property
    def playing(self) -> bool:
        return self.table is not None and not self.table.over

    @property
    def match(self) -> Match | None:
        """With the last game added. None while a game is played."""
        if self._match is None and self.table and self.table.over and not self._looking_back:
            game = self.table.record.game
            self._match = after_round(self.table.header, game.public, game.history)
        return self._match

    @property
    def totals(self) -> tuple[Total, ...]:
        match = self.match or (self.table.header.match if self.table else None)
        return match.totals if match else ()

    @property
    def between_rounds(self) -> bool:
        return self.match is not None and self.match.goes_on

    @property
    def record_path(self) -> Path | None:
        """Where the game or match is saved, until it ends."""
        return self.saved_as if self.playing or self.between_rounds else None

    @property
    def saved_as(self) -> Path | None:
        return self._saver.path if self._saver else None

    @property
    def worth_keeping(self) -> bool:
        """Whether there is something to continue: not so before any person has laid a word."""
        if self.table is None or self.table.over:
            return self.between_rounds
        header, public = self.table.header, self.table.record.game.public
        later_round = header.match and header.match.rounds and header.match.round > 1
        return bool(
            later_round or public.phase is not Phase.LAY or any(public.racks[p] for p in header.people)
        )

    def start(self, plan: Plan, new_saver: NewSaver | None) -> None:
        """The first turn is drawn by lot, and then passes on from game to game."""
        origin = Origin(plan.table, plan.games, time.time_ns() // 1_000_000)
        header, last = replace(plan.header(), match=self._next_match(plan), origin=origin), self._last_first
        header = draw_first_player(header, self._random) if last is None else starting_after(header, last)
        # A match keeps one file, which each round takes over, so a kill can never fall between two.
        self.resume(Record.new(header), self._saver if self.between_rounds or not new_saver else new_saver())

    def resume(self, record: Record, saver: Saver | None, *, looking_back: bool = False) -> None:
        """The match of a game that is only looked back at is not carried on."""
        self.clear(saver)
        self._match, self._looking_back, self._last_first = None, looking_back, record.header.badges[0]
        self._record = record
        self.table = Table(record, self._runtime, saver, self._pace, self._random)
        self.table.changed = self._changed
        self._computers = Computers(
            self.table, self._runtime, self._pace, self._random, self._bag, self._recall
        )

    def follow(self, who: Attendance, *, held: bool) -> None:
        """A newcomer plays on, and is recorded, under their own name."""
        if self.table and self.playing:
            self._follow_the_seats(self.table, _as_seated(self.table.header, who.plan))
        if self._computers and self.playing:
            self._computers.follow(who, held=held)

    def end_match(self) -> None:
        """Also from a lobby between rounds, by putting the last one back on the table."""
        if self._record and self.between_rounds and (match := self._record.header.match):
            header = replace(self._record.header, match=replace(match, rounds=match.round))
            self.resume(self._record.with_header(header), self._saver)

    def reopen(self) -> None:
        self.clear(self._saver if self.between_rounds else None)

    def clear(self, next_saver: Saver | None = None) -> None:
        if self.table:
            self._match = self.match
            shown = self.table.record.game.public.words if self.table.over else ()
            self._bag.end_game(word.cards.strip(BLANK) for words in shown for word in words)
            self.table.close()
        if self._computers:
            self._computers.leave()
        if self._saver and self._saver is not next_saver:
            self._saver.close()
        self.table, self._computers, self._saver = None, None, next_saver

    def _follow_the_seats(self, table: Table, header: Header) -> None:
        for player, (old, new) in enumerate(zip(table.header.players, header.players, strict=True)):
            if (identity(old), old.computer) != (identity(new), new.computer):
                table.note_takeover(player)
        if header.for_guests() != table.header.for_guests():
            self.resume(table.record.with_header(header), self._saver)
        elif header != table.header:
            table.change_tokens(header)
            self._record = table.record

    def _next_match(self, plan: Plan) -> Match | UnsetType:
        tallying = self.match is not None and self.match.rounds == 0 and plan.rounds == 1
        if self.match and (self.between_rounds or tallying):
            return replace(self.match, round=self.match.round + 1)
        if plan.rounds > 1:
            return Match(id=f"{plan.table}-{plan.games}", round=1, rounds=plan.rounds)
        return UNSET


def _as_seated(header: Header, plan: Plan) -> Header:
    players = []
    for player, badge in zip(header.players, header.badges, strict=True):
        seat = plan.seats[badge]
        if isinstance(seat, Open) and player.token_hash:  # their name may be why they were removed
            name = in_language(
                language_at_table(header.language), Phrase("Player {number}", number=badge + 1)
            )
            players.append(replace(player, token_hash=NOBODYS, name=name))
        elif isinstance(seat, Open | Computer):
            players.append(replace(player, token_hash=""))
        else:
            name = player.name if player.name[:MAX_NAME_LENGTH] == seat.name else seat.name
            players.append(
                replace(
                    player_in(seat, badge),
                    name=name,
                    badge=player.badge,
                    face=player.face if player.id == seat.id else seat.face,
                )
            )
    return replace(header, players=tuple(players))
