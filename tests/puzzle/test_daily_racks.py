import hashlib
import subprocess
import sys
from datetime import date

import pytest

from probe_desktop.game.cards import BLANK
from probe_desktop.game.laying import rack_problem
from probe_desktop.puzzle import daily
from probe_desktop.puzzle.attempt import Puzzle
from probe_desktop.puzzle.par import play_for_par
from probe_desktop.words.language import load_language
from probe_desktop.words.meanings import meaning_of
from probe_desktop.words.vocabulary import load_vocabulary
from tests.support import ENGLISH, ROOT

DAYS = daily.days_up_to(date(2100, 12, 31))
# People compare results across releases. Add a language here, but never change a line.
CHECKSUMS = {
    "de_DE": "4f1afcd23236c13bf103333579b4d8d50e8c6020a97a89473434595eaeadcf71",
    "en_US": "29a3c3800e23614a4be6c645e5c3eaa2463bbbb72893fe219b826a9ad0c0f1a2",
    "es_ES": "adea09e1362c36233d1802bf1f8393d3ef4eec1eb10a8fabcfa228455e5e3815",
    "fr_FR": "728911f1bcac70e6b060d5093b50f47b3ff25ab78cc3a4a695bffd8a30571add",
}


@pytest.fixture(params=CHECKSUMS)
def language(request):
    return load_language(request.param)


def test_no_dates_rack_ever_changes(language):
    racks = " ".join(daily.rack_of(day, language) for day in DAYS)
    assert hashlib.sha256(racks.encode()).hexdigest() == CHECKSUMS[language.code]


def test_no_word_comes_twice_within_three_years(language):
    last_seen = {}
    for day in DAYS:
        word = daily.rack_of(day, language).strip(BLANK)
        assert (day - last_seen.get(word, date.min)).days > 3 * 365 + 1, word
        last_seen[word] = day


def test_every_rack_can_be_laid_and_has_a_blank_or_two(language):
    for cards in {daily.rack_of(day, language) for day in DAYS}:
        assert not rack_problem(cards, daily.RULES, language.alphabet)
        assert len(cards.strip(BLANK)) in daily.LENGTHS and cards.count(BLANK) in (1, 2)


def test_a_rebuilt_dictionary_keeps_every_daily_word_and_its_meaning(language):
    known = load_vocabulary(language)
    lost = [
        word for word in daily.daily_words(language) if word not in known or not meaning_of(word, language)
    ]
    assert lost == []


def test_racks_and_par_do_without_the_good_words(monkeypatch):
    cards = daily.rack_of(daily.FIRST_DAY, ENGLISH)
    monkeypatch.setattr(daily, "good_words", lambda language: {})
    daily.daily_words.cache_clear()
    assert daily.rack_of(daily.FIRST_DAY, ENGLISH) == cards
    assert play_for_par(Puzzle("en_US", cards, daily.RULES)).over


def test_a_frozen_list_is_not_frozen_again(tmp_path):
    before, chosen = ENGLISH.daily_words_file.read_bytes(), tmp_path / "chosen.txt"
    chosen.write_bytes(before)
    command = [sys.executable, "packaging/freeze_daily.py", "en_US", chosen]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert "frozen already" in result.stderr
    assert ENGLISH.daily_words_file.read_bytes() == before
