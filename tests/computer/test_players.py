import subprocess
import sys
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from probe_desktop.arena.series import play_out
from probe_desktop.computer.choosing import choose_card
from probe_desktop.computer.player import DEFAULT_LEVEL, LEVELS, create_player
from probe_desktop.game.cards import Place
from probe_desktop.game.engine import Game
from probe_desktop.game.events import Asked, Interrupted
from probe_desktop.game.moves import Ask, Draw, Expose, Interrupt, Pass
from probe_desktop.game.rules import Rules
from probe_desktop.words.vocabulary import RECOGNISABLE, load_vocabulary
from tests.support import ENGLISH, ROOT, find, game_with, graded_words, language_in, tables

every_level = pytest.mark.parametrize("level", LEVELS)


def decide(game, seat, level="expert", seed=0, **options):
    player = create_player(level, ENGLISH, Random(seed), **options)
    return player.decide(game.view(seat), game.public.interruptible(seat))


def finish(game, levels, random, language=ENGLISH):
    players = [create_player(levels[seat % len(levels)], language, random) for seat in game.public.players]
    play_out(game, players, random, random)
    return game


def refusals(game):
    return Counter((e.target, e.card) for e in game.history if isinstance(e, Asked) and not e.yes)


@settings(max_examples=40)
@given(tables(), st.permutations(LEVELS), st.integers(0, 2**32).map(Random))
def test_every_level_plays_legally_and_sensibly_under_any_rules(table, levels, random):
    game = finish(Game(*table, ENGLISH.alphabet), levels, random)
    assert max(refusals(game).values(), default=0) <= (1 if game.rules.show_misses else 2)
    guesses = [event for event in game.history if isinstance(event, Interrupted)]
    assert all(guess.cards.strip(".") in load_vocabulary(ENGLISH) for guess in guesses)
    assert len(guesses) == len({(guess.target, guess.rack, guess.cards) for guess in guesses})


@pytest.mark.parametrize(("level", "forgets"), [("easy", True), ("expert", False)])
def test_only_a_lower_level_forgets_a_no_that_is_not_shown(level, forgets):
    games = [finish(game_with("JINX", "FUZZ", show_misses=False), [level], Random(seed)) for seed in range(5)]
    assert any(max(refusals(game).values()) > 1 for game in games) == forgets


@every_level
def test_it_plays_on_against_words_outside_its_list(level):
    game = finish(game_with("..XQZVKJ.", "WUBBQAZ"), [level], Random(1))
    assert game.public.survivor is not None


def test_it_spells_its_way_through_a_word_outside_its_list():
    game = game_with("JINX", "SQUONKLING", activity_deck=False)
    find(game, 0, 1, "SQONKLING")
    assert decide(game, 0) == Ask(0, 1, "U")


def test_it_plays_in_another_alphabet(tmp_path):
    words = "7\nblåbær\nsmørrebrød\nkærlighed\nhøståret\nåbne\nørred\næblegrød\n"
    language = language_in(tmp_path, "ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ", words, "10 4\n35 2\n70 1\n")
    game = finish(Game(4, Rules(), language.alphabet), LEVELS, Random(0), language)
    assert {word.cards.strip(".") for [word] in game.public.words} <= set(words.upper().split())
    assert set("ÆØÅ") & set("".join(face for [face] in game.public.racks))


@every_level
def test_hidden_cards_do_not_change_its_move(level):
    games = [game_with("JINX", word, activity_deck=False) for word in ("ZEBRAS", ".QUIZ.")]
    for game in games:
        game.apply(Ask(0, 1, "T"))
        game.apply(Pass(1))
    assert decide(games[0], 0, level) == decide(games[1], 0, level)


@every_level
def test_one_view_gets_one_answer(level):
    player = create_player(level, ENGLISH, Random(3))
    for game in Game(2, Rules(), ENGLISH.alphabet), game_with("JINX", "ZEBRAS", activity_deck=False):
        assert len({player.decide(game.view(0), []) for _ in range(5)}) == 1


def test_an_unknown_level_plays_as_the_default():
    game = Game(2, Rules(), ENGLISH.alphabet)
    assert decide(game, 0, "champion") == decide(game, 0, DEFAULT_LEVEL) != decide(game, 0, "easy")


@every_level
def test_given_a_list_it_lays_only_from_that_and_no_word_twice(level):
    for seed in range(3):
        game = Game(2, Rules(racks_each=2), ENGLISH.alphabet)
        for _ in range(2):
            game.apply(decide(game, 0, level, seed, lay_from=["QUIDDITCH", "MUGGLE"]))
        assert {cards.strip(".") for cards in game.hand(0).racks} == {"QUIDDITCH", "MUGGLE"}


def test_experts_words_are_varied_and_recognisable():
    game = Game(2, Rules(), ENGLISH.alphabet)
    words = {decide(game, 0, seed=seed).cards.strip(".") for seed in range(30)}
    assert words <= {word for word, grade in graded_words().items() if grade <= RECOGNISABLE}
    assert len(words) > 27
    assert len({len(word) for word in words}) >= 4


def test_expert_interrupts_sooner_than_easy_but_not_twice_with_a_wrong_word():
    game = game_with("JINX", "ACKNOWLEDGEX", "FUZZ", activity_deck=False)
    find(game, 0, 1, "AKWG")
    assert isinstance(decide(game, 0, "easy"), Ask)
    game.apply(Interrupt(0, 1, "ACKNOWLEDGED"))
    game.apply(Ask(0, 1, "."))
    assert decide(game, 0) == Interrupt(0, 1, "ACKNOWLEDGES")
    game.apply(decide(game, 0))
    assert decide(game, 0) != Interrupt(0, 1, "ACKNOWLEDGES")


@every_level
def test_it_asks_for_a_blank_that_must_be_there(level):
    game = game_with("JINX", "..BECAUSE", activity_deck=False)
    find(game, 0, 1, "BECAUSE")
    assert decide(game, 0, level) == Ask(0, 1, ".")


def test_expert_spends_a_multiplier_before_it_interrupts():
    moves = {}
    for card in "normal", "times_5":
        game = game_with("JINX", "QUIXOTICALLY")
        game.apply(Draw(0, "extra_turn"))
        find(game, 0, 1, "QXY")
        game.apply(Pass(0))
        game.apply(Draw(0, card))
        moves[card] = decide(game, 0)
    assert moves["normal"] == Interrupt(0, 1, "QUIXOTICALLY")
    assert moves["times_5"] in [Ask(0, 1, card) for card in "IAL"]


def test_expert_keeps_a_rack_at_five_cards_when_it_may_interrupt_only_out_of_turn():
    game = game_with("BANANAS", "QUIXOTICALLY", activity_deck=False, interrupt_own_turn=False)
    find(game, 0, 1, "QUIXOTY")
    game.apply(decide(game, 0))
    assert decide(game, 0) == Interrupt(0, 1, "QUIXOTICALLY")


def test_expert_gives_up_a_card_that_tells_little():
    game = game_with("ZEBRA", "QUIZZING")
    game.apply(Draw(0, "left_exposes"))
    assert decide(game, 1) in [Expose(1, slot) for slot in (6, 7, 8)]


def test_a_card_left_to_the_game_is_usually_but_not_always_the_cheapest():
    random = Random(1)
    slots = [choose_card([Place(0, 1), Place(0, 3)], random).slot for _ in range(500)]
    assert 10 < slots.count(3) < 125


def test_the_interfaces_load_no_numpy():
    modules = "probe_desktop.computer.player, probe_desktop.computer.coach"
    subprocess.run(
        [sys.executable, "-c", f"import sys, {modules}; assert 'numpy' not in sys.modules"],
        cwd=ROOT,
        check=True,
    )


@pytest.mark.parametrize("seed", range(5))
def test_easy_recognises_a_childs_word_that_is_not_among_the_commonest(seed):
    game = game_with("JINX", "ZEBRA", activity_deck=False)
    find(game, 0, 1, "EBRA")
    assert create_player("easy", ENGLISH, Random(seed)).decide(game.view(0), []) == Ask(0, 1, "Z")
