from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from probe_desktop.arena.helped import Helped
from probe_desktop.arena.people import PEOPLE, Person
from probe_desktop.arena.scorecard import Scorecard
from probe_desktop.arena.series import Series, play_out
from probe_desktop.cli.main import main
from probe_desktop.computer.junior_help import add_blanks, give_up, glow
from probe_desktop.game.engine import Game
from probe_desktop.game.events import Asked
from probe_desktop.game.moves import Ask, Expose, Pass
from probe_desktop.game.rules import Rules
from probe_desktop.storage.records import read_record
from probe_desktop.words.referee import Referee
from probe_desktop.words.vocabulary import load_vocabulary
from tests.support import ENGLISH, find, game_with, probe, tables


def showing(word, shown):
    game = game_with("CAT", word, activity_deck=False, juniors=(0,))
    find(game, 0, 1, shown)
    return game


def helped_child(seed):
    return Helped(Person(PEOPLE["child"], load_vocabulary(ENGLISH), Random(seed)), ENGLISH, Random(seed))


@pytest.mark.parametrize(
    ("word", "shown", "needed"),
    [("ELEPHANT", "ELEHANT", "P"), ("QUIZ", "QUI", "T"), ("..BECAUSE", "BECAUSE", ".")],
)
def test_the_likeliest_card_glows_among_a_few_in_the_alphabets_order(word, shown, needed):
    cards = glow(showing(word, shown).view(0), ENGLISH).cards
    assert needed in cards
    assert len(cards) <= 4
    assert list(cards) == sorted(cards, key=ENGLISH.alphabet.cards.index)


def test_the_glow_tells_no_secret():
    [lit] = {glow(showing(word, "").view(0), ENGLISH) for word in ("ZEBRAS", ".QUIZ.", "RHYTHM")}
    assert len(lit.cards) == 4


def test_nothing_glows_unless_a_question_is_awaited_from_this_seat():
    game = showing("ZEBRA", "")
    assert glow(game.view(1), ENGLISH) is None
    game.apply(Ask(0, 1, "Z"))
    assert glow(game.view(0), ENGLISH) is None


def test_it_points_to_the_rack_that_is_nearly_found():
    game = game_with("JINX", "ZEBRAS", "ELEPHANT", "GARDEN", activity_deck=False)
    find(game, 0, 2, "ELEHANT")
    assert glow(game.view(0), ENGLISH).target == 2


def test_it_knows_the_tables_own_words():
    game = showing("MUXGLE", "MUGLE")
    assert "X" not in glow(game.view(0), ENGLISH).cards
    assert "X" in glow(game.view(0), Referee(ENGLISH, game.rules, frozenset({"MUXGLE"}), True)).cards


def test_following_the_glow_uncovers_even_a_word_that_nobody_knows():
    game = showing(".XQZVKJ", "")
    for _ in range(40):
        if game.public.survivor is None:
            game.apply(Ask(0, 1, glow(game.view(0), ENGLISH).cards[0]))
            game.apply(give_up(game.hand(1), Random(0)) if game.public.demand else Pass(1))
    assert game.public.racks[1] == (".XQZVKJ",)


@settings(max_examples=25)
@given(tables(), st.integers(0, 2**32))
def test_under_any_rules_the_help_is_legal_and_lights_no_refused_card(table, seed):
    game = Game(*table, ENGLISH.alphabet)
    play_out(game, [helped_child(seed + seat) for seat in game.public.players], Random(seed), Random(seed))
    refusals = [(e.target, e.card) for e in game.history if isinstance(e, Asked) and not e.yes]
    assert len(refusals) == len(set(refusals))


def test_up_to_two_blanks_are_added_at_either_end_where_there_is_room():
    def racks(word, **rules):
        return {add_blanks(word, Rules(**rules), Random(seed)) for seed in range(80)}

    assert racks("CAT") == {"CAT", ".CAT", "CAT.", "..CAT", ".CAT.", "CAT.."}
    assert racks("CAT", max_blanks=0) == {"CAT"}
    assert racks("ACKNOWLEDGES") == {"ACKNOWLEDGES"}


def test_the_copy_given_up_is_most_often_the_cheapest():
    game = showing("EVERY", "")
    game.apply(Ask(0, 1, "E"))
    given_up = Counter(give_up(game.hand(1), Random(seed)) for seed in range(100))
    assert [move for move, _ in given_up.most_common()] == [Expose(1, 1), Expose(1, 3)]


def test_child_presses_any_glowing_key_until_it_recognises_the_word():
    def asked(game):
        return {helped_child(seed).decide(game.view(0), []).card for seed in range(30)}

    blind, plain = showing("KNOWLEDGE", ""), showing("KNOWLEDGE", "KWLDGNE")
    assert asked(blind) == set(glow(blind.view(0), ENGLISH).cards)
    assert asked(plain) == {"O"}


def test_the_help_gives_child_a_real_game():
    def wins(juniors):
        scorecard = Scorecard("child")
        for bout in Series(["child", "casual"], ENGLISH, 1, juniors=juniors).play(150):
            scorecard.add(bout, 0)
        return scorecard.win_rate

    assert wins([]) < 0.3 < wins([0]) < 0.65


def test_the_arena_takes_a_junior_and_a_rung_and_records_them(tmp_path):
    main(["arena", "rung5", "child", "--junior", "1", "--games", "2", "--records", str(tmp_path)])
    headers = [read_record(path).header for path in sorted(tmp_path.glob("*.probe"))]
    assert [header.rules.juniors for header in headers] == [(1,), (0,)]
    assert [header.players[0].computer for header in headers] == ["rung5", "child"]


@pytest.mark.parametrize("number", ["2", "-1"])
def test_the_arena_refuses_a_junior_who_is_not_playing(number):
    result = probe("arena", "child", "casual", "--junior", number)
    assert (result.returncode, "--junior must be from 0 to 1" in result.stderr) == (2, True)
