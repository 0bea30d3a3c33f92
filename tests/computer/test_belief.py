from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from probe_desktop.computer.belief import Belief
from probe_desktop.computer.clues import Clues, clues_about
from probe_desktop.computer.layouts import Sifter
from probe_desktop.game.engine import Game
from probe_desktop.game.laying import names_rack, rack_problem
from probe_desktop.game.moves import Ask, Draw, Expose, Interrupt
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Phase
from probe_desktop.words.vocabulary import load_vocabulary
from tests.support import ENGLISH, game_with, graded_words, random_move, tables

VOCABULARY = load_vocabulary(ENGLISH)
COMMONEST = [word for word, grade in graded_words().items() if grade == 10]


def fitting_one_by_one(clues, rules):
    size = len(clues.face)
    racks = (
        ("." * before + word).ljust(size, ".") for word in COMMONEST for before in range(size - len(word) + 1)
    )
    return {
        rack
        for rack in racks
        if all(
            card not in clues.absent if shown == "?" else card == shown
            for card, shown in zip(rack, clues.face, strict=True)
        )
        and not rack_problem(rack, rules.for_player(1), ENGLISH.alphabet)
        and not any(names_rack(guess, rack, rules) for guess in clues.wrong_guesses)
    }


def sifted(sifter, clues):
    return {VOCABULARY.decode(cards) for cards in sifter.sift(clues, every_one=True).cards.T}


def chance(card, clues):
    return Belief(Sifter(VOCABULARY, Rules(), 80), clues).chances[ENGLISH.alphabet.cards.index(card)]


@settings(max_examples=15)
@given(tables(), st.integers(0, 2**32).map(Random))
def test_sifting_finds_exactly_the_layouts_that_fit_as_a_game_goes_on(table, random):
    game = Game(*table, ENGLISH.alphabet)
    sifter, checked = Sifter(VOCABULARY, game.rules, 10), set()
    while game.public.phase is not Phase.OVER and len(checked) < 8:
        game.apply(random_move(game, random))
        if game.public.racks[1] and (clues := clues_about(game.view(0), 1, 0)) not in checked:
            checked.add(clues)
            assert sifted(sifter, clues) == fitting_one_by_one(clues, game.rules)


@pytest.mark.parametrize(("names_blanks", "left"), [(True, {"ABLE."}), (False, set())])
def test_a_wrong_interrupt_rules_out_what_it_named(names_blanks, left):
    sifter = Sifter(VOCABULARY, Rules(interrupt_names_blanks=names_blanks), 10)
    assert sifted(sifter, Clues("?????", wrong_guesses=frozenset({".ABLE"}))) & {".ABLE", "ABLE."} == left


@pytest.mark.parametrize("junior", [False, True])
def test_only_a_juniors_rack_may_hold_a_shorter_word(junior):
    sifter = Sifter(VOCABULARY, Rules(juniors=(0,)), 10)
    assert ("CAR." in sifted(sifter, Clues("????", junior=junior))) == junior


def test_clues_come_from_every_kind_of_public_event():
    game = game_with("JINX", "BANANAS")
    for move in Draw(0, "left_exposes"), Expose(1, 1), Ask(0, 1, "A"), Expose(1, 4), Ask(0, 1, "E"):
        game.apply(move)
    game.apply(Draw(1, "own_blank"))
    game.apply(Interrupt(0, 1, "BAZAARS"))
    assert clues_about(game.view(0), 1, 0) == Clues("B??A???", {"E", "."}, {"BAZAARS"}, {4})


def test_a_dear_slot_given_up_makes_a_cheap_copy_less_likely():
    assert chance("E", Clues("??E????", chosen=frozenset({3}))) < 0.7 * chance("E", Clues("??E????"))


def test_common_words_weigh_more():
    assert chance("H", Clues("W?ICH")) > 0.9


def test_the_answers_to_a_question_have_chances_that_add_up():
    belief = Belief(Sifter(VOCABULARY, Rules(), 80), Clues("???E?????"))
    assert belief.after_yes.chance.sum(axis=1) == pytest.approx(belief.chances)
    assert belief.after_no.chance == pytest.approx(1 - belief.chances)
