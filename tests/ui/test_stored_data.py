"""What each release stored opens whole, and plays on. The releases' own windows wrote `examples/stored-*`."""

import json

import pytest
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView

from probe_desktop.storage.history import History
from probe_desktop.storage.records import read_record
from probe_desktop.storage.saves import Saves
from probe_desktop.storage.settings import SettingsFile
from probe_desktop.storage.tickets import Tickets
from probe_desktop.storage.word_lists import WordLists
from probe_desktop.table.match import earlier_points
from tests.histories import sample_folder
from tests.storage.stored_lists import list_contents
from tests.ui.tables import play_out, scores

EN = "en_US"


@pytest.fixture
def stored(tmp_path):
    """Ann, who was also “You”, played two games, and left one with Zoë and one hosted for Ben."""
    return sample_folder("1.0", tmp_path)


@pytest.fixture
def seen(stored):
    """Each game, as the release's window last showed it."""
    return json.loads((stored / "seen.json").read_bytes())


@pytest.fixture
def host(stored, launch):
    return launch(data_folder=stored / "host")


def rows(app, name):
    """The list of that name as a screen reader says it, once it has loaded."""

    def views():
        return [view for view in app.visible(QAbstractItemView) if view.accessibleName() == name]

    app.until(lambda: views() and views()[0].model().rowCount())
    model = views()[0].model()
    return [model.index(row, 0).data() for row in range(model.rowCount())]


def continue_game(app, title=""):
    """From Home, the one game that has these words in its title."""

    def matches():
        buttons = app.visible(QAbstractButton)
        return [b for b in buttons if b.text() == "Continue" and title in b.accessibleDescription()]

    app.until(matches)
    app.click(*matches())
    app.until(lambda: getattr(app.play, "shown", None))


def own_racks(app):
    [hand] = app.play.shown.hands
    return hand.racks


def finished(folder):
    return set(Saves(folder).history.glob("*.probe"))


def assert_shows(app, game):
    assert scores(app) == dict(zip(game["names"], game["scores"], strict=True))
    assert list(map(list, app.public.racks)) == game["racks"]


def test_the_settings_are_intact(host):
    values = SettingsFile(host.data_folder).values
    assert (values.theme, values.level, values.name) == ("light", "medium", "Ann")
    assert (values.volume, values.interrupt_seconds) == (0, 120)
    assert values.word_lists[EN].names == ("Week 3",)
    host.click("Settings")
    assert {"Light", "Mute", "120 s"} <= {b.text() for b in host.visible(QAbstractButton) if b.isChecked()}


def test_the_new_game_is_remembered_with_its_list(host):
    host.together()
    assert "Zoë" in host.texts() and host.button("Family").isChecked()
    host.click("Start")
    host.lay("gruffalo")
    assert own_racks(host) == ("GRUFFALO",)


def test_the_household_word_and_the_named_list_are_intact(host):
    host.click("Words")
    assert rows(host, "Words") == ["QUIDDITCH"]
    assert any("Week 3" in row for row in rows(host, "Word lists"))
    assert list_contents(WordLists(host.data_folder), EN, "Week 3").words == ("OKAPI", "GRUFFALO", "EMU")


def test_history_lists_the_finished_games(host, seen):
    host.click("History")
    newest_first = seen["finished"][::-1]
    for row, game in zip(rows(host, "Finished games"), newest_first, strict=True):
        for name, score, word in zip(game["names"], game["scores"], game["words"], strict=True):
            name = "Ann" if name == "You" else name  # one person, whom the release gave two names
            assert f"{name} {score} ({word.strip('.')})" in row.replace("−", "-")
    assert not History(Saves(host.data_folder).history).listing().damaged


def test_the_local_game_continues_to_its_end(host, seen):
    before = finished(host.data_folder)
    continue_game(host, "Zoë")
    assert_shows(host, seen["local"])
    assert own_racks(host) == ("..GRUFFALO.",)
    play_out(host)
    [record] = finished(host.data_folder) - before
    assert read_record(record).game.public == host.public


def test_host_and_guest_continue_from_home_and_finish_their_game(host, stored, seen, launch):
    guest, before = launch(data_folder=stored / "guest"), finished(host.data_folder)
    continue_game(host, "Ben")
    continue_game(guest)
    for app in (host, guest):
        assert_shows(app, seen["hosted"])
    assert (own_racks(host), own_racks(guest)) == (("ZEBRA.",), (".BANANA",))
    play_out(host, guest)
    assert guest.public == host.public
    guest.until(lambda: finished(guest.data_folder))
    [hosts], [guests] = finished(host.data_folder) - before, finished(guest.data_folder)
    assert read_record(hosts).game.moves == read_record(guests).game.moves
    assert not any(held.ticket.playing for held in Tickets(guest.data_folder).all())


def totals(app):
    return dict(zip(app.play.models.names, earlier_points(app.play.models.header), strict=True))


def test_a_match_of_the_last_release_goes_on_with_the_total_of_someone_renamed_since(tmp_path, launch):
    folder = sample_folder("1.1", tmp_path)
    first = json.loads((folder / "seen.json").read_bytes())["local"]
    host = launch(data_folder=folder / "host")
    continue_game(host, "Ben")
    host.click("Round 2")
    assert totals(host) == {"Mum": first["Ann"], "Ben": first["Ben"]}


def test_the_last_releases_namesakes_come_back_in_the_other_order_to_their_own_totals(tmp_path, launch):
    folder = sample_folder("1.1", tmp_path)
    host, one, two = (launch(data_folder=folder / name) for name in ("host", "guest-1", "guest-2"))
    continue_game(host, "Sam")
    for app in (two, one):
        continue_game(app)
    for app in (host, two, one):
        app.click("Ready for round 2")
    one.until(lambda: not one.public.winners)
    assert totals(one) == json.loads((folder / "seen.json").read_bytes())["hosted"]
    assert one.play.models.names[one.play.shown.hands[0].player] == "Sam"
