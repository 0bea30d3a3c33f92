from random import Random

import enchant
import pytest

from probe_desktop.game.rules import PRESETS, Rules
from probe_desktop.words.referee import Referee
from probe_desktop.words.speller import ListSpeller, open_speller
from probe_desktop.words.vocabulary import load_vocabulary
from tests.support import ENGLISH, graded_words

REFEREE = Referee(ENGLISH, Rules())
GOOD = [
    "colour",
    "color",
    "polish",
    "Polish",
    "café",
    "cafe\u0301",
    " ZeBrA\u00a0",
    "intro",
    "tech",
    "possesses",
    *["leant", "maths", "sudoku", "barcode", "livestream", "clownfish"],
]
BAD = [
    "Paris",
    "blvd",
    *["kylie", "zack", "jasmin", "facto"],
    "xviii",
    "don't",
    "frisbee",
    "kleenex",
    "NASA",
    "govt",
    "1234",
    "",
    "ice cream",
    "a\0bcd",
]
OFFENSIVE = [
    "fuck",
    "fucking",
    "shit",
    "cunt",
    "nigger",
    "niggers",
    "faggot",
    "whores",
    "bitch",
    "rapist",
    "spastic",
    "coonass",
    "hornier",
    "squawman",
]


@pytest.mark.parametrize("word", GOOD)
def test_words_pass(word):
    assert REFEREE.judge(word).ok


@pytest.mark.parametrize("word", BAD)
def test_names_abbreviations_and_rubbish_fail(word):
    assert not REFEREE.judge(word).ok


def test_zyzzyva_is_a_word_though_a_deck_lacks_its_third_z():
    assert Referee(ENGLISH, PRESETS["1976"]).judge("zyzzyva").ok
    assert str(REFEREE.judge("zyzzyva").problem) == "A deck has only two Z cards."


def test_enchant_gives_the_verdict(monkeypatch):
    assert open_speller(ENGLISH).name.startswith("Enchant")
    monkeypatch.setattr(enchant.Dict, "check", lambda _, word: word == "blvd")
    assert (REFEREE.judge("blvd").ok, REFEREE.judge("zebra").ok) == (True, False)


def test_the_word_list_agrees_with_enchant():
    stand_in, real = ListSpeller(ENGLISH, "a test"), open_speller(ENGLISH)
    words = ["zebra", "zebar", "paris", "zyzzyva", "blvd", *OFFENSIVE]
    assert [stand_in.knows(word) for word in words] == [real.knows(word) for word in words]


def test_spellings_can_be_laid():
    assert REFEREE.spellings("zebar")[0] == "zebra"
    assert all(
        REFEREE.judge(word).ok for typo in ("pizzaz", "dont", "cta") for word in REFEREE.spellings(typo)
    )


def test_nothing_offensive_is_offered():
    vocabulary = {word.lower() for word in graded_words()}
    assert len(vocabulary) > 200_000
    assert not vocabulary & set(OFFENSIVE)
    for word in OFFENSIVE:
        assert open_speller(ENGLISH).knows(word)
        assert set(REFEREE.spellings(word[:-1] + "q")) <= vocabulary


@pytest.mark.parametrize(("min_letters", "distinct"), [(2, 150), (4, 150), (12, 70)])
def test_suggested_words_can_be_laid(min_letters, distinct):
    referee, random = Referee(ENGLISH, Rules(min_letters=min_letters)), Random(1)
    words = {load_vocabulary(ENGLISH).pick(referee.rules, random) for _ in range(200)}
    assert len(words) > distinct  # few words of twelve letters have a plain meaning
    assert all(referee.judge(word).ok for word in words)
