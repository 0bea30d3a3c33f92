"""The vocabulary is read from Hunspell's dictionary, and graded by the small file beside it."""

from itertools import pairwise

import pytest

from probe_desktop.errors import ProbeError
from probe_desktop.words.language import language_codes, load_language
from probe_desktop.words.vocabulary import Vocabulary
from tests.support import graded_words, language_in

LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ"
WORDS = "6\nei\nhaus\nöl\nabendbrotes\nzahnarztfrau\nmist/!\n"
GRADES = "10 3\n50 2\n"
SHELVED = [("EI", 10), ("ÖL", 10), ("HAUS", 10), ("ABENDBROTES", 50), ("ZAHNARZTFRAU", 50)]


def shelved(language):
    vocabulary = Vocabulary(language)
    return [
        (vocabulary.decode(cards), grade)
        for shelf in vocabulary.shelves.values()
        for cards, grade in zip(shelf.letters.T, shelf.grades.tolist(), strict=True)
    ]


@pytest.mark.parametrize("code", language_codes())
def test_the_grades_change_where_the_dictionary_starts_the_alphabet_again(code):
    language = load_language(code)
    count, *entries = language.words_file.read_text(encoding="utf-8").upper().splitlines()
    graded = graded_words(language)
    assert int(count) == len({entry.removesuffix("/!") for entry in entries}) == len(entries)
    assert list(graded) == [entry for entry in entries if not entry.endswith("/!")]
    assert list(graded.values()) == sorted(graded.values())
    assert [(a, b) for a, b in pairwise(graded) if (a > b) != (graded[a] != graded[b])] == []


@pytest.mark.parametrize("code", language_codes())
def test_the_shelves_keep_the_dictionarys_order_and_grades(code):
    language = load_language(code)
    assert shelved(language) == sorted(graded_words(language).items(), key=lambda item: len(item[0]))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_line_endings_change_no_word_or_grade(tmp_path, newline):
    language = language_in(tmp_path, LETTERS, WORDS, GRADES, newline)
    assert language.words_file.read_bytes().endswith(f"/!{newline}".encode())
    assert shelved(language) == SHELVED


@pytest.mark.parametrize("grades", ["10 3\n50 1\n", "10 3\n50 3\n", ""])
def test_grades_for_another_number_of_words_are_refused(tmp_path, grades):
    with pytest.raises(ProbeError, match=r"test\.grades does not match"):
        Vocabulary(language_in(tmp_path, LETTERS, WORDS, grades))


def test_a_letter_with_two_lower_case_forms_is_one_card(tmp_path):
    language = language_in(tmp_path, "ΔΟΣΦ", "1\nσοφος\n", "10 1\n")  # noqa: RUF001
    assert shelved(language) == [("ΣΟΦΟΣ", 10)]
