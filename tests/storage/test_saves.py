import errno
import os
import time
from pathlib import Path

import pytest

from probe_desktop.errors import ProbeError
from probe_desktop.game.moves import Interrupt, Pass
from probe_desktop.storage.records import read_record
from probe_desktop.storage.saves import Saves
from tests.support import EXAMPLES, record_with


@pytest.fixture
def saved(data_folder):
    record, file = record_with("ZEBRA", "BANANA", activity_deck=False), Saves(data_folder).create()
    file.save(record)
    yield record, file
    file.close()


def test_each_move_is_on_disk_when_save_returns(saved):
    record, file = saved
    record.game.apply(Pass(0))
    file.save(record)
    assert read_record(file.path).game.moves == record.game.moves


def test_a_finished_game_moves_to_the_history(saved, data_folder):
    record, file = saved
    record.game.apply(Interrupt(0, 1, "BANANA"))
    record.game.apply(Interrupt(1, 0, "ZEBRA"))
    file.save(record)
    assert Saves(data_folder).unfinished() == ([], [])
    assert [read_record(path).game.public.winners for path in (data_folder / "history").iterdir()] == [(0,)]


def test_a_game_that_is_open_can_be_neither_opened_nor_discarded(saved, data_folder):
    _, file = saved
    for action in (Saves(data_folder).open, Saves(data_folder).discard):
        with pytest.raises(ProbeError, match="another window"):
            action(file.path)
    assert file.path.exists()


def test_play_goes_on_cleanly_after_a_half_written_line(saved, data_folder):
    _, file = saved
    file.close()
    file.path.write_bytes(file.path.read_bytes() + b'{"do": "pa')
    record, reopened = Saves(data_folder).open(file.path)
    record.game.apply(Pass(0))
    reopened.save(record)
    reopened.close()
    again = read_record(file.path)
    assert (again.game.moves[-1], again.warning) == (Pass(0), None)


def test_a_damaged_save_is_reported_and_kept(data_folder):
    path = data_folder / "games" / "bad.probe"
    path.parent.mkdir(parents=True)
    path.write_text("nonsense\n")
    games, [damaged] = Saves(data_folder).unfinished()
    assert (games, damaged.path, path.read_text()) == ([], path, "nonsense\n")


def test_a_record_from_elsewhere_is_continued_in_a_copy(data_folder):
    _, file = Saves(data_folder).open(EXAMPLES / "unfinished.probe")
    file.close()
    assert file.path.parent == data_folder / "games"


def finish(record):
    record.game.apply(Interrupt(0, 1, "BANANA"))
    record.game.apply(Interrupt(1, 0, "ZEBRA"))


@pytest.fixture
def synced(monkeypatch):
    """Each (inode, size) that reached the disk, which is slow."""
    fsync, done = os.fsync, []

    def slow_fsync(descriptor):
        time.sleep(0.02)
        fsync(descriptor)
        done.append((os.fstat(descriptor).st_ino, os.fstat(descriptor).st_size))

    monkeypatch.setattr(os, "fsync", slow_fsync)
    return done


@pytest.fixture
def unsynced_moves(synced, monkeypatch):
    """Files that were put in another place before all of them was on the disk."""
    replace, early = os.replace, []

    def watched_replace(path, to):
        if (Path(path).stat().st_ino, Path(path).stat().st_size) not in synced:
            early.append(path)
        replace(path, to)

    monkeypatch.setattr(os, "replace", watched_replace)
    return early


def test_the_last_move_is_synced_before_the_game_moves_to_the_history(saved, unsynced_moves):
    record, file = saved
    finish(record)
    file.save(record)
    assert (file.path.parent.name, unsynced_moves) == ("history", [])


def test_a_move_made_just_before_leaving_is_synced(saved, synced):
    record, file = saved
    record.game.apply(Pass(0))
    file.save(record)
    file.close()
    assert (file.path.stat().st_ino, file.path.stat().st_size) in synced


def test_resuming_replaces_a_save_only_with_one_that_is_synced(saved, data_folder, unsynced_moves):
    saved[1].close()
    record, file = Saves(data_folder).open(saved[1].path)
    file.save(record)
    file.close()
    assert unsynced_moves == []


def no_space(*_):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def test_a_failed_sync_is_reported_and_the_next_save_mends_it(saved, monkeypatch):
    record, file = saved
    finish(record)
    with monkeypatch.context() as full_disk, pytest.raises(OSError, match="No space"):
        full_disk.setattr(os, "fsync", no_space)
        file.save(record)
    file.save(record)
    assert (file.path.parent.name, file.path.read_bytes()) == ("history", record.to_bytes())


def test_a_failed_rewrite_leaves_the_save_and_no_draft(saved, data_folder, monkeypatch):
    saved[1].close()
    record, file = Saves(data_folder).open(saved[1].path)
    monkeypatch.setattr(os, "fsync", no_space)
    with pytest.raises(OSError, match="No space"):
        file.save(record)
    file.close()
    assert [path.read_bytes() for path in file.path.parent.iterdir()] == [record.to_bytes()]


def test_where_not_even_a_lock_can_be_written_the_true_cause_is_given(data_folder):
    resource = pytest.importorskip("resource")
    record, limits = record_with("ZEBRA", "BANANA"), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))  # as on a full disk, no byte can be written
    try:
        file = Saves(data_folder).create()
        with pytest.raises(OSError) as refusal:
            file.save(record)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert refusal.value.errno == errno.EFBIG
    file.save(record)
    with pytest.raises(ProbeError, match="another window"):
        Saves(data_folder).open(file.path)
    file.close()
