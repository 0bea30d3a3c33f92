import pytest

from probe_desktop.errors import ProbeError
from probe_desktop.game.rules import Rules
from probe_desktop.storage.word_lists import WordLists
from probe_desktop.words.language import language_codes, load_language
from probe_desktop.words.referee import Referee
from tests.storage.stored_lists import list_contents, list_names
from tests.support import EXAMPLES

EN = "en_US"
SAMPLE = (EXAMPLES / "word-list-1.words").read_bytes()
ANIMALS = ("ZEBRA", "OKAPI", "AXOLOTL")


@pytest.fixture
def lists(data_folder):
    return WordLists(data_folder)


def put(lists, name, data):
    path = lists.folder / EN / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def test_the_first_format_opens_and_is_written_again_as_the_second(lists):
    put(lists, "sample.words", SAMPLE)
    assert list_names(lists, EN) == ["Week 3: animals"]
    assert list_contents(lists, EN, "Week 3: animals").words == ANIMALS
    lists.remove(lists.find(EN, "Week 3: animals"))
    assert list_names(lists, EN) == []
    lists.keep(EN, "Week 3: animals", ANIMALS)
    assert lists.named(EN)[0].path.read_bytes() == SAMPLE.replace(b'"version": 1', b'"version": 2')


def test_the_second_format_has_meanings(lists):
    sample = (EXAMPLES / "word-list-2.words").read_bytes()
    meanings = {"ZEBRA": "a striped horse", "AXOLOTL": "a salamander that never grows up"}
    path = put(lists, "sample.words", sample)
    assert list_contents(lists, EN, "Week 3: animals") == (ANIMALS, meanings, {})
    lists.keep(EN, "Week 3: animals", ANIMALS, meanings | {"ZEBRA": "a striped\n\thorse"})
    assert path.read_bytes() == sample


def test_the_third_format_has_examples(lists):
    sample = (EXAMPLES / "word-list-3.words").read_bytes()
    path = put(lists, "sample.words", sample)
    contents = list_contents(lists, EN, "Week 3: animals")
    assert contents.meanings == {"ZEBRA": "a striped horse", "AXOLOTL": "a salamander that never grows up"}
    assert contents.examples == {
        "ZEBRA": "No two zebras look alike.",
        "OKAPI": "The okapi hid in the forest.",
    }
    lists.keep(EN, "Week 3: animals", *contents)
    assert path.read_bytes() == sample


@pytest.mark.parametrize("name", ["../up", "household", "CON", "Wörter ☃"])
def test_any_name_is_kept_apart_from_the_household_and_other_languages(lists, name):
    lists.keep(EN, name, ANIMALS)
    assert (list_names(lists, EN), lists.household(EN), list_names(lists, "fr_FR")) == ([name], (), [])


@pytest.mark.parametrize("code", language_codes())
def test_every_word_of_the_themed_lists_may_be_laid(lists, code):
    referee, themed = Referee(load_language(code), Rules()), lists.themed(code)
    words = [word for stored in themed for word in lists.read(stored, code).words]
    assert (len(themed), min(stored.count for stored in themed) >= 25) == (12, True)
    assert [word for word in words if not referee.judge(word).ok] == []


def test_a_households_own_list_takes_the_place_of_a_themed_one(lists):
    lists.keep(EN, "animals", ANIMALS)
    names = [stored.name for stored in lists.playable(EN)]
    assert (names[:2], len(names)) == (["animals", "Body"], 12)
    assert list_contents(lists, EN, "Animals").words == ANIMALS


def test_a_name_in_another_case_replaces_its_list(lists):
    lists.keep(EN, "Zoo", ANIMALS)
    lists.keep(EN, " zoo ", ["EMU"])
    assert (list_names(lists, EN), list_contents(lists, EN, "zoo").words) == (["zoo"], ("EMU",))


def test_a_refused_list_changes_nothing(lists):
    lists.keep(EN, "Zoo", ANIMALS)
    with pytest.raises(ProbeError, match="More than one word"):
        lists.keep(EN, "Zoo", ["EMU", "SEA LION"])
    assert list_contents(lists, EN, "Zoo").words == ANIMALS


def test_household_words_come_and_go(lists):
    for cards in ("ZORP", "BLIP", "ZORP", "FLUMP"):
        lists.add_to_household(EN, cards)
    lists.remove_from_household(EN, "FLUMP")
    assert (lists.household(EN), list_names(lists, EN)) == (("BLIP", "ZORP"), [])


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (b"\0\xff", "damaged"),
        (SAMPLE.replace(b'"version": 1', b'"version": 4'), "newer release"),
        (SAMPLE.removesuffix(b"AXOLOTL\n"), "cut short"),
        (SAMPLE.replace(b"OKAPI", b"OK\xffPI"), "no card"),
    ],
)
def test_a_damaged_dictionary_is_reported_and_never_written_over(lists, data, reason):
    path = put(lists, "household.words", data)
    with pytest.raises(ProbeError, match=reason):
        lists.add_to_household(EN, "ZORP")
    assert path.read_bytes() == data
