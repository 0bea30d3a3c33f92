from collections import Counter

import pytest

from tests.table.simulation import Simulation


def test_totals_follow_their_people_no_word_leaks_and_every_evening_can_end():
    seen = sum((Simulation(seed).run() for seed in range(70)), Counter())
    assert all(seen[what] for what in ("kills", "seats given back", "totals checked", "renames", "ended"))


@pytest.mark.parametrize(
    "seed",
    [
        pytest.param(694, id="a seat that changed hands shows nobody the last game's word as theirs"),
        pytest.param(1054, id="someone at a closed door does not count towards a game"),
        pytest.param(2662, id="a lead who pauses and goes quiet holds nobody"),
        pytest.param(956, id="nor does a quiet lead in the lobby between rounds"),
    ],
)
def test_an_evening_that_once_went_wrong(seed):
    seen = Simulation(seed).run()
    assert seen["ended"] or seen["nobody there"]
