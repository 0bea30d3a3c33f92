"""The levels below Expert are weak as people are, and no weaker or stronger for the score."""

from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from probe_desktop.arena.scorecard import Scorecard
from probe_desktop.arena.series import Series, play_out
from probe_desktop.computer.amateur import AMATEURS
from probe_desktop.computer.player import create_player
from probe_desktop.game.engine import Game
from probe_desktop.game.events import Asked, Interrupted
from probe_desktop.game.moves import Ask, Expose, Interrupt, Lay
from probe_desktop.game.rules import Rules
from tests.support import ENGLISH, find, game_with

every_amateur = pytest.mark.parametrize("level", AMATEURS)


def asked(level, word, shown, count=40):
    game = game_with("JINX", word, activity_deck=False)
    find(game, 0, 1, shown)
    players = (create_player(level, ENGLISH, Random(seed)) for seed in range(count))
    return {player.decide(game.view(0), []).card for player in players}


class BlindToTheScore:
    """Makes each move three times: as things stand, far ahead and far behind."""

    def __init__(self, player):
        self.player, self.kinds = player, set()

    def decide(self, view, open_racks):
        move = self.player.decide(view, open_racks)
        for scores in (900, -200), (-200, 900):
            altered = replace(view, public=replace(view.public, scores=scores))
            assert self.player.decide(altered, open_racks) == move
        self.kinds.add(type(move))
        return move


@pytest.mark.parametrize("level", [*AMATEURS, "expert"])
def test_the_score_changes_no_move(level):
    kinds = set()
    for seed in range(6):
        game = Game(2, Rules(), ENGLISH.alphabet)
        game.apply(Lay(0, "ACKNOWLEDGE."))
        players = [BlindToTheScore(create_player(level, ENGLISH, Random(seed + seat))) for seat in (0, 9)]
        play_out(game, players, Random(seed), Random(seed))
        kinds |= players[1].kinds
    assert kinds >= {Lay, Ask, Expose} | ({Interrupt} if level == "hard" else set())


@every_amateur
def test_it_opens_with_a_common_letter(level):
    assert not asked(level, "BECAUSE", "", 100) & set("JKQVWXZ.")


@every_amateur
@pytest.mark.parametrize(
    ("word", "shown", "sensible"),
    [
        ("ELEPHANT", "ELEHANT", "P"),
        ("GIRAFFE", "GIRFFE", "A"),
        ("HATCH", "ATCH", "BCHLMPW"),
        ("GARDEN.", "GARDEN", "S."),
    ],
)
def test_it_finishes_a_word_that_anyone_would_see(level, word, shown, sensible):
    assert asked(level, word, shown) <= set(sensible)


@every_amateur
@pytest.mark.parametrize(
    ("word", "shown", "absurd"), [("QUEEN", "QEN", "DGMPH"), ("STRONG", "SRNG", "DGMNS")]
)
def test_it_tries_no_letter_that_could_not_be_spelled_in_the_last_gaps(level, word, shown, absurd):
    assert not asked(level, word, shown, 100) & set(absurd)


@every_amateur
def test_it_seldom_pays_a_penalty(level):
    penalties = 0
    for bout in Series([level, "casual"], ENGLISH, 1).play(30):
        for event in bout.record.game.history:
            if isinstance(event, Asked) and event.target != bout.seats[0]:
                penalties += event.card == "." and not event.yes
            elif isinstance(event, Interrupted) and event.target != bout.seats[0]:
                penalties += not event.right
    assert penalties <= 6


@pytest.mark.parametrize(("lower", "higher"), list(pairwise(AMATEURS)))
def test_each_level_beats_the_one_below(lower, higher):
    scorecard = Scorecard(higher)
    for bout in Series([higher, lower], ENGLISH, 1).play(100):
        scorecard.add(bout, 0)
    assert scorecard.win_rate > 0.55


def test_beginner_lays_the_hard_words_of_a_list_as_often_as_the_easy_ones():
    view, words = Game(2, Rules(), ENGLISH.alphabet).view(0), ["SENTENCE", "QUICKLY"]
    players = (create_player("beginner", ENGLISH, Random(seed), lay_from=words) for seed in range(100))
    assert 35 < Counter(player.decide(view, []).cards for player in players)["QUICKLY"] < 65
