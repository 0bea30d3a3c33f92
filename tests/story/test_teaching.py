import pytest
from msgspec.structs import replace

from probe_desktop.game.moves import Ask, Interrupt
from probe_desktop.storage.header import Origin
from probe_desktop.story.juniors import coaching
from probe_desktop.story.teaching import Teacher, how_to_play
from tests.support import find, record_with


def taught(record, game=1):
    """Each tip as it comes, and an empty one as it goes."""
    teacher, tips = Teacher(replace(record.header, origin=Origin("0" * 16, game, 0))), [""]
    for event in record.game.history:
        teacher.hear(event)
        if (tip := str(teacher.tip)) != tips[-1]:
            tips.append(tip)
    return [" ".join(tip.split()[:3]) for tip in tips[1:]]


def game_with_everything(**rules):
    record = record_with("ZEBRA", "..JUKEBOX", activity_deck=False, **rules)
    game = record.game
    for card in "J.":
        find(game, 0, 1, card)
        game.apply(Ask(0, 1, "Q"))
        game.apply(Ask(1, 0, "Q"))
    find(game, 0, 1, "U.KEBOX")
    return record


def test_each_thing_is_explained_once_when_it_first_matters_and_then_goes():
    assert taught(game_with_everything()) == ["Know a whole", "", "A blank is", "", "Cards that stay"]


def test_nothing_is_explained_in_a_second_game_or_that_the_rules_lack():
    assert taught(game_with_everything(), game=2) == []
    assert "Know a whole" not in taught(game_with_everything(interrupts=False))


def test_buzzing_is_not_suggested_for_a_rack_that_may_not_be_named():
    record = record_with("ZEBRA", "JUKEBOX", "BANANA", activity_deck=False)
    record.game.apply(Interrupt(0, 1, "JUKEBOX"))
    assert taught(record) == []


@pytest.mark.parametrize("language", ["en", "fr", "es", "de"])
def test_the_pictures_of_the_opening_follow_on_and_are_true(language):
    lessons = how_to_play(language)
    word, found = lessons[0].before, lessons[1].after
    assert [lesson.before for lesson in lessons[1:]] == [lesson.after for lesson in lessons[:-1]]
    assert lessons[-1].after == word and "Z" not in word and found.strip("?") in word


def test_a_junior_is_coached_until_their_first_miss():
    game = record_with("CAT", "JUKEBOX", activity_deck=False, juniors=(0,)).game
    told = [coaching(0, game.history)]
    find(game, 0, 1, "J")
    told.append(coaching(0, game.history))
    game.apply(Ask(0, 1, "Q"))
    told.append(coaching(0, game.history))
    assert [str(each.to_pick).split()[0] for each in told] == ["Which", "Yes!", "Pick"]
    assert coaching(1, game.history) == told[0]
