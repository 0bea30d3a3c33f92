"""Every word that the game chooses has a plain meaning and a clue."""

import pytest

from probe_desktop.pictures import picture_file
from probe_desktop.puzzle.daily import daily_words
from probe_desktop.storage.header import Header, TableOptions
from probe_desktop.storage.word_lists import WordLists
from probe_desktop.words.clues import blanked, gives_away
from probe_desktop.words.good_words import good_words
from probe_desktop.words.language import Language, language_codes, load_language
from probe_desktop.words.meanings import clue_of, meaning_of, picture_of, pictured_words
from probe_desktop.words.plain import lines_of, plain_meanings
from tests.support import ENGLISH, graded_words

each_language = pytest.mark.parametrize(
    "language", list(map(load_language, language_codes())), ids=language_codes()
)


def themes(language, folder):
    lists = WordLists(folder)
    return [lists.read(stored, language.code) for stored in lists.themed(language.code)]


@each_language
def test_every_chosen_word_has_a_plain_meaning_and_a_clue_that_does_not_hold_it(language, tmp_path):
    plain, themed = plain_meanings(language), [w for theme in themes(language, tmp_path) for w in theme.words]
    chosen = {*good_words(language), *daily_words(language), *pictured_words(language), *themed}
    assert [word for word in chosen if word not in plain or not plain[word].choosable] == []
    assert [word for word in plain if plain[word].choosable and not clue_of(word, language)] == []
    clues = {word: language.to_cards(clue_of(word, language)) for word in chosen}
    assert [word for word, clue in clues.items() if word in (clue if len(word) > 3 else clue.split())] == []


@each_language
def test_plain_meanings_are_many_short_and_of_words_that_may_be_offered(language):
    plain = plain_meanings(language)
    assert (
        len(plain) == len(lines_of(language.plain_meanings_file)) >= (5000 if language is ENGLISH else 3000)
    )
    assert plain.keys() <= graded_words(language).keys()
    texts = {text for entry in plain.values() for text in (entry.meaning, entry.clue)}
    assert [text for text in texts if len(text.replace(";", "").split()) > 12 or text.endswith("…")] == []


@each_language
def test_three_hundred_words_have_a_picture_that_ships(language):
    pictured = pictured_words(language)
    assert len(pictured) >= 300
    assert [word for word, emoji in pictured.items() if not picture_file(emoji).is_file()] == []


@each_language
def test_a_themes_own_meaning_is_a_whole_clue(language, tmp_path):
    own = [pair for theme in themes(language, tmp_path) for pair in theme.meanings.items()]
    assert own
    assert [word for word, meaning in own if gives_away(meaning, word, language)] == []


@pytest.mark.parametrize(
    ("code", "cards", "sentence", "leaks"),
    [
        ("en_US", "CAT", "Cats chase mice", True),
        ("en_US", "TEACHER", "someone who teaches", True),
        ("en_US", "TOOTHPASTE", "a minty paste", True),
        ("en_US", "SUNLIGHT", "what the sun gives", True),
        ("en_US", "BOOKSHELF", "a board for books", True),
        ("en_US", "BALL", "used in football", True),
        ("en_US", "THEATER", "the place for plays", False),
        ("en_US", "ANT", "an insect on a plant", False),
        ("fr_FR", "ELEVE", "l’élève apprend", True),
        ("de_DE", "BLEISTIFT", "ein Stift aus Holz", True),
        ("de_DE", "STRASSE", "an der Hauptstraße", True),
    ],
)
def test_the_word_its_stem_and_its_parts_give_it_away(code, cards, sentence, leaks):
    assert gives_away(sentence, cards, load_language(code)) is leaks


def test_a_word_is_blanked_out_however_it_is_written():
    assert blanked("Un CAFÉ, deux cafe\u0301s.", "CAFE", load_language("fr_FR")) == "Un ___, deux ___."


@pytest.mark.parametrize(
    ("meanings", "examples", "clue"),
    [
        ({"OTTER": "a swimmer"}, {"OTTER": "Otters swim."}, "___ swim."),
        ({"OTTER": "a sea otter, for one"}, {}, "a sea ___, for one"),
        ({"OTTER": "Otter!"}, {}, clue_of("OTTER", ENGLISH)),
    ],
)
def test_a_lists_own_sentence_is_the_clue(meanings, examples, clue):
    table = TableOptions().with_words(["OTTER"], meanings, only=True, examples=examples)
    assert Header(players=(), table=table).clue("OTTER") == clue


@pytest.mark.parametrize(
    ("language", "word", "example"),
    [
        ("en_US", "MAKE", "She is making a cake."),
        ("en_US", "BABY", "Two babies slept."),
        ("de_DE", "HAUS", "Die Häuser sind alt."),
    ],
)
def test_an_example_whose_word_cannot_be_blanked_out_is_no_clue(language, word, example):
    table = TableOptions().with_words([word], {word: "its meaning"}, only=True, examples={word: example})
    assert Header(players=(), language=language, table=table).clue(word) == "its meaning"


def test_only_french_has_a_space_before_the_semicolon_between_two_senses():
    assert "leg; in Britain" in meaning_of("PANTS", ENGLISH).sense
    assert " ; " in meaning_of("PECHE", load_language("fr_FR")).sense


def test_no_picture_contradicts_a_lists_own_meaning():
    header = Header(players=(), table=TableOptions(meanings={"BAT": "for cricket", "FOX": "renard"}))
    assert (picture_of("BAT", ENGLISH), header.picture("BAT"), header.picture("FOX")) == ("🦇", None, "🦊")


def test_a_correction_shows_at_once_for_every_form_and_never_gives_the_word_away(tmp_path, monkeypatch):
    (tmp_path / "plain.txt").write_text("goose | a honking bird, like Mother Goose\r\nbroken\n", "utf-8")
    monkeypatch.setattr(Language, "plain_meanings_file", tmp_path / "plain.txt")
    corrected = Language(**vars(ENGLISH))
    assert meaning_of("GEESE", corrected).sense == "a honking bird, like Mother Goose"
    assert clue_of("GEESE", corrected) is clue_of("GOOSE", corrected) is None
