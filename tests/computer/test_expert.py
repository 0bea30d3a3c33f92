"""What Expert lays, what it learns, and when it interrupts."""

from collections import Counter
from random import Random

import pytest

from probe_desktop.arena.series import Series, play_out
from probe_desktop.computer.belief import believe
from probe_desktop.computer.clues import Clues
from probe_desktop.computer.coach import hint
from probe_desktop.computer.habits import STRANGER, Habits
from probe_desktop.computer.player import create_player
from probe_desktop.computer.prior import sifter_facing
from probe_desktop.game.engine import Game
from probe_desktop.game.events import Asked, Interrupted
from probe_desktop.game.moves import Ask, Interrupt, Pass
from probe_desktop.game.rules import Rules
from probe_desktop.words.good_words import good_words
from probe_desktop.words.language import language_codes, load_language
from probe_desktop.words.vocabulary import load_vocabulary
from tests.support import ENGLISH, find, game_with


def expert(*past, own=(), seed=0, language=ENGLISH):
    """In the first seat, facing someone who has laid these racks."""
    return create_player("expert", language, Random(seed), habits=[Habits(own, expert=True), Habits(past)])


def move_of(player, game):
    return player.decide(game.view(0), game.public.interruptible(0))


def misses_on(cards, *past):
    """Until the rack falls to Expert, whose opponent only passes."""
    game, player = game_with("FUZZ", cards, activity_deck=False), expert(*past)
    while "?" in game.public.racks[1][0]:
        if game.hand(1).choices:
            game.apply(create_player("easy", ENGLISH, Random(0)).decide(game.view(1), []))
        else:
            game.apply(move_of(player, game) if game.public.turn == 0 else Pass(1))
    wrong = sum(isinstance(event, Interrupted) and not event.right for event in game.history)
    return wrong + sum(isinstance(event, Asked) and not event.yes for event in game.history)


@pytest.mark.parametrize("code", language_codes())
def test_it_lays_good_words_and_no_length_more_than_half_the_time(code):
    language = load_language(code)
    game = Game(2, Rules(), language.alphabet)
    words = [move_of(expert(seed=seed, language=language), game).cards.strip(".") for seed in range(600)]
    lengths = Counter(map(len, words))
    assert set(words) <= good_words(language).keys()
    assert sorted(lengths) == [4, 5, 6, 7]
    assert max(lengths.values()) <= len(words) / 2
    assert len(set(words)) > 100


def test_it_rests_its_last_twenty_words():
    game, own = Game(2, Rules(), ENGLISH.alphabet), ()
    for _ in range(21):
        own = (move_of(expert(own=own), game).cards, *own)
    assert len({cards.strip(".") for cards in own}) == 21


@pytest.mark.parametrize("cards", ["JINX", ".FUZZ.", "RHYTHM..", "JAZZY"])
def test_a_word_laid_twice_falls_fast_the_third_time(cards):
    others = "GARDEN", "WINDOW.", "PENCIL"
    assert misses_on(cards, cards, *others, cards) <= 1 < misses_on(cards, *others)


def test_it_knows_a_word_again_with_other_blanks_or_from_the_households_dictionary():
    assert misses_on("JINX.", ".JINX", "JINX") <= misses_on("JINX.") / 2
    assert misses_on("ZORPLE", "ZORPLE", "ZORPLE") == 0


def test_it_learns_who_uses_blanks_and_how_long_their_words_are():
    def chance_of_a_blank(*past):
        sifter = sifter_facing(load_vocabulary(ENGLISH), Rules(), Habits(past))
        return believe(sifter, Clues("????????")).chances[-1]

    six = ["GARDEN", "WINDOW", "PENCIL", "ORANGE", "SILVER", "MARKET", "CASTLE", "RABBIT"]
    eight = ["ELEPHANT", "MOUNTAIN", "UMBRELLA", "SANDWICH", "HOSPITAL"]
    assert chance_of_a_blank(*(word + ".." for word in six)) > 0.9
    assert chance_of_a_blank(*eight) < 0.2 < 0.4 < chance_of_a_blank()


def test_it_never_idles_with_rare_letters_while_one_word_stands_out():
    game = game_with("FUZZ", "RHYTHM..", activity_deck=False)
    player = expert("RHYTHM..")
    for _ in range(3):
        move = move_of(player, game)
        assert move.card not in "JKQVWXZ"
        game.apply(move)
        if game.hand(1).choices:
            break
        game.apply(Pass(1))


def test_it_still_finds_a_new_word_from_someone_who_always_laid_another():
    assert misses_on("GARDEN", *["JINX.."] * 50) <= 10


def test_what_it_remembers_tells_it_nothing_of_the_hidden_cards():
    twins = [game_with("FUZZ", cards, activity_deck=False) for cards in ("JINX", "WAXY", "MILK")]
    assert len({move_of(expert("JINX", "JINX"), game) for game in twins}) == 1


def test_in_a_duel_it_takes_a_free_question_before_risking_an_interrupt():
    game = game_with("FUZZ", "ACKNOWLEDGES", activity_deck=False)
    find(game, 0, 1, "AKWG")
    assert isinstance(move_of(expert(), game), Ask)
    find(game, 0, 1, "S")
    assert move_of(expert(), game) == Interrupt(0, 1, "ACKNOWLEDGES")


@pytest.mark.parametrize(
    "rules", [Rules(min_letters=11), Rules(max_blanks=0), Rules(min_letters=2, juniors=(1,))]
)
def test_it_copes_with_past_racks_that_these_rules_bar(rules):
    game, past = Game(2, rules, ENGLISH.alphabet), ("OX", "..JINX..", "QUIXOTICALLY", "ÑU")
    play_out(game, [expert(*past, own=past), create_player("easy", ENGLISH, Random(0))], Random(0), Random(0))
    assert game.public.winners


def test_hints_against_expert_are_as_sure_as_they_say():
    """Over first questions, which are where a wrong idea of its words shows most."""
    habits, stated, came_true = [STRANGER, Habits(expert=True)], 0, 0
    for seed in range(300):
        cards = move_of(expert(seed=seed), Game(2, Rules(), ENGLISH.alphabet)).cards
        game = game_with("GARDEN", cards, activity_deck=False)
        advice = hint(game.view(0), [], ENGLISH, habits)
        stated, came_true = stated + advice.chance, came_true + (advice.move.card in cards)
    assert came_true / 300 == pytest.approx(stated / 300, abs=0.05)


def test_it_learns_in_the_arena_only_when_told_to():
    def misses(learning):
        bouts = list(Series(["expert", "solver"], ENGLISH, 1, ["JINX"], learning=learning).play(8))[4:]
        asked = [(e, b.seats[1]) for b in bouts for e in b.record.game.history if isinstance(e, Asked)]
        return sum(event.target == solver and not event.yes for event, solver in asked)

    assert misses(learning=True) * 3 < misses(learning=False)


def test_at_a_full_table_most_of_its_interrupts_are_right():
    verdicts = [
        event.right
        for bout in Series(["expert", *["casual"] * 3], ENGLISH, 5).play(24)
        for event in bout.record.game.history
        if isinstance(event, Interrupted) and event.player == bout.seats[0]
    ]
    assert verdicts.count(True) >= 2 * verdicts.count(False) > 0
