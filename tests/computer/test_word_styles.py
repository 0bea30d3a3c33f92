from random import Random
from statistics import mean

import pytest

from probe_desktop.cli.main import main
from probe_desktop.computer.ability import EVERYDAY_LENGTHS
from probe_desktop.computer.amateur import AMATEURS
from probe_desktop.computer.player import LEVELS, NAMED_LEVELS, create_player
from probe_desktop.game.engine import Game
from probe_desktop.game.rules import Rules
from probe_desktop.storage.records import read_record
from probe_desktop.words.good_words import good_words
from probe_desktop.words.language import load_language
from probe_desktop.words.vocabulary import Vocabulary
from tests.support import ENGLISH


def laid(level, style, count=20):
    view = Game(2, Rules(), ENGLISH.alphabet).view(0)
    players = (create_player(level, ENGLISH, Random(seed), word_style=style) for seed in range(count))
    return [player.decide(view, []).cards for player in players]


@pytest.mark.parametrize("level", NAMED_LEVELS)
def test_cunning_words_are_shorter_than_everyday_ones_and_have_blanks(level):
    everyday, cunning = laid(level, "everyday", 8), laid(level, "cunning", 8)
    lengths = AMATEURS[level].lengths if level in AMATEURS else EVERYDAY_LENGTHS
    assert {len(cards.strip(".")) for cards in everyday} <= set(lengths)
    assert mean(len(cards.strip(".")) for cards in cunning) < mean(len(c.strip(".")) for c in everyday)
    assert any("." in cards for cards in cunning)


def test_a_lower_levels_cunning_words_are_rarer():
    def grade(style):
        return mean(good_words(ENGLISH)[cards.strip(".")] for cards in laid("easy", style))

    assert grade("cunning") > grade("everyday")


@pytest.mark.parametrize("level", LEVELS)
def test_only_expert_is_cunning_unless_asked(level):
    own = "cunning" if level in ("expert", "rung10") else "everyday"
    assert laid(level, "", 2) == laid(level, "a later release's", 2) == laid(level, own, 2)


@pytest.mark.parametrize(("style", "short"), [("everyday", False), ("cunning", True)])
def test_the_arena_takes_the_choice_and_records_it(style, short, tmp_path):
    main(["arena", "beginner", "easy", "--games", "4", f"--{style}-words", "--records", str(tmp_path)])
    records = [read_record(path) for path in tmp_path.iterdir()]
    assert {record.header.table.computer_words for record in records} == {style}
    lengths = [len(word.cards.strip(".")) for record in records for [word] in record.game.public.words]
    assert (mean(lengths) < 6) == short


def test_join_refuses_the_choice_without_a_computer_player(capsys):
    assert main(["join", "127.0.0.1:1", "--cunning-words"]) != 0
    assert "Add --computer" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("code", "base", "adverbs"),
    [
        ("en_US", "BUTTERFLY", "QUICKLY HAPPILY PROBABLY BASICALLY"),
        ("fr_FR", "MONUMENT", "RAPIDEMENT EVIDEMMENT COURAMMENT"),
        ("es_ES", "SIMIENTE", "FACILMENTE"),
    ],
)
def test_an_everyday_word_is_not_an_adverb_made_from_another(code, base, adverbs, monkeypatch):
    language, drawn = load_language(code), iter([*adverbs.split(), base])
    monkeypatch.setattr(Vocabulary, "pick", lambda *_: next(drawn))
    view = Game(2, Rules(), language.alphabet).view(0)
    assert create_player("hard", language, Random(0)).decide(view, []).cards.strip(".") == base
