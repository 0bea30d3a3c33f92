from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from probe_desktop.computer.choosing import choose_card
from probe_desktop.computer.player import DEFAULT_LEVEL, create_player
from probe_desktop.game.cards import Place
from probe_desktop.game.engine import Game
from probe_desktop.game.events import Asked
from probe_desktop.game.moves import Ask, Draw, Interrupt, Pass
from probe_desktop.game.view import Phase
from tests.support import ENGLISH, find, game_with, tables


def decide(game, seat, player=None):
    player = player or create_player(DEFAULT_LEVEL, ENGLISH, Random(0))
    return player.decide(game.view(seat), game.public.interruptible(seat))


def play_out(game, random):
    players = [create_player(DEFAULT_LEVEL, ENGLISH, random) for _ in game.public.players]
    while game.public.phase is not Phase.OVER:
        assert len(game.moves) < 1000
        moves = [move for seat, player in enumerate(players) if (move := decide(game, seat, player))]
        game.apply(moves[0] if moves else Draw(game.public.turn, random.choice(game.deck)))
    refused = [
        (event.target, event.card) for event in game.history if isinstance(event, Asked) and not event.yes
    ]
    assert len(refused) == len(set(refused))


@settings(max_examples=25)
@given(tables(), st.integers(0, 2**32).map(Random))
def test_it_plays_legally_under_any_rules_and_never_repeats_a_refused_question(table, random):
    play_out(Game(*table, ENGLISH.alphabet), random)


def test_it_plays_on_against_words_outside_its_list():
    game = game_with("..XQZVKJ.", "WUBBQAZ")
    play_out(game, Random(1))
    assert game.public.survivor is not None


def test_it_interrupts_when_it_knows_the_word_but_not_twice_with_a_wrong_one():
    game = game_with("JINX", "QUIXOTICALRY", activity_deck=False)
    find(game, 0, 1, "QXTCY")
    assert decide(game, 0) == Interrupt(0, 1, "QUIXOTICALLY")
    game.apply(decide(game, 0))
    assert decide(game, 0) != Interrupt(0, 1, "QUIXOTICALLY")


def test_it_asks_for_a_blank_that_must_be_there():
    game = game_with("JINX", "..RHYTHMS", activity_deck=False)
    find(game, 0, 1, "RHYTHMS")
    assert decide(game, 0) == Ask(0, 1, ".")


def test_hidden_cards_do_not_change_its_move():
    games = [game_with("JINX", word, activity_deck=False) for word in ("ZEBRAS", ".QUIZ.")]
    for game in games:
        game.apply(Ask(0, 1, "T"))
        game.apply(Pass(1))
    assert decide(games[0], 0) == decide(games[1], 0)


def test_a_card_left_to_the_game_is_usually_but_not_always_the_cheapest():
    random = Random(1)
    slots = [choose_card([Place(0, 1), Place(0, 3)], random).slot for _ in range(500)]
    assert 10 < slots.count(3) < 125
