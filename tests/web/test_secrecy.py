"""Twin games, which differ only in player 0's hidden letters, are played over the wire."""

import json
import re
from random import Random

import hypothesis
import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from probe_desktop.game.engine import Game
from probe_desktop.game.moves import Ask, Draw, Expose, Interrupt, Lay
from probe_desktop.game.view import Phase
from probe_desktop.lan.protocol import features
from probe_desktop.storage.header import Header, Player, TableOptions
from probe_desktop.storage.records import Record
from tests.lan.peers import close
from tests.support import ENGLISH, random_move, seeds, tables, with_other_secrets

FEATURES = [*features.OF_A_PERSON, features.ADVICE]


class WiredGame:
    """Every player, and last a spectator, is a guest. Each host draws the same activity cards."""

    def __init__(self, open_table, connect, players, rules, lays):
        names = [f"Player {number}" for number in range(players)]
        options = TableOptions(hints=True, owner_chooses=True)  # or chance would choose a junior's card
        header = Header(players=tuple(map(Player, names)), rules=rules, table=options)
        self.game = Game(players, rules, ENGLISH.alphabet)
        for lay in lays:
            self.game.apply(lay)
        self.host, self.guests, self._hinted = open_table(Record(header, self.game)), [], False
        for name in [*names, "Spectator"]:
            self.guests.append(connect(self.host).hello(name, features=FEATURES))
            self.guests[-1].until(lambda: self.guests[-1].all("room"))
            self._settle()

    def allows(self, move):
        if isinstance(move, Interrupt):
            return [move.player, move.target, move.rack] in self.guests[move.player].update["may_interrupt"]
        return isinstance(move, Ask | Expose)

    def play(self, move):
        guest, number = self.guests[move.player], self.game.public.number
        if move.player != 0 and guest.all("options")[-1]["hint"] and not self._hinted:
            self._hinted = True
            guest.send("coach")
            guest.until(lambda: guest.all("hinted"))
        if isinstance(move, Interrupt):
            guest.send("buzz", player=move.player)
        guest.play(**msgspec.to_builtins(move))
        guest.reach(number + 1)
        self._settle()

    def transcripts(self):
        """All that each guest was sent, but for clocks and the table's own id."""
        close(self.host)
        for guest in self.guests:
            guest.expect("bye")
        texts = [json.dumps([m for m in guest.heard if m["type"] != "beat"]) for guest in self.guests]
        return [
            re.sub(rf'"seconds_left": [\d.]+|"id": "\w+"|{self.host.evening.plan.table}', "", text)
            for text in texts
        ]

    def _settle(self):
        if len(self.guests) >= len(self.game.public.players):
            self.guests[0].until(lambda: self.game.public.phase is not Phase.DRAW)
        for guest in self.guests:
            guest.reach(self.game.public.number)
            guest.until(lambda guest=guest: len(guest.all("story")) == len(guest.all("update")))
        members = self.host._members.values()  # a junior's glowing keys come from a worker
        self.guests[0].until(lambda: not any(member.awaits_advice for member in members))


@pytest.mark.parametrize("transport", ["connect", "poll"])
@settings(
    max_examples=12,
    phases=[hypothesis.Phase.generate],
    suppress_health_check=[HealthCheck.function_scoped_fixture],
)
@given(table=tables(), random=seeds, moves=st.integers(3, 16))
def test_no_other_guest_can_tell_two_sets_of_hidden_cards_apart(
    request, open_table, transport, table, random, moves
):
    connect, laid = request.getfixturevalue(transport), Game(*table, ENGLISH.alphabet)
    while laid.public.phase is Phase.LAY:
        laid.apply(random_move(laid, random))
    first = WiredGame(open_table, connect, *table, laid.moves)
    while len(first.game.moves) < len(laid.moves) + moves and first.game.public.survivor is None:
        if first.allows(move := random_move(first.game, random)):
            first.play(move)
    twin = with_other_secrets(first.game, 0, Random(0))
    second = WiredGame(open_table, connect, *table, twin.moves[: len(laid.moves)])
    for move in twin.moves:
        if not isinstance(move, Lay | Draw):
            second.play(move)
    (owner, *others), (twin_owner, *twin_others) = first.transcripts(), second.transcripts()
    assert others == twin_others
    assert all('"headline"' in text for text in others)
    assert (owner == twin_owner) == (first.game.hand(0) == twin.hand(0))
