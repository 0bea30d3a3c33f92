"""A person is their id. A name is a label, and no file's date decides anything."""

import json
import os
import shutil

import pytest
from msgspec.structs import replace

from probe_desktop.storage.careers import as_known_today, careers, join_namesakes
from probe_desktop.storage.habits import recall_habits
from probe_desktop.storage.history import History
from probe_desktop.storage.household import Household, person_id
from probe_desktop.storage.settings import SettingsFile
from tests.histories import finished, keep, sample_folder


def people_in(folder):
    games = as_known_today(History(folder / "history").listing().games, SettingsFile(folder).values)
    return {
        c.name: {"won": c.won, "lost": c.lost, "rating": c.form.rating}
        for c in careers(games)
        if not c.computer
    }


def won_by(name, settings, **options):
    record = finished("easy", name=name, **options)
    players = (
        replace(record.header.players[0], id=Household(settings.values).id_of(name)),
        record.header.players[1],
    )
    settings.save()
    return record.with_header(replace(record.header, players=players))


@pytest.mark.parametrize("file_date", [0, 2**31])
def test_the_last_releases_ratings_follow_their_renamed_person_whatever_the_files_dates(tmp_path, file_date):
    folder = sample_folder("1.1", tmp_path)
    for path in folder.rglob("*"):
        os.utime(path, (file_date, file_date))
    assert people_in(folder / "host") == json.loads((folder / "seen.json").read_bytes())["careers"]


def test_a_rating_follows_a_new_name_and_the_old_name_is_then_someone_else(data_folder, tmp_path):
    settings = SettingsFile(data_folder)
    keep(data_folder, [finished("easy", name="Ann"), won_by("Ann", settings)])
    Household(settings.values).rename("Ann", "Mum")
    keep(data_folder, [won_by("Mum", settings), won_by("Ann", settings)])
    people = people_in(shutil.copytree(data_folder, tmp_path / "copy", copy_function=shutil.copy))
    assert {name: (person["won"], bool(person["rating"])) for name, person in people.items()} == {
        "Mum": (3, True),
        "Ann": (1, False),
    }


def test_lost_settings_lose_no_rating(data_folder):
    settings = SettingsFile(data_folder)
    keep(data_folder, [won_by("Ann", settings) for _ in range(3)])
    (data_folder / "settings.json").unlink()
    settings = SettingsFile(data_folder)
    keep(data_folder, [won_by("Ann", settings)])
    assert people_in(data_folder)["Ann"]["won"] == 4


def test_namesakes_on_two_computers_are_two_people_to_the_history_and_to_expert(data_folder):
    def guest(key):
        record = finished("easy", name="Sam")
        sam = replace(record.header.players[0], id=person_id(key), token_hash=key)
        return record.with_header(replace(record.header, players=(sam, record.header.players[1])))

    keep(
        data_folder,
        [finished("easy", name="Sam"), one := guest("one"), guest("one"), other := guest("other")],
    )
    assert [len(recall_habits(data_folder, game.header)[0].racks) for game in (one, other)] == [3, 1]


def test_a_phone_that_came_back_as_someone_new_can_be_joined_with_its_namesake(data_folder):
    settings, games = SettingsFile(data_folder), []
    for key in ("one address", "another"):
        record = finished("easy", name="Sam")
        sam = replace(record.header.players[0], id=person_id(key), token_hash=key)
        games.append(record.with_header(replace(record.header, players=(sam, record.header.players[1]))))
    keep(data_folder, games)

    def sams():
        games = as_known_today(History(data_folder / "history").listing().games, settings.values)
        return [career for career in careers(games) if career.name == "Sam"]

    assert len(sams()) == 2
    join_namesakes(sams(), settings.values)
    assert [sam.won + sam.lost + sam.shared for sam in sams()] == [2]
