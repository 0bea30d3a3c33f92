import json

import msgspec
import pytest

from probe_desktop.storage.settings import ListChoice, Rename, Settings, SettingsFile, Speed
from tests.support import EXAMPLES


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
    assert settings.values == Settings(secret=settings.values.secret)
    assert [path.read_text() for path in data_folder.glob("settings-damaged-*")] == ["{oops"]


def stored(data_folder, **values):
    data_folder.mkdir()
    (data_folder / "settings.json").write_text(text := json.dumps(values))
    return text


@pytest.mark.parametrize(
    "bad",
    [
        {"volume": 101},
        {"theme": "purple"},
        {"name": "A" * 25},
        {"table_code": "1" * 25},
        {"new_game": {"players": [{"name": "Ann", "badge": 9}]}},
        {"renames": 3},
    ],
    ids=str,
)
def test_one_bad_setting_costs_no_other(data_folder, bad):
    text = stored(data_folder, animations="fast", level="hard", **bad)
    first, second = (SettingsFile(data_folder).values for _ in range(2))
    assert first == second == Settings(animations=Speed.FAST, level="hard", secret=first.secret)
    assert [path.read_text() for path in data_folder.glob("settings-damaged-*")] == [text]


def test_a_penalty_past_its_limit_is_dropped(data_folder):
    stored(data_folder, new_game={"players": [], "rules": {"blank_penalty": 10**16}})
    assert SettingsFile(data_folder).values.new_game.rules.blank_penalty == 50


def test_one_bad_item_costs_no_other(data_folder):
    renames = [{"old": "Ann"}, {"old": "Ann", "new": "Ben", "at_ns": 1}]
    stored(data_folder, renames=renames, word_lists={"de_DE": 3, "en_US": {"names": ["Birds"]}})
    values = SettingsFile(data_folder).values
    assert (values.renames, values.word_lists) == (
        [Rename("Ann", "Ben", 1)],
        {"en_US": ListChoice(("Birds",))},
    )


def test_two_windows_keep_each_others_changes(data_folder):
    one, other = SettingsFile(data_folder), SettingsFile(data_folder)
    one.values.volume, other.values.level = 0, "hard"
    for window in (one, other, one):
        window.save()
    values = SettingsFile(data_folder).values
    assert (values.volume, values.level, values.secret) == (0, "hard", one.values.secret)
