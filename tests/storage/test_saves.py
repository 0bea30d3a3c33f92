import json

import msgspec
import pytest

from probe_desktop.errors import ProbeError
from probe_desktop.game.moves import Interrupt, Pass
from probe_desktop.storage.records import read_record
from probe_desktop.storage.saves import Saves
from probe_desktop.storage.settings import Settings, SettingsFile, Speed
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


def test_settings_of_format_1_open_whole(data_folder):
    data_folder.mkdir()
    (data_folder / "settings.json").write_bytes((EXAMPLES / "settings-1.json").read_bytes())
    values = SettingsFile(data_folder).values
    assert values.animations is Speed.FAST
    stored, read = (
        json.loads((EXAMPLES / "settings-1.json").read_bytes()),
        json.loads(msgspec.json.encode(values)),
    )
    assert all(read[field] == stored[field] for field in stored if field != "new_game")
    assert [player.name for player in values.new_game.players] == ["Zoë", "Computer"]
    assert (values.new_game.rules.blank_penalty, values.new_game.table.insist) == (0, True)


def test_damaged_settings_are_set_aside(data_folder):
    data_folder.mkdir()
    (data_folder / "settings.json").write_text("{oops")
    settings = SettingsFile(data_folder)
    settings.save()
    assert settings.values == Settings()
    assert [path.read_text() for path in data_folder.glob("settings-damaged-*")] == ["{oops"]
