import lzma
from random import Random

import pytest

from probe_desktop.computer.player import LEVELS, create_player
from probe_desktop.game.cards import BLANK
from probe_desktop.game.engine import Game
from probe_desktop.game.rules import Rules
from probe_desktop.words.good_words import JUNIOR, good_words
from probe_desktop.words.language import load_language
from probe_desktop.words.referee import Referee
from tests.support import graded_words

UNFIT = {
    "en_US": "chequed mkay babier vanned john texas wow hmm murder corpse cancer heroin",
    "fr_FR": "yaoi suce didot paris caroline hein zut mangeassions meurtre cadavre cancer",
    "es_ES": "mamo payo guzman carla ay comiesemos asesinato cadaver cancer",
    "de_DE": "squaw duce mmol jonny maria ach gingest mord leiche zigeuner",
}


@pytest.mark.parametrize("code", UNFIT)
def test_good_words_are_many_and_can_be_guessed_and_explained(code):
    language = load_language(code)
    good = good_words(language).keys()
    assert len(good) > 3000
    assert good <= graded_words(language).keys()
    assert good <= set(lzma.decompress(language.meanings_file.read_bytes()).decode().upper().split("|"))
    assert not good & set(UNFIT[code].upper().split())


@pytest.mark.parametrize("min_letters", [2, 4, 12])
@pytest.mark.parametrize("junior", [False, True])
@pytest.mark.parametrize("code", UNFIT)
def test_only_good_words_are_suggested_whatever_the_rules(code, junior, min_letters):
    referee, random = Referee(load_language(code), Rules(min_letters=min_letters), junior=junior), Random(1)
    words = {referee.suggest(random) for _ in range(60)}
    assert len(words) > 15
    assert words <= good_words(referee.language).keys()
    assert all(referee.judge(word).ok for word in words)


@pytest.mark.parametrize("code", UNFIT)
def test_a_junior_is_offered_short_words_that_a_child_knows(code):
    referee, random = Referee(load_language(code), Rules(min_letters=3), junior=True), Random(1)
    words = {referee.suggest(random) for _ in range(300)}
    assert len(words) > 100
    assert {good_words(referee.language)[word] for word in words} == {JUNIOR}
    assert max(map(len, words)) <= 5


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("code", UNFIT)
def test_the_computer_lays_only_good_words(code, level):
    language = load_language(code)
    view = Game(2, Rules(), language.alphabet).view(0)
    laid = {create_player(level, language, Random(seed)).decide(view, []).cards for seed in range(10)}
    assert len(laid) > 7
    assert {cards.strip(BLANK) for cards in laid} <= good_words(language).keys()
