"""Hints and seats taken over, as a table records them."""

from probe_desktop.storage.notes import Remark
from probe_desktop.storage.records import read_record
from probe_desktop.storage.saves import Saves
from probe_desktop.table.commands import StandIn
from probe_desktop.table.hint_notes import hints_left
from probe_desktop.table.plan import Here, Plan
from probe_desktop.table.seat import UseHint
from tests.table.sitting import Sitter, evening_of, play_out, resumed


def continued(saves, evening):
    path = evening.rounds.record_path
    evening.close()
    record, save_file = saves.open(path)
    return evening_of(Plan.like(record.header), record, save_file)


def test_a_hint_is_on_disk_at_once_and_once_and_no_other_seat_hears(data_folder):
    evening = resumed("ZEBRA", "BANANA", saver=Saves(data_folder).create())
    ann, heard = Sitter(evening.table, 0), []
    evening.table.seat((1,)).listen(heard.append)
    heard.clear()
    for _ in range(3):
        ann.send(UseHint(0, free=True))
    ann.send(UseHint(1, free=True))
    saved = read_record(evening.rounds.record_path)
    assert [saved.count_notes(player, Remark.HINT) for player in (0, 1)] == [1, 0]
    assert (heard, ann.refusal) == ([], "other_seat")
    evening.close()


def test_a_juniors_hints_stay_spent_after_continue_and_reach_the_history(data_folder):
    saves = Saves(data_folder)
    evening = resumed("CAT", "ZEBRA", juniors=(0,), computers=[1], saver=saves.create())
    for left in (2, 1, 0):
        Sitter(evening.table, 0).send(UseHint(0))
        evening = continued(saves, evening)
        assert hints_left(evening.table.record, 0) == left
    evening.obey(StandIn(0, True))
    play_out(evening)
    [finished] = saves.history.iterdir()
    notes = [(note.note, note.player) for _, note in read_record(finished).notes]
    assert notes == [("junior_hint", 0)] * 3 + [("taken_over", 0)]
    assert finished.read_bytes() == evening.table.record.to_bytes()
    evening.close()


def test_a_seat_given_to_a_newcomer_is_noted(data_folder):
    evening = resumed("ZEBRA", "LEVEL", computers=[1], saver=Saves(data_folder).create())
    evening.give_seat(1, Here("Gran"))
    saved = read_record(evening.rounds.record_path)
    assert [saved.count_notes(player, Remark.TAKEN_OVER) for player in (0, 1)] == [0, 1]
    evening.close()
