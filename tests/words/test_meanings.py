import lzma
import re
from functools import cache

import pytest

from probe_desktop import ProbeError, define
from probe_desktop.words.good_words import good_words
from probe_desktop.words.language import Language, language_codes, load_language
from probe_desktop.words.meanings import meaning_of
from probe_desktop.words.plain import plain_meanings
from probe_desktop.words.vocabulary import EVERYDAY
from tests.support import ENGLISH, graded_words

FOUL = {
    "en_US": "prostitut\\w+|penis|vagina|intercourse|lovemaking|fuck\\w*|negro|slur|obscene",
    "fr_FR": "prostitu\\w+|pénis|vagin|coït|sexuel\\w*|nègres?|pédé|injurieu\\w+|faire l.amour|coucher avec",
    "es_ES": "prostitutas?|putas?|pene|coño|joder|follar|maricón|mierda",
    "de_DE": "prostitu\\w+|penis|vagina|geschlechtsverkehr|sexuell\\w*|neger|abwertend|vulgär",
}


@cache
def entries(code):
    text = lzma.decompress(load_language(code).meanings_file.read_bytes()).decode()
    plain = plain_meanings(load_language(code))
    lines = (line.split("\t") for line in text.splitlines())
    return [
        (base, sense or plain[load_language(code).to_cards(base)].meaning, forms)
        for base, sense, forms in lines
    ]


@pytest.mark.parametrize(
    ("code", "word", "base", "part"),
    [
        ("en_US", " Geese ", "goose", "bird"),
        ("en_US", "leant", "lean", "tilt"),
        ("en_US", "shoes", "shoe", "foot"),
        ("en_US", "building", "building", "roof"),
        ("en_US", "beaver", "beaver", "dams"),
        ("en_US", "tart", "tart", "pie"),
        ("en_US", "because", "because", "reason"),
        ("fr_FR", "chevaux", "cheval", "crinière"),
        ("fr_FR", "ELEVES", "élève", ""),
        ("fr_FR", "mangeaient", "manger", "nourriture"),
        ("de_DE", "Gänse", "Gans", "Vogel"),
        ("de_DE", "ging", "gehen", ""),
        ("de_DE", "STRASSEN", "Straße", ""),
        ("de_DE", "gebadet", "baden", ""),
        ("es_ES", "escucharon", "escuchar", "oye"),
        ("es_ES", "manzanas", "manzana", "fruta"),
    ],
)
def test_a_word_gets_the_common_sense_of_its_base(code, word, base, part):
    definition = define(word, language=code)
    assert definition.base == base
    assert len(definition.senses) == 1
    assert part in definition.senses[0]


PLAIN = {
    "en_US": "mum=mother deer=antlers penguin=bird donkey=horse snowball=snow octopus=sea online=internet "
    "mango=fruit pumpkin=fruit fig=fruit lorry=truck shy=nervous bald=hair nanny=children",
    "fr_FR": "livre=pages ventre=corps camion=véhicule pêche=fruit restaurant=repas violon=cordes "
    "sœur=parents chaton=miaule veau=vache pont=construction sucre=goût neveu=frère laser=lumière",
    "de_DE": "Tomate=Frucht Huhn=Eier Kartoffel=Knolle toll=gut Freitag=Woche baden=Wanne "
    "Endspiel=Turnier Faden=Garn Couch=Sofa Blase=Luft",
    "es_ES": "cantar=voz trueno=rayo camello=desierto erizo=púas gallina=ave chocolate=cacao cosa=objeto",
}


@pytest.mark.parametrize(
    ("code", "word", "part"),
    [(code, *pair.split("=")) for code, pairs in PLAIN.items() for pair in pairs.split()],
)
def test_a_common_word_has_the_sense_that_people_think_of(code, word, part):
    assert part in define(word, language=code).senses[0]


@pytest.mark.parametrize(
    ("code", "word", "part"),
    [
        ("en_US", "pants", "clothing"),
        ("en_US", "fries", "potato"),
        ("en_US", "smelting", "heating"),
        ("en_US", "colours", "red"),
        ("en_US", "schooner", "ship"),
        ("en_US", "savage", "fierce"),
        ("fr_FR", "peche", " ; "),
        ("de_DE", "Franzosen", "Paris"),
        ("es_ES", "escuela", "niños"),
    ],
)
def test_a_form_has_the_sense_that_belongs_to_it(code, word, part):
    assert part in define(word, language=code).senses[0]


@pytest.mark.parametrize(("code", "word"), [("en_US", "welch"), ("fr_FR", "béotiens"), ("es_ES", "cafre")])
def test_a_peoples_name_is_not_explained_as_an_insult(code, word):
    assert define(word, language=code).senses == []


def test_a_spanish_noun_is_not_explained_by_a_verb_that_it_looks_like():
    assert define("monja", language="es_ES").base == "monje"
    assert define("calzada", language="es_ES").base != "calzar"


@pytest.mark.parametrize("code", FOUL)
def test_no_good_word_shows_a_scrap_of_its_source(code):
    good = {word.lower() for word in good_words(load_language(code))}
    scrap = re.compile(r"[()\[\]]|Wikipedia|bzw$|armoiries|\b(?:and|of|the|und|der|et|des)…$").search
    assert [sense for _, sense, forms in entries(code) if scrap(sense) and good & {*forms.split("|")}] == []


@pytest.mark.parametrize("code", FOUL)
def test_no_sense_runs_into_a_footnote(code):
    assert [sense for _, sense, _ in entries(code) if re.search(r"https?:|, Seite \d|“ Duden", sense)] == []


@pytest.mark.parametrize("word", ["Halbjude", "Halbjüdin", "Volljüdin"])
def test_a_slur_has_no_meaning_with_an_umlaut_either(word):
    assert define(word, language="de_DE").senses == []


@pytest.mark.parametrize(
    "word", ["", "zebar", "|", "goose|gooses", "a\tlarge", "goose\n|", "\ud800", "x" * 9999, "fuck"]
)
def test_rubbish_and_offensive_words_have_no_meaning(word):
    assert (define(word).base, define(word).senses) == (None, [])


@pytest.mark.parametrize(
    ("code", "least"), [("en_US", 0.98), ("fr_FR", 0.98), ("de_DE", 0.98), ("es_ES", 0.75)]
)
def test_everyday_words_have_a_meaning(code, least):
    explained = {word for _, _, forms in entries(code) for word in forms.upper().split("|")}
    everyday = {word for word, grade in graded_words(load_language(code)).items() if grade <= EVERYDAY}
    assert len(everyday & explained) / len(everyday) >= least


@pytest.mark.parametrize("code", FOUL)
def test_every_sense_is_short_and_none_is_foul(code):
    senses = [sense for _, sense, _ in entries(code)]
    assert max(map(len, senses)) <= 120
    assert [sense for sense in senses if sense.endswith(("…", "..."))] == []
    assert re.findall(rf"\b(?:{FOUL[code]})\b", "\n".join(senses).lower()) == []


def test_the_meanings_add_at_most_7_mb():
    assert sum(load_language(code).meanings_file.stat().st_size for code in language_codes()) < 6_800_000


def test_a_damaged_file_is_reported(tmp_path, monkeypatch):
    (tmp_path / "meanings.xz").write_bytes(ENGLISH.meanings_file.read_bytes()[:1000])
    monkeypatch.setattr(Language, "folder", tmp_path)
    with pytest.raises(ProbeError, match="damaged"):
        meaning_of("GOOSE", Language(**vars(ENGLISH)))
