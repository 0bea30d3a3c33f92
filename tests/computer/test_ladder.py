"""Each character has the habit that its line tells of, and whoever knows it can gain by that."""

import re
import subprocess
import sys
from random import Random
from statistics import mean

import pytest

from probe_desktop.arena.series import play_out
from probe_desktop.computer.habits import Habits
from probe_desktop.computer.ladder import LADDER, NEAREST_RUNG, RUNGS
from probe_desktop.computer.player import NAMED_LEVELS, WORD_STYLES, create_player
from probe_desktop.game.engine import Game
from probe_desktop.game.events import Asked, Interrupted, Scored, Source
from probe_desktop.game.moves import Pass
from probe_desktop.game.rules import Rules
from probe_desktop.game.view import Phase
from probe_desktop.pictures import COMPUTERS_FACES
from probe_desktop.storage.header import computers_face
from probe_desktop.storage.rating import LEVEL_RATINGS, RUNG_RATINGS
from probe_desktop.story.levels import level_name
from probe_desktop.table.lockouts import InterruptLockouts
from probe_desktop.words.language import language_codes, load_language
from tests.support import ENGLISH, ROOT, game_with


def laid(level, language=ENGLISH, rules=None, **options):
    view = Game(2, rules or Rules(), language.alphabet).view(0)
    return [create_player(level, language, Random(n), **options).decide(view, []).cards for n in range(30)]


def attack(level, word, seed=0):
    """The events until it has uncovered a word whose owner only passes."""
    game = game_with("JINX", word, activity_deck=False)
    players, lockouts = [create_player(level, ENGLISH, Random(seed)) for _ in "01"], InterruptLockouts(game)
    while (public := game.public).survivor is None:
        seat = public.waiting_for
        passes = seat == 1 and public.phase is Phase.ASK
        game.apply(Pass(1) if passes else players[seat].decide(game.view(seat), lockouts.open_racks(seat)))
    return game.history


def questions(level, word, seed=0):
    return "".join(event.card for event in attack(level, word, seed) if isinstance(event, Asked))


def misses(level, words):
    return mean(
        sum(isinstance(e, Asked) and not e.yes for e in attack(level, word)) for word in words.split()
    )


def test_each_has_its_own_face_name_and_lines():
    assert list(RUNGS) == [f"rung{number}" for number in range(1, 11)]
    assert "".join(map(computers_face, RUNGS)) == COMPUTERS_FACES
    assert len(set(map(level_name, RUNGS)) - set(RUNGS)) == 10
    assert len({line for c in LADDER.values() for line in (c.style, c.hello, c.cheer, c.sigh)}) == 40


@pytest.mark.parametrize("level", NAMED_LEVELS)
def test_a_named_level_has_the_face_of_the_rung_nearest_in_rating(level):
    nearest = min(RUNGS, key=lambda rung: abs(RUNG_RATINGS[rung] - LEVEL_RATINGS[level]))
    assert (NEAREST_RUNG[level], computers_face(level)) == (nearest, LADDER[nearest].face)


def test_the_ladder_and_a_juniors_help_load_no_numpy():
    modules = ["computer.ladder", "computer.junior_help", "storage.climb", "story.remarks"]
    imports = ", ".join(f"probe_desktop.{module}" for module in modules)
    code = f"import sys, {imports}; assert 'numpy' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], cwd=ROOT, check=True)


def test_the_hedgehog_goes_through_the_alphabet_so_late_letters_last():
    opening = questions("rung1", "SUPPORT")[:6]
    assert opening[0] == "A"
    assert list(opening) == sorted(set(opening))
    assert misses("rung1", "SUPPORT TRUST STORY") > misses("rung1", "DECADE BEACH CABLE") + 4


def test_the_rabbit_buzzes_too_soon_but_only_once_wrongly():
    def wrong(level):
        words = ["STATION", "PRESENT", "COUNTRY", "MACHINE", "PICTURE", "TEACHER", "CAPTAIN", "MONSTER"]
        return [sum(isinstance(e, Interrupted) and not e.right for e in attack(level, w)) for w in words]

    assert sum(rabbits := wrong("rung2")) >= 4
    assert max(rabbits) == 1
    assert not any(wrong("easy"))


def test_the_koala_tries_the_vowels_first_so_a_word_with_few_lasts():
    assert {frozenset(questions("rung4", "EDUCATION", seed)[:5]) for seed in range(5)} == {frozenset("AEIOU")}
    assert misses("rung4", "STRENGTH SCRATCH NIGHTS") > misses("rung4", "EQUATION AUCTION ROUTINE") + 2


def test_the_cat_asks_for_a_blank_first_and_pays_if_there_is_none():
    penalty = Scored(0, -50, Source.BLANK_PENALTY)
    assert [attack("rung7", word).count(penalty) for word in ("GARDEN", "GARDEN.")] == [1, 0]
    assert questions("rung7", "GARDEN.")[0] == "."
    assert "." not in questions("rung7", "FROG")  # four cards leave no room for one


@pytest.mark.parametrize("code", language_codes())
@pytest.mark.parametrize("style", WORD_STYLES)
@pytest.mark.parametrize(
    ("rung", "habit"),
    [
        pytest.param("rung3", r"\.*\w{9,}\.*", id="the turtle's are long"),
        pytest.param("rung5", r"\.\w+\.", id="the penguin's have a blank at each end"),
        pytest.param("rung6", r".*(\w)\1.*", id="the monkey's have a double letter"),
        pytest.param("rung8", r".*[JQXZ].*", id="the tiger's have a rare letter"),
        pytest.param("rung9", r"(?=.{8}$)\w+\.+", id="the octopus's have eight cards, the blanks last"),
    ],
)
def test_a_habit_shows_in_every_rack(rung, habit, style, code):
    racks, plain = (laid(level, load_language(code), word_style=style) for level in (rung, "hard"))
    assert all(re.fullmatch(habit, cards) for cards in racks)
    assert len(set(racks)) >= 15
    assert not all(re.fullmatch(habit, cards) for cards in plain)


@pytest.mark.parametrize("rung", RUNGS)
def test_a_habit_gives_way_to_the_rules_and_to_a_list(rung):
    words = ["GARDEN", "PUZZLE", "ACKNOWLEDGES"]
    assert set(laid(rung, rules=Rules(max_blanks=0), lay_from=words)) <= set(words)
    assert "GARDEN" in laid(rung, rules=Rules(max_blanks=0), lay_from=["GARDEN"])


def test_the_dragon_lays_short_words():
    assert mean(len(cards.strip(".")) <= 5 for cards in laid("rung10")) > 0.7


def test_the_dragon_is_expert_with_its_memory():
    def moves(level, habits):
        game = Game(2, Rules(), ENGLISH.alphabet)
        players = [create_player(name, ENGLISH, Random(1), habits=habits) for name in (level, "easy")]
        play_out(game, players, Random(1), Random(1))
        return game.moves

    known = [Habits(), Habits((moves("expert", ())[1].cards,) * 3)]
    assert moves("rung10", known) == moves("expert", known) != moves("rung10", ())
