"""Hints and seats taken over, as a table records them."""

from probe_desktop.storage.notes import Remark
from probe_desktop.storage.records import read_record
from probe_desktop.storage.saves import Saves
from probe_desktop.table.plan import Here, Plan
from probe_desktop.table.seat import UseHint
from tests.table.sitting import Sitter, lobby_of, play_out, resumed


def continued(saves, lobby):
    path = lobby.record_path
    lobby.close()
    record, save_file = saves.open(path)
    return lobby_of(Plan.like(record.header), record, save_file)


def test_a_hint_is_on_disk_at_once_and_once_and_no_other_seat_hears(data_folder):
    lobby = resumed("ZEBRA", "BANANA", saver=Saves(data_folder).create())
    ann, heard = Sitter(lobby.table, 0), []
    lobby.table.seat((1,)).listen(heard.append)
    heard.clear()
    for _ in range(3):
        ann.send(UseHint(0, free=True))
    ann.send(UseHint(1, free=True))
    saved = read_record(lobby.record_path)
    assert [saved.count_notes(player, Remark.HINT) for player in (0, 1)] == [1, 0]
    assert (heard, ann.refusal) == ([], "other_seat")
    lobby.close()


def test_a_juniors_hints_stay_spent_after_continue_and_reach_the_history(data_folder):
    saves = Saves(data_folder)
    lobby = resumed("CAT", "ZEBRA", juniors=(0,), computers=[1], saver=saves.create())
    for left in (2, 1, 0):
        Sitter(lobby.table, 0).send(UseHint(0))
        lobby = continued(saves, lobby)
        assert lobby.table.hints_left(0) == left
    lobby.set_resting(0, True)
    play_out(lobby)
    [finished] = saves.history.iterdir()
    notes = [(note.note, note.player) for _, note in read_record(finished).notes]
    assert notes == [("junior_hint", 0)] * 3 + [("taken_over", 0)]
    assert finished.read_bytes() == lobby.table.record.to_bytes()
    lobby.close()


def test_a_seat_given_to_a_newcomer_is_noted(data_folder):
    lobby = resumed("ZEBRA", "LEVEL", computers=[1], saver=Saves(data_folder).create())
    lobby.give_seat(1, Here("Gran"))
    saved = read_record(lobby.record_path)
    assert [saved.count_notes(player, Remark.TAKEN_OVER) for player in (0, 1)] == [0, 1]
    lobby.close()
