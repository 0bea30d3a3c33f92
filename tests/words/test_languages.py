import unicodedata
from functools import cache
from random import Random

import pytest

from probe_desktop.game.rules import Rules
from probe_desktop.words.language import language_codes, load_language
from probe_desktop.words.referee import Referee
from probe_desktop.words.speller import ListSpeller, open_speller
from tests.support import graded_words

GOOD = {
    "fr_FR": "élève eleve ÉLÈVE œuf oeuf Œuf garçon noël chevaux mangeaient kilomètre ognon oignon pierre "
    "graal scone ramen chamallow rose marguerite loir",
    "es_ES": "árbol arbol niño NIÑO pingüino pinguino lápices tuvieron dámelo comerse rosa "
    "yoga genes koala brócoli champiñones kiwi colina dan sean solidaridad",
    "de_DE": "haus Haus Straße strasse STRAẞE über Mäuse Häusern ging schönste Haustür Kühlschrank "
    "Zahnbürste Hundehütte Apfelsaft Kuscheltier Tomatensuppe "
    "Shirt Oberhand Talentshow abtrocknen prima Mai Wolf",
}
BAD = {
    "fr_FR": "Toulouse Balzac SNCF km xviii janv l'eau arc-en-ciel chevals zettalitre window "
    "Caroline Isabelle Sylvie selons",
    "es_ES": "Madrid Cervantes ONU km aprox dpto nino manana lápizes house Villanueva Murcia",
    "de_DE": "Berlin München Goethe Thomas Deutschland Microsoft BMW usw Tischhund Apfelauto ueber uber "
    "Vanessa Myanmar Stuttgart Benedikt mmol",
}
OFFENSIVE = {
    "fr_FR": "merde emmerderions putains connasses enculâtes nègres bougnoules salopes niquerait pédés",
    "es_ES": "mierda comemierda putas jodieron coño gilipollas maricones sudacas follaríamos cabronas",
    "de_DE": "Scheiße Arschlöcher verarschte gefickt Hurensöhne Negerkuss Kanaken Schwuchteln Vollidioten",
}
EVERYDAY = {
    "fr_FR": "maison école chien pomme fromage jouer rouge bande violon",
    "es_ES": "casa escuela perro manzana queso jugar rojo anillo pedazo",
    "de_DE": "Haus Schule Hund Apfel Käse spielen Kühlschrank Vögel Marsch",
}
NOT_EVERYDAY = {
    "fr_FR": "mangeassions chantâmes finirions paris",
    "es_ES": "comiésemos cantabais dámelo paris",
    "de_DE": "gingest schönstem Siemens Kieler",
}


def referee(code):
    return Referee(load_language(code), Rules(min_letters=2))


def cards(code, words):
    return [load_language(code).to_cards(word).lower() for word in words[code].split()]


@cache
def spellers(code):
    return open_speller(load_language(code)), ListSpeller(load_language(code), "a test")


@cache
def grades(code):
    return {word.lower(): grade for word, grade in graded_words(load_language(code)).items()}


@pytest.mark.parametrize(
    ("code", "typed", "laid"),
    [
        ("fr_FR", "Cœur", "COEUR"),
        ("fr_FR", "garçon", "GARCON"),
        ("es_ES", "cigüeña", "CIGUEÑA"),
        ("es_ES", "an\u0303adio\u0301", "AÑADIO"),
        ("de_DE", "Größe", "GRÖSSE"),
        ("de_DE", "Cafe\u0301", "CAFE"),
    ],
)
def test_cards_follow_the_language(code, typed, laid):
    assert load_language(code).to_cards(typed) == laid


def test_length_is_counted_in_cards():
    assert len("Straßenkarte") == 12
    assert str(referee("de_DE").judge("Straßenkarte").problem) == "A rack holds only 12 cards."
    assert referee("de_DE").judge("Straßenbahn").ok


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize("code", GOOD)
def test_words_pass_as_people_type_them(code, form):
    words = unicodedata.normalize(form, GOOD[code]).split()
    assert [word for word in words if not referee(code).judge(word).ok] == []


@pytest.mark.parametrize("code", BAD)
def test_names_abbreviations_and_inventions_fail(code):
    assert [word for word in BAD[code].split() if referee(code).judge(word).ok] == []


@pytest.mark.parametrize("code", language_codes())
def test_enchant_and_the_word_list_agree_with_the_vocabulary(code):
    language, (real, stand_in) = load_language(code), spellers(code)
    assert real.name.startswith("Enchant")
    assert not real.knows(language.unknown_word)
    assert set("".join(grades(code))) == set(language.alphabet.letters.lower())
    random = Random(1)
    for word in random.sample(list(grades(code)), 2000):
        typo = word[:-1] + random.choice(language.alphabet.letters.lower())
        assert real.knows(word)
        assert stand_in.knows(word)
        assert real.knows(typo) == stand_in.knows(typo)


@pytest.mark.parametrize("code", OFFENSIVE)
def test_offensive_words_may_be_laid_and_are_never_offered(code):
    for word in cards(code, OFFENSIVE):
        assert word not in grades(code)
        for speller in spellers(code):
            assert speller.knows(word)
        for typo in (word[:-1] + "q", word + "q", word[1::-1] + word[2:]):
            assert set(referee(code).spellings(typo)) <= grades(code).keys()


@pytest.mark.parametrize("code", EVERYDAY)
def test_everyday_grades_hold_plain_words(code):
    assert [word for word in cards(code, EVERYDAY) if grades(code)[word] > 35] == []
    assert [word for word in cards(code, NOT_EVERYDAY) if grades(code)[word] <= 35] == []


@pytest.mark.parametrize("code", GOOD)
def test_suggested_words_can_be_laid(code):
    random = Random(1)
    words = {referee(code).suggest(random) for _ in range(200)}
    assert len(words) > 150
    assert all(referee(code).judge(word).ok for word in words)


def test_a_language_is_loaded_once_however_it_is_asked_for():
    assert load_language() is load_language("en_US") is load_language(code="en_US")


@pytest.mark.parametrize(
    ("code", "words", "not_words"),
    [
        ("en_US", "merlot vlogger matcha gouda hackathons", "irish thats"),
        ("fr_FR", "nacho madeleines", "adeles jacquelines"),
        ("es_ES", "podcast wasabi brownies", "pedros bonjour"),
        ("de_DE", "Turbo Salsa Sturkopf Cosplay Ninjas", "Hauss vielelicht viellicht Christianes Donnertag"),
    ],
)
def test_loan_words_pass_but_neither_slips_nor_the_forms_of_names(code, words, not_words):
    referee = Referee(load_language(code), Rules(letter_limits=False))
    assert [word for word in f"{words} {not_words}".split() if referee.judge(word).ok] == words.split()
