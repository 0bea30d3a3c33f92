import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from probe_desktop.computer.coach import hint, judge_move, rate_word
from probe_desktop.errors import ProbeError
from probe_desktop.game.engine import Game
from probe_desktop.game.moves import Ask, Interrupt, Pass
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Phase
from probe_desktop.words.referee import Referee
from tests.support import ENGLISH, find, game_with, graded_words, random_move, tables

WORDS = graded_words()


def hint_for(game, seat=0):
    return hint(game.view(seat), game.public.interruptible(seat), ENGLISH)


def judge(game, move):
    return judge_move(game.view(move.player), game.public.interruptible(move.player), move, ENGLISH)


def partly_found(word, cards, **options):
    game = game_with("JINX", word, activity_deck=False, **options)
    find(game, 0, 1, cards)
    return game


def test_a_hint_gives_the_move_its_chance_and_the_likeliest_words():
    advice = hint_for(partly_found("RHYTHM", "RYM"))
    assert advice.move in (Ask(0, 1, "H"), Ask(0, 1, "T"))
    assert advice.chance > 0.9
    assert advice.words[0] == "RHYTHM"


def test_with_only_a_list_a_word_that_alone_fits_is_certain():
    game = game_with("JINX", "RHYTHM", activity_deck=False, max_blanks=0)
    referee = Referee(ENGLISH, game.public.rules, frozenset({"JINX", "RHYTHM", "SEPARATE"}), only_extra=True)
    view, racks, move = game.view(0), game.public.interruptible(0), Interrupt(0, 1, "RHYTHM")
    assert judge_move(view, racks, move, ENGLISH).chance < 0.02
    judged = judge_move(view, racks, move, referee)
    assert (judged.chance, judged.cost, judged.fitting) == (1, 0, 1)
    assert hint(view, racks, referee).words == ("RHYTHM",)


def test_words_added_to_the_dictionary_are_known_once():
    game = partly_found("QUIDDITCH", "QDDC")
    referee = Referee(ENGLISH, game.public.rules, frozenset({"QUIDDITCH", "RHYTHM", "4 X"}))
    assert hint(game.view(0), [], referee).words[0] == "QUIDDITCH"
    assert hint(partly_found("RHYTHM", "RYM").view(0), [], referee).words.count("RHYTHM") == 1


def test_a_word_insisted_on_beside_a_tiny_list_still_gets_a_hint():
    game = partly_found("RHYTHM", "RYM")
    advice = hint(game.view(0), [], Referee(ENGLISH, game.public.rules, frozenset({"JINX"}), only_extra=True))
    assert (advice.words, advice.move.target) == ((), 1)


def test_out_of_turn_a_hint_is_an_interrupt_or_nothing():
    game = partly_found("QUIXOTICALLY", "QXY")
    assert hint_for(game, 1) is None
    game.apply(Pass(0))
    assert hint_for(game).move == Interrupt(0, 1, "QUIXOTICALLY")


def test_no_word_is_offered_for_one_outside_the_vocabulary():
    game = partly_found("SQUONKLINGZZ", "SQONKZZ")
    assert (type(hint_for(game).move), hint_for(game).words) == (Ask, ())
    assert judge(game, Interrupt(0, 1, "SQUONKLINGZZ")).cost == 0


def test_letting_a_sure_interrupt_slip_costs_its_bonus():
    judgement = judge(partly_found("QUIXOTICALLY", "QUIXOTY"), Ask(0, 1, "C"))
    assert judgement.cost == pytest.approx(50, abs=6)
    assert (judgement.chance, judgement.fitting) == (1, 1)
    assert judgement.better.move == Interrupt(0, 1, "QUIXOTICALLY")


def test_a_wild_interrupt_is_costly_even_when_it_is_right():
    game = game_with("JINX", "ZEBRAS", "BANANA", activity_deck=False)
    lucky, unlucky = (judge(game, Interrupt(2, 1, word)) for word in ("ZEBRAS", "COBRAS"))
    assert lucky.cost == pytest.approx(unlucky.cost, abs=1)
    assert lucky.cost > 40
    assert lucky.better is None


def test_the_words_that_still_fit_are_counted_exactly():
    game = partly_found("ZEBRAS", "S", max_blanks=0, letter_limits=False)
    assert judge(game, Ask(0, 1, "Q")).fitting == sum(bool(re.fullmatch(".{5}S", word)) for word in WORDS)


@settings(max_examples=10)
@given(tables(), st.integers(0, 2**32).map(Random))
def test_any_move_can_be_judged_and_the_hinted_one_costs_nothing(table, random):
    game = Game(*table, ENGLISH.alphabet)
    while game.public.phase is not Phase.OVER:
        move = random_move(game, random)
        advice = hint_for(game, move.player)
        if isinstance(move, Ask | Interrupt) and random.random() < 0.2:
            judgement = judge(game, move)
            assert judgement.cost >= 0
            assert 0 <= judgement.chance <= 1
            assert judgement.better in (None, advice)
            assert advice is None or judge(game, advice.move).cost == 0
        game.apply(move)
    assert hint_for(game) is None


def test_a_short_odd_word_is_harder_than_a_long_plain_one():
    plain, odd = (rate_word(word, Rules(), ENGLISH) for word in ("INTERESTING", "JINX"))
    assert (plain.stars, odd.stars) == (1, 5)
    assert plain.misses < odd.misses


def test_blanks_are_suggested_only_where_they_help_and_are_allowed():
    ratings = {
        word: rate_word(word, Rules(), ENGLISH) for word in ("ORANGE", "TABLE", "STONE", "GARDEN", "TRAIN")
    }
    improved = {word: rating for word, rating in ratings.items() if rating.better}
    assert improved
    for word, rating in improved.items():
        assert rating.better.strip(".") == word
        assert rate_word(rating.better, Rules(), ENGLISH).misses >= rating.misses + 1
        assert rate_word(word, Rules(max_blanks=0), ENGLISH).better is None


def test_a_word_outside_the_vocabulary_is_rated_but_not_offered_back():
    rating = rate_word("XQZVKJ", Rules(), ENGLISH)
    assert (rating.stars, rating.better) == (5, None)


@pytest.mark.parametrize("cards", ["", "CAT", "ZE.BRA", "ZEBRA!"])
def test_a_rack_that_may_not_be_laid_is_refused(cards):
    with pytest.raises(ProbeError):
        rate_word(cards, Rules(), ENGLISH)
