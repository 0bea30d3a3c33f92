import json

from tests.support import probe


def test_define_prints_the_documented_objects():
    result = probe("define", "geese", "zebar", "--json")
    assert result.returncode == 1
    assert list(map(json.loads, result.stdout.splitlines())) == [
        {
            "word": "geese",
            "cards": "GEESE",
            "base": "goose",
            "senses": ["a large water bird with a long neck"],
            "clue": "a large, honking water bird with a long neck",
            "picture": None,
        },
        {"word": "zebar", "cards": "ZEBAR", "base": None, "senses": [], "clue": None, "picture": None},
    ]


def test_a_word_may_have_a_picture():
    assert json.loads(probe("define", "zèbre", "--language", "fr_FR", "--json").stdout)["picture"] == "🦓"


def test_the_base_is_named_only_where_it_differs():
    result = probe("define", "Geese", "goose")
    assert result.returncode == 0
    assert result.stdout.splitlines() == [
        "GEESE: goose, a large water bird with a long neck",
        "GOOSE: a large water bird with a long neck",
    ]


def test_an_unknown_language_is_refused_with_the_reason():
    result = probe("define", "goose", "--language", "xx")
    assert (result.returncode, result.stdout) == (1, "")
    assert "There is no language" in result.stderr
