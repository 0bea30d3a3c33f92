import pytest

from probe_desktop.errors import ProbeError
from probe_desktop.game.engine import Game
from probe_desktop.game.moves import Ask, End, IllegalMove, Interrupt, Lay
from probe_desktop.game.rules import Rules
from tests.support import ENGLISH, game_with


def test_only_a_junior_may_lay_three_letters():
    game = Game(2, Rules(min_letters=6, juniors=(1,)), ENGLISH.alphabet)
    for move in (Lay(0, "CAT"), Lay(1, "OX")):
        with pytest.raises(IllegalMove, match="at least"):
            game.apply(move)
    game.apply(Lay(1, "CAT"))
    assert game.public.racks == ((), ("???",))


@pytest.mark.parametrize(("juniors", "scores"), [((0,), (160, 0)), ((1,), (-150, 0))])
def test_a_junior_loses_nothing_for_a_slip_and_need_not_name_blanks(juniors, scores):
    game = game_with("JINX", "BANANA", ".ZEBRA", activity_deck=False, juniors=juniors)
    for move in (Interrupt(0, 1, "PAJAMA"), Interrupt(0, 2, "ZEBRA"), Ask(0, 1, ".")):
        game.apply(move)
    assert game.public.scores[:2] == scores


def test_a_junior_must_be_a_player():
    with pytest.raises(ProbeError, match="no player 2"):
        Game(2, Rules(juniors=(2,)), ENGLISH.alphabet)


def test_a_game_ends_early_only_between_moves_and_nobody_scores_hidden_cards():
    game = game_with("ZEBRA", "BANANA", activity_deck=False)
    game.apply(Ask(0, 1, "B"))
    with pytest.raises(IllegalMove, match="turn up"):
        game.apply(End(0))
    game = game_with("ZEBRA", "BANANA")
    game.apply(End(1))
    assert (game.public.phase, game.public.scores, game.public.winners) == ("over", (0, 0), (0, 1))
