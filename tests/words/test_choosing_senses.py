"""How the rebuild ranks, cleans and cuts the sources' senses."""

import gzip
from pathlib import Path

import msgspec
import pytest

RECIPES = Path(__file__).parents[2] / "packaging/dictionaries"


@pytest.fixture(autouse=True)
def importable(monkeypatch):
    monkeypatch.syspath_prepend(RECIPES)


@pytest.fixture
def first_sense(tmp_path, monkeypatch):
    """What a language's real recipe makes of one entry, and of FreeDict's entry for it."""
    import recipe
    import wiktionary

    monkeypatch.setattr(recipe.Source, "fetch", lambda source, work: work / source.path)
    monkeypatch.setattr(wiktionary, "word_frequencies", lambda *_: {"buch": 5, "pfund": 4, "bahnhof": 4})

    def read(code, senses, translated=""):
        (tmp_path / "glosses").write_bytes(gzip.compress(f"mot\t{senses}".encode()))
        (tmp_path / "dictionary").write_bytes(gzip.compress(f"mot /mo/\n{translated}\n".encode()))
        source = msgspec.structs.replace(
            recipe.read_recipe(RECIPES / code / "recipe.toml").glosses,
            path="glosses",
            dictionaries={"de": recipe.Source(package="", path="dictionary")},
        )
        return wiktionary.Wiktionary(source, set(), tmp_path).glosses["mot"][0]

    return read


@pytest.mark.parametrize(
    ("code", "senses", "first"),
    [
        ("fr_FR", "Véhicule de un à trois essieux. | Petite épingle.", "véhicule de un à trois essieux"),
        ("fr_FR", "Ce qui fait rire. | Tabatière.", "ce qui fait rire"),
        ("fr_FR", "Objectif, . | Cage du gardien.", "objectif"),
        ("fr_FR", "Chez les Romains, corporation. | École secondaire.", "école secondaire"),
        ("fr_FR", "Mâle de cette espèce. | Grand félin.", "grand félin"),
        ("de_DE", "ein Huhn (lateinisch: Gallus) vom Hof", "ein Huhn (lateinisch: Gallus) vom Hof"),
        ("de_DE", "eine Nutzpflanze mit Blüten | essbare Knolle", "essbare Knolle"),
        ("de_DE", "Spiel eines Turniers bzw. Pokals", "Spiel eines Turniers bzw. Pokals"),
    ],
)
def test_a_plain_whole_sense_comes_first(first_sense, code, senses, first):
    assert first_sense(code, senses) == first


@pytest.mark.parametrize(
    ("senses", "translated", "first"),
    [
        ("Tronçon de rivière. | Arrêt du chemin de fer.", "Bahnhof\nChemin de fer", "arrêt du chemin de fer"),
        ("Feuilles à lire. | Unité de masse.", "1. Pfund\nUnité de masse\n2. Buch\nPages", "feuilles à lire"),
        (
            "Il a quatre cordes. | Meuble représentant un instrument.",
            "Buch\nInstrument",
            "il a quatre cordes",
        ),
    ],
)
def test_only_the_commonest_translation_moves_a_sense_up(first_sense, senses, translated, first):
    assert first_sense("fr_FR", senses, translated) == first


@pytest.mark.parametrize(
    ("gloss", "short"),
    [
        ("birds of cold southern especially Antarctic regions" + " with webbed feet" * 6, ""),
        ("a human limb; technically" + " the part below the shoulder" * 5, "a human limb"),
        ("a tool for cutting, sawing…", ""),
        ("in den Tropen beheimateter, oft bunter Vogel" + " mit krummem Schnabel" * 5, ""),
        (
            "a sweet fruit that grows on trees, especially" + " in warm places" * 8,
            "a sweet fruit that grows on trees",
        ),
        ("a school (or college", "a school"),
    ],
)
def test_a_long_sense_loses_whole_clauses_or_is_not_shown(gloss, short):
    from shortening import shortened

    assert shortened(gloss) == short


@pytest.mark.parametrize(
    ("word", "slip"),
    [("Gartenn", True), ("Gatren", True), ("Gartn", True), ("Karten", False), ("Gurten", False)],
)
def test_a_rare_spelling_one_slip_from_a_common_word_is_taken_for_it(word, slip):
    from slips import is_slip

    assert is_slip(word, {"garten": 5, word.lower(): 1.5}) is slip
    assert not is_slip(word, {"garten": 5, word.lower(): 4})
