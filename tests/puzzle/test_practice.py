import shutil
from random import Random

import pytest

from probe_desktop.errors import ProbeError
from probe_desktop.puzzle.attempt import SHOW
from probe_desktop.puzzle.practice import practise_dictionary, practise_list
from probe_desktop.storage.puzzles import PuzzleFiles
from probe_desktop.storage.word_lists import Contents
from probe_desktop.words.good_words import good_words
from probe_desktop.words.language import language_codes, load_language
from tests.puzzles import absent_from, play
from tests.support import ENGLISH, EXAMPLES

WORDS = ("OX", "BUS", "QUAY", "YACHT", "RHYTHM", "PIZZAZZ", "QUIDDITCH", "ONOMATOPOEIA")  # no two of a length


@pytest.fixture
def deal(data_folder):
    """Each call is a new run of the program. It gives the practice, and the word that its length betrays."""
    random = Random(1)

    def deal(words=WORDS, name="Week 3"):
        practice = practise_list(name, Contents(words, {}), ENGLISH, PuzzleFiles(data_folder), random)
        return practice, next(word for word in words if len(word) == len(practice.view.clues.face))

    return deal


def solve(deal, count, **options):
    solved = []
    for _ in range(count):
        practice, word = deal(**options)
        assert play(practice, word).view.solved
        solved.append(word)
    return solved


def test_each_word_comes_once_in_a_round_and_the_rounds_never_end(deal):
    solved = solve(deal, 2 * len(WORDS))
    assert sorted(solved[: len(WORDS)]) == sorted(solved[len(WORDS) :]) == sorted(WORDS)


def test_a_missed_word_comes_again_after_two_others_until_it_is_got(deal):
    practice, missed = deal()
    for _ in range(2):
        assert play(practice, absent_from(missed)).comes_again
        assert missed not in solve(deal, 2)
        practice, word = deal()
        assert word == missed
    assert not play(practice, missed).comes_again
    assert missed not in solve(deal, 3)


def test_a_misspelt_name_is_a_missed_word(deal):
    practice, _ = deal(("RHYTHM",))
    assert play(practice, ["RYTHEM", "RHYTHM"]).comes_again


def test_a_list_of_one_word_goes_on(deal):
    assert solve(deal, 3, words=("OX",)) == ["OX"] * 3


def test_an_unfinished_rack_resumes_unless_its_word_has_left_the_list(deal):
    practice, word = deal()
    assert play(practice, word[0]).view == deal()[0].view
    assert deal(name="../Week 4")[0].view.tries == ()
    assert deal(tuple(set(WORDS) - {word}))[0].view.tries == ()


def test_a_late_par_leaves_the_next_rack_alone(deal):
    first, word = deal()
    play(first, word)
    second, word = deal()
    assert first.par().solved
    assert play(second, word[0]).view == deal()[0].view


def test_an_empty_list_is_refused(deal):
    with pytest.raises(ProbeError, match="Week 3 has no words"):
        deal(())


@pytest.mark.parametrize("code", language_codes())
def test_the_dictionary_deals_racks_like_the_daily_ones_which_do_not_count(files, code):
    language, random, words = load_language(code), Random(1), []
    for _ in range(4):
        practice = practise_dictionary(language, files, random)
        for letter in language.alphabet.letters:
            while not practice.view.over and letter not in practice.view.clues.absent:
                practice.play(letter)
        if not practice.view.answer:
            practice.play(SHOW)
        words.append(practice.view.answer.strip("."))
        assert words[-1] in good_words(language) and practice.view.answer.count(".") in (1, 2)
    assert (len(set(words)), words[3]) == (3, words[0])  # the first was missed, and came again
    assert files.days(code) == {}


def test_a_file_of_version_1_opens_whole(deal, data_folder):
    shutil.copytree(EXAMPLES / "puzzles-1", data_folder / "puzzles")
    practice, word = deal()
    assert (word, practice.view.clues.face, practice.learnt) == ("YACHT", "?A???", 1)
    play(practice, "YCHT")
    assert deal()[1] == "RHYTHM"
