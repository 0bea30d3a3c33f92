from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from probe_desktop.game.activity import every_copy
from probe_desktop.game.cards import HIDDEN, value_of
from probe_desktop.game.engine import Game
from probe_desktop.game.events import Scored, Source, TurnedUp
from probe_desktop.game.moves import Ask, Draw, End, Pass
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Phase
from tests.support import ENGLISH, game_with, random_move, seeds, tables, with_other_secrets


def play_out(table, random):
    game = Game(*table, ENGLISH.alphabet)
    for _ in range(3000):
        if game.public.phase is Phase.OVER:
            return
        before = game.public
        yield game, before, game.apply(random_move(game, random, endings=0.002))
    raise AssertionError("The game does not end")


@settings(max_examples=200)
@given(tables(), seeds)
def test_games_keep_the_invariants_and_end(table, random):
    for game, before, events in play_out(table, random):
        public = game.public
        for player in public.players:
            gained = sum(e.points for e in events if isinstance(e, Scored) and e.player == player)
            assert public.scores[player] == before.scores[player] + gained
            if public.rules.is_junior(player):
                assert gained >= 0 or isinstance(game.moves[-1], Draw)
            for face, cards in zip(public.racks[player], game.hand(player).racks, strict=True):
                assert all(shown in (HIDDEN, card) for shown, card in zip(face, cards, strict=True))
                assert not {c for s, c in zip(face, cards, strict=True) if s == HIDDEN} & set(
                    public.misses[player]
                )
            assert bool(game.hand(player).choices) == (
                public.phase is Phase.EXPOSE and public.waiting_for == player
            )
        if before.phase is not Phase.LAY:
            turned = sum(len(event.slots) for event in events if isinstance(event, TurnedUp))
            assert str(public.racks).count(HIDDEN) == str(before.racks).count(HIDDEN) - turned
        if public.phase in (Phase.DRAW, Phase.ASK):
            assert public.askable(public.turn)
            assert public.turn != public.survivor
        if isinstance(game.moves[-1], End):
            assert (public.phase, public.scores) == (Phase.OVER, before.scores)
        assert bool(public.words) == (public.phase is Phase.OVER)

    draws = [move.card for move in game.moves if isinstance(move, Draw)]
    assert all(
        not Counter(draws[start : start + 48]) - Counter(every_copy(Rules().activity_cards))
        for start in range(0, len(draws), 48)
    )
    assert {public.scores[winner] for winner in public.winners} == {max(public.scores)}
    found = sum(value_of(event.slots) for event in game.history if isinstance(event, TurnedUp))
    assert sum(e.points for e in game.history if isinstance(e, Scored) and e.source is Source.CARD) <= found


@settings(max_examples=150)
@given(tables(), seeds, st.integers(4, 60))
def test_other_seats_cannot_tell_two_sets_of_hidden_cards_apart(table, random, moves):
    game = Game(*table, ENGLISH.alphabet)
    while len(game.moves) < moves and game.public.survivor is None:
        game.apply(random_move(game, random))
    twin = with_other_secrets(game, 0, random)
    for seat in game.public.players[1:]:
        assert twin.view(seat) == game.view(seat)
    if game.public.phase in (Phase.DRAW, Phase.ASK):  # an early end tells the words, and nothing else differs
        assert twin.apply(End(1)) == game.apply(End(1))
        assert replace(twin.public, words=()) == replace(game.public, words=())


def test_the_twin_games_really_differ():
    game = game_with(".ZEBRA", "BANANA", activity_deck=False)
    game.apply(Pass(0))
    game.apply(Ask(1, 0, "Z"))
    twin = with_other_secrets(game, 0, Random(1)).hand(0).racks[0]
    assert twin.startswith(".Z")
    assert not set(twin) & set("EBRA")


def test_one_match_looks_the_same_as_several():
    one, several = (
        game_with("JINX", ".COBRA", activity_deck=False),
        game_with("JINX", "BANANA", activity_deck=False),
    )
    for game in (one, several):
        game.apply(Ask(0, 1, "A"))
    assert one.view(0) == several.view(0)
    assert (len(one.hand(1).choices), len(several.hand(1).choices)) == (1, 3)
