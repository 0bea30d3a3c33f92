import json
from random import Random

import pytest

from probe_desktop.game.moves import IllegalMove
from probe_desktop.race.engine import Race
from probe_desktop.race.moves import Beat, End, Join, Lay, Pick, Reveal, Spell
from probe_desktop.storage.race_record import read_race
from probe_desktop.words.language import load_language
from tests.support import EXAMPLES


def race_on(cards, *moves, racers=3):
    race = Race(load_language().alphabet)
    for move in (*[Join("A")] * racers, Lay(cards), *moves):
        race.apply(move)
    return race


def picks(cards):
    return *(Pick(racer, card) for racer, card in enumerate(cards)), Beat()


def test_the_example_gives_its_result():
    race, result = read_race(EXAMPLES / "race.probe").race, json.loads((EXAMPLES / "race.json").read_text())
    assert {"scores": race.scores, "rack": race.word, "winners": race.winners} == result


@pytest.mark.parametrize(
    ("cards", "picked", "face", "struck", "scores"),
    [
        pytest.param("BANANA", "ANN", "??N?N?", "", [5, 10, 10], id="most picked, every copy, cheapest slot"),
        pytest.param("BANANA", "NAZ", "?A?A?A", "Z", [10, 5, 0], id="a tie turns up the leftmost"),
        pytest.param("BANANA", ".ZY", "??????", "Y", [0, 0, 0], id="a tie strikes out the first, blank last"),
        pytest.param("BANANA", "..Y", "??????", ".", [0, 0, 0], id="the blank can be struck out"),
        pytest.param("AA.", "AA.", "??.", "", [5, 5, 15], id="the only letter is never turned up"),
    ],
)
def test_a_beat(cards, picked, face, struck, scores):
    race = race_on(cards, *picks(picked))
    assert (race.word.face, race.word.struck, race.scores) == (face, struck, scores)


def test_a_spelling_wins_the_hidden_slots_and_a_bonus_that_falls_and_drops_the_pick():
    race = race_on(".ZEBRA", *picks("E"), Pick(1, "Z"), Spell(1, "ZEBRA"), Spell(2, "COBRA"), Beat())
    assert (race.scores, race.word.face) == ([15, 45 + 100 - 10, 0], "??E???")


@pytest.mark.parametrize(
    "moves",
    [
        (Pick(0, "A"), Pick(0, "B")),
        (*picks("AE"), Pick(0, "A")),
        (*picks("E"), Pick(1, "E")),
        (*picks("Q"), Pick(1, "Q")),
        (Pick(0, "EE"),),
        (Pick(3, "E"),),
        (Pick(-1, "E"),),
        (Spell(0, "COBRA"), Spell(0, "ZEBRA")),
        (Spell(0, "ZEBRA"), Beat(), Pick(0, "E")),
        (Spell(0, ".ZEBRA"),),
        (Spell(0, "ZE.BRA"),),
        (Spell(0, ""),),
        (*[Beat()] * 10, Beat()),
        (*[Beat()] * 10, Spell(0, "ZEBRA")),
        (*picks("Z"), *picks("E"), *picks("B"), *picks("R"), Beat(), Pick(1, "S")),
        (Lay("HORSE"),),
        (End(),),
        (Reveal(), Reveal()),
        (Reveal(), Lay("HO.RSE")),
        (Reveal(), End(), Join("Late")),
        (*[Join("A")] * 57, Join("The 61st")),
    ],
)
def test_the_last_move_is_refused_and_changes_nothing(moves):
    race = race_on("ZEBRA", *moves[:-1])
    before = race.scores.copy(), race.word and (race.word.face, race.word.beats)
    with pytest.raises(IllegalMove):
        race.apply(moves[-1])
    assert (race.scores, race.word and (race.word.face, race.word.beats)) == before


def test_nobody_loses_points_and_a_letter_stays_hidden_to_the_end():
    for seed in range(200):
        random = Random(seed)
        race = race_on(random.choice(["BANANA", ".JINX.", "OX"]))
        while not race.word.spent:
            before = race.scores.copy()
            for racer in range(3):
                if free := sorted(set("ABIJNOX.EST") - set(race.word.barred_to(racer))):
                    race.apply(Pick(racer, random.choice(free)))
            race.apply(Beat())
            assert all(new >= old for old, new in zip(before, race.scores, strict=True))
        assert race.word.beats <= 10 and set(race.word.letters) - set(race.word.face)


def test_equal_totals_share_the_win():
    assert race_on("OX", Spell(0, "OX"), Spell(2, "OX"), Reveal(), End()).winners == [0, 2]
