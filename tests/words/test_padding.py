from collections import Counter
from random import Random

import pytest

from probe_desktop.game.rules import Rules
from probe_desktop.words.padding import blanks_to_add
from probe_desktop.words.referee import Referee
from tests.support import ENGLISH

WEEK = frozenset({"KNEE", "KNIFE", "RHYTHM", "SEPARATE", "NECESSARY"})


@pytest.mark.parametrize(
    ("lengths", "max_blanks", "sizes"),
    [
        ([4, 6, 9], 5, [9, 9, 9]),
        ([5, 5, 5], 5, [5, 5, 5]),
        ([4, 5, 10, 12], 2, [5, 5, 12, 12]),
        ([4, 6, 9], 0, [4, 6, 9]),
        ([4, 7, 8, 12], 5, [8, 8, 8, 12]),
    ],
)
def test_words_share_a_size_as_far_as_the_rules_allow(lengths, max_blanks, sizes):
    rules = Rules(max_blanks=max_blanks)
    assert [length + blanks_to_add("A" * length, Counter(lengths), rules) for length in lengths] == sizes


def test_a_suggested_rack_does_not_tell_its_word_by_its_length_or_its_first_card():
    referee, random = Referee(ENGLISH, Rules(), WEEK, only_extra=True), Random(1)
    racks = {referee.suggest_rack(random) for _ in range(200)}
    assert set(map(len, racks)) == {9}
    assert {"KNEE.....", "..KNEE...", ".....KNEE"} <= racks
    assert all(map(referee.allows_rack, racks))


def test_a_list_that_only_adds_to_the_dictionary_needs_no_padding():
    assert Referee(ENGLISH, Rules(), WEEK).padded("KNEE", Random(1)) == "KNEE"
