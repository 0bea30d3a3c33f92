from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from probe_desktop.arena.known_words import known_words
from probe_desktop.arena.people import PEOPLE, Person
from probe_desktop.arena.series import Series, play_out
from probe_desktop.game.engine import Game
from probe_desktop.game.events import Asked
from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.game.rules import Rules
from probe_desktop.words.language import language_codes, load_language
from probe_desktop.words.vocabulary import EVERYDAY, load_vocabulary
from tests.support import ENGLISH, find, game_with, graded_words, tables


def person(name, seed=0, language=ENGLISH):
    return Person(PEOPLE[name], load_vocabulary(language), Random(seed))


def moves(name, game, count, language=ENGLISH):
    view, open_racks = game.view(0), game.public.interruptible(0)
    return [person(name, seed, language).decide(view, open_racks) for seed in range(count)]


def asked(name, word, shown, count=40):
    game = game_with("JINX", word, activity_deck=False)
    find(game, 0, 1, shown)
    return Counter(move.card for move in moves(name, game, count))


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize(
    ("name", "knows", "lengths", "blanks"),
    [("casual", 15_000, {6, 7, 8}, 0.25), ("child", 5000, {4, 5, 6}, 0)],
)
def test_what_each_knows_and_lays(code, name, knows, lengths, blanks):
    language = load_language(code)
    known = set(known_words(load_vocabulary(language), PEOPLE[name].knows).words)
    racks = [move.cards for move in moves(name, Game(2, Rules(), language.alphabet), 400, language)]
    assert len(known) == knows
    assert {cards.strip(".") for cards in racks} <= known
    assert {len(cards.strip(".")) for cards in racks} == lengths
    assert sum("." in cards for cards in racks) / len(racks) == pytest.approx(blanks, abs=0.06)
    assert max(cards.count(".") for cards in racks) == (2 if blanks else 0)


def test_the_words_known_are_the_commonest():
    known, grades = set(known_words(load_vocabulary(ENGLISH), 15_000).words), graded_words()
    assert known >= {word for word, grade in grades.items() if grade < EVERYDAY}
    assert sum(grades[word] > EVERYDAY for word in known) < 50  # a junior's


@pytest.mark.parametrize(
    ("name", "too_few", "enough"), [("casual", "KWLDG", "KWLDGN"), ("child", "KWLDGN", "KWLDGNE")]
)
def test_a_word_is_recognised_only_once_enough_of_it_shows(name, too_few, enough):
    assert not set(asked(name, "KNOWLEDGE", too_few)) <= set("KNOWLEDGE")
    assert set(asked(name, "KNOWLEDGE", enough)) == {"O"}


def test_a_word_that_it_does_not_know_is_not_recognised():
    assert len(asked("child", "QUIXOTIC", "QUIOTIC")) > 5


def test_casual_minds_letter_sequences_and_the_child_only_frequency():
    assert asked("casual", "QUESTION", "Q").most_common(1)[0][0] == "U"
    by_child = asked("child", "QUESTION", "Q", 400)
    assert by_child["E"] > 2 * by_child["U"] > 2 * by_child["Z"]


def test_a_blank_is_seldom_asked_for_until_the_word_is_spelled():
    assert 0 < asked("casual", "BECAUSE.", "", 300)["."] < 20
    assert set(asked("casual", "BECAUSE.", "BECAUSE")) == set(asked("child", "BECAUSE.", "BECAUSE")) == {"."}


def test_casual_names_a_word_that_it_recognises_with_five_cards_hidden():
    game = game_with("JINX", ".KNOWLEDGE.", activity_deck=False)
    find(game, 0, 1, "KNWLDG")
    assert set(moves("casual", game, 3)) == {Interrupt(0, 1, ".KNOWLEDGE.")}
    assert all(isinstance(move, Ask) for move in moves("child", game, 3))


@settings(max_examples=25)
@given(tables(), st.integers(0, 2**32))
def test_they_play_legally_under_any_rules_and_never_ask_again(table, seed):
    game = Game(*table, ENGLISH.alphabet)
    players = [person(list(PEOPLE)[seat % 2], seed + seat) for seat in game.public.players]
    play_out(game, players, Random(seed), Random(seed))
    refusals = [(e.target, e.card) for e in game.history if isinstance(e, Asked) and not e.yes]
    assert len(refusals) == len(set(refusals))


def test_a_junior_seat_goes_round_with_its_entrant():
    for bout in Series(["casual", "child"], ENGLISH, 1, juniors=[1]).play(2):
        assert bout.record.header.rules.juniors == (bout.seats[1],)
