from collections import Counter

from tests.table.simulation import Simulation


def test_totals_follow_their_people_no_word_leaks_and_every_evening_can_end():
    seen = sum((Simulation(seed).run() for seed in range(60)), Counter())
    assert all(seen[what] for what in ("kills", "seats given back", "totals checked", "renames", "ended"))
