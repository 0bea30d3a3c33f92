import pytest

from probe_desktop.errors import ProbeError
from probe_desktop.game.activity import every_copy
from probe_desktop.game.engine import Game
from probe_desktop.game.moves import Ask, Draw, Expose, IllegalMove, Interrupt, Lay, Pass
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Phase
from tests.support import ENGLISH, find, game_with


def test_the_decks_are_the_size_of_the_boxed_game():
    assert len(every_copy(Rules().activity_cards)) == 48
    assert sum(ENGLISH.alphabet.deck.values()) + 5 == 96


@pytest.mark.parametrize(
    ("cards", "reason"),
    [
        ("CAT", "at least 4 letters"),
        ("PIZZAZZ", "only two Z cards"),
        ("BEEKEEPER", "only four E cards"),
        ("ZE.BRA", "never inside"),
        ("...JINX...", "allows 5"),
        ("QUIXOTICALLY.", "only 12 cards"),
        ("CAFÉ", "no card for “É”"),
        ("", "at least 4 letters"),
    ],
)
def test_a_rack_that_may_not_be_laid_says_why(cards, reason):
    with pytest.raises(IllegalMove, match=reason):
        game_with(cards, "ZEBRA")


def test_options_widen_what_may_be_laid():
    game = game_with("PIZZAZZ", "...OX...", letter_limits=False, min_letters=2, max_blanks=6)
    assert game.public.racks == (("???????",), ("????????",))


@pytest.mark.parametrize(("players", "rules"), [(1, Rules()), (7, Rules()), (3, Rules(racks_each=2))])
def test_impossible_tables_are_refused(players, rules):
    with pytest.raises(ProbeError, match="players"):
        Game(players, rules, ENGLISH.alphabet)


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        (Lay(0, "JINX"), "no rack left"),
        (Ask(1, 0, "E"), "waiting for player 0 to ask"),
        (Ask(0, 0, "E"), "must be an opponent"),
        (Ask(0, -1, "E"), "no player -1"),
        (Ask(0, 1, "AB"), "not a card"),
        (Ask(0, 1, ""), "not a card"),
        (Draw(0, "normal"), "without activity cards"),
        (Expose(1, 1), "waiting for player 0"),
        (Interrupt(1, 0, "JINX"), "5 or more hidden"),
        (Interrupt(0, 1, "BANANA", rack=1), "no rack 1"),
        (Interrupt(0, 1, "B" * 13), "1 to 12 cards"),
        (Pass(1), "waiting for player 0"),
    ],
)
def test_an_illegal_move_changes_nothing(move, reason):
    game = game_with("JINX", "BANANA", activity_deck=False)
    before = game.view(0)
    with pytest.raises(IllegalMove, match=reason):
        game.apply(move)
    assert game.view(0) == before


def test_a_face_up_copy_is_a_no():
    game = game_with("JINX", "ZEBRA", activity_deck=False)
    find(game, 0, 1, "Z")
    game.apply(Ask(0, 1, "Z"))
    assert (game.public.turn, game.public.misses) == (1, ("", "Z"))


def test_a_multiplier_survives_an_interrupt_and_counts_once():
    game = game_with("JINX", "BANANA")
    game.apply(Draw(0, "times_5"))
    game.apply(Interrupt(0, 1, "CABANA"))
    find(game, 0, 1, "AA")
    assert game.public.scores == (-50 + 10 * 5 + 15, 0)


def test_a_multiplier_leaves_the_last_card_bonus_alone():
    game = game_with("JINX", "OX", min_letters=2)
    game.apply(Draw(0, "left_exposes"))
    game.apply(Expose(1, 1))
    game.apply(Pass(0))
    game.apply(Draw(1, "normal"))
    game.apply(Pass(1))
    game.apply(Draw(0, "times_2"))
    find(game, 0, 1, "X")
    assert game.public.scores == (5 + 10 * 2 + 50, 0)


def test_nobody_scores_an_own_blank_even_as_the_last_card():
    game = game_with("JINX", "OX.", min_letters=2)
    game.apply(Draw(0, "normal"))
    find(game, 0, 1, "OX")
    game.apply(Pass(0))
    game.apply(Draw(1, "own_blank"))
    game.apply(Expose(1, 3))
    assert (game.public.scores, game.public.survivor, game.public.waiting_for) == ((15, 0), 0, 1)


def test_a_card_cannot_be_drawn_more_often_than_the_deck_holds_it():
    game = game_with("JINX", "ZEBRA")
    game.apply(Draw(0, "times_5"))
    game.apply(Pass(0))
    with pytest.raises(IllegalMove, match="left in the deck"):
        game.apply(Draw(1, "times_5"))


def test_no_interrupt_while_a_card_is_being_chosen():
    game = game_with("ZEBRA", "BANANA", activity_deck=False)
    game.apply(Ask(0, 1, "A"))
    with pytest.raises(IllegalMove, match="to turn up a card"):
        game.apply(Interrupt(1, 0, "ZEBRA"))


def test_a_turn_is_current_before_its_draw():
    game = game_with("ZEBRA", "BANANA", interrupt_own_turn=False)
    with pytest.raises(IllegalMove, match="own turn"):
        game.apply(Interrupt(0, 1, "BANANA"))


@pytest.mark.parametrize(("names_blanks", "score"), [(True, -50), (False, 60 + 100)])
def test_whether_an_interrupt_must_place_the_blanks(names_blanks, score):
    game = game_with("JINX", ".ZEBRA", interrupt_names_blanks=names_blanks)
    game.apply(Interrupt(0, 1, "ZEBRA.."))
    assert game.public.scores[0] == score


def test_the_survivor_loses_an_extra_turn_and_the_others_get_two_each():
    game = game_with("JINX", "ZEBRA", "BANANA")
    game.apply(Draw(0, "extra_turn"))
    game.apply(Interrupt(0, 1, "ZEBRA"))
    game.apply(Interrupt(1, 2, "BANANA"))
    turns = []
    while game.public.phase is not Phase.OVER:
        turns.append(game.public.turn)
        game.apply(Draw(turns[-1], "extra_turn" if len(turns) == 1 else "normal"))
        game.apply(Pass(turns[-1]))
    assert turns == [1, 1, 2, 1, 2]
    assert game.public.scores == (155 + 45 + 50, 160, 0)


def test_the_double_game_pays_the_survivor_for_each_rack():
    game = game_with("JINX", "QUIZ", "ZEBRA", "LEVEL", racks_each=2, activity_deck=False)
    game.apply(Interrupt(0, 1, "ZEBRA", 0))
    game.apply(Interrupt(0, 1, "LEVEL", 1))
    game.apply(Pass(1))
    game.apply(Pass(1))
    assert game.public.scores == (2 * 155 + 2 * (45 + 50), 0)


def test_equal_scores_share_the_win():
    game = game_with("ZEBRA", "LEVEL")
    game.apply(Interrupt(0, 1, "LEVEL"))
    game.apply(Interrupt(1, 0, "ZEBRA"))
    assert game.public.winners == (0, 1)
