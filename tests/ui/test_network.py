import errno
import logging
import shutil
import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel

from probe_desktop.storage.history import History
from probe_desktop.table.seat import Vote
from probe_desktop.ui.join.visited_room import VisitedRoom
from probe_desktop.ui.kit.controls.basic import Button
from probe_desktop.ui.results.screen import ResultsScreen
from probe_desktop.ui.shell.crash import CrashReporter
from tests.ui.driver import Key
from tests.ui.tables import end_now, lay_words, open_table, play_out, sit_down, start_table


def test_hints_reach_the_hosts_history_and_a_guests_copy_has_only_their_own(launch, tmp_path):
    def take_one_hint(app):
        if app in without_a_hint:
            without_a_hint.remove(app)
            app.press(Key.Key_F5)
            app.until(lambda: app.play.controls.asking.selected)

    def hints_in_the_history(app):
        history = History(app.data_folder / "history")
        app.until(lambda: history.listing().games)
        return {result.name: result.hints for result in history.listing().games[0].results}

    host, guest = start_table(launch, tmp_path)
    host.change_rules(lambda form: form.hints)
    lay_words(host, guest)
    without_a_hint = [host, guest]
    play_out(host, guest, before_asking=take_one_hint)
    assert hints_in_the_history(host) == {"Ann": 1, "<b>Ben": 1}
    assert hints_in_the_history(guest) == {"Ann": 0, "<b>Ben": 1}


def test_a_whole_game_between_two_windows_and_a_rematch(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    host.click("+ Computer")
    guest.click(guest.window.page.chat_panel.field)
    guest.type("<i>hi</i>")
    guest.press(Key.Key_Return)
    host.until(lambda: host.window.page.chat.rows)
    lay_words(host, guest)
    assert host.play.strip.message.text() == "<b>Ben: <i>hi</i>"
    assert {label.textFormat() for label in host.window.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    play_out(host, guest)
    assert guest.public == host.public
    guest.until(lambda: list((guest.data_folder / "history").glob("*.probe")))

    first = host.play.models.names[0]
    host.click("Rematch")
    guest.click("Rematch")
    guest.lay("jinx")
    assert guest.play.models.names[-1] == first


def test_a_rematch_seats_whoever_came_too_late_for_the_last_game(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    lay_words(host, guest)
    late = launch(data_folder=tmp_path / "late", name="Cleo")
    sit_down(host, late)
    late.until(lambda: getattr(late.window.page, "play", None) and late.play.shown)
    assert not late.play.shown.hands
    play_out(host, guest)
    host.click("Rematch")
    guest.click("Rematch")
    late.lay("jinx")
    assert sorted(late.play.models.names) == ["<b>Ben", "Ann", "Cleo"]


def test_a_guest_who_left_the_results_has_a_seat_still_and_the_host_can_go_back_to_the_lobby(
    launch, tmp_path
):
    host, guest = start_table(launch, tmp_path)
    lay_words(host, guest)
    play_out(host, guest)
    guest.click("Home")
    sit_down(host, guest)
    guest.until(lambda: guest.on(ResultsScreen))
    assert len(guest.play.shown.hands) == 1
    host.click("Change seats or rules")
    guest.until(lambda: "The host will start the game." in guest.texts())
    lay_words(host, guest)
    assert guest.window.page.guest.seat.began.game == 2


def test_a_guest_whose_host_has_gone_is_paused(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    lay_words(host, guest)
    host.navigator.go_home()
    guest.until(lambda: guest.play.shown.paused)
    assert not guest.play.table.keyboard.keys["E"].live
    assert "out of reach" in guest.play.strip.message.text()


def test_both_sides_continue_from_home(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    lay_words(host, guest)
    guest.until(lambda: guest.public.phase != "lay")
    for app in (host, guest):
        app.press(Key.Key_Escape)
        app.click("Leave the game")
    guest.click("Continue")
    host.click("Continue")
    guest.until(lambda: guest.window.page.play and guest.play.shown)
    assert guest.play.shown.hands[0].racks == ("BANANA",)
    play_out(host, guest)


def test_a_listed_table_is_joined_by_one_click_and_its_code(launch, tmp_path):
    host, guest = launch(), launch(data_folder=tmp_path / "guest")
    open_table(host)
    host.click("Name and code…")
    name = host.window.page.evening.plan.table
    host.sheet.name.clear()
    host.type(name)
    host.press(Key.Key_Tab)
    host.type("moon")
    host.click("Done")
    guest.together("Join another table")
    guest.until(lambda: name in guest.texts())
    guest.click(next(b for b in guest.visible(Button) if b.accessibleDescription() == name))
    guest.until(lambda: guest.sheet)
    guest.type("Moon")
    guest.press(Key.Key_Return)
    guest.until(lambda: isinstance(guest.window.page, VisitedRoom) and guest.window.page.guest.room)
    assert guest.window.page.guest.room.your_seat == 1


def test_a_table_that_is_closed_under_a_dialog_is_withdrawn(app):
    open_table(app)
    app.click("Name and code…")
    advertiser = app.window.page.host.advertiser
    app.navigator.go_home()
    assert advertiser.wait_until_withdrawn()


def test_a_removed_guest_is_told(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    host.open_person("<b>Ben")
    host.click("Remove")
    guest.until(lambda: "The host has removed you from the table." in guest.texts())
    assert not host.button("Start").isEnabled()


def test_an_unexpected_exception_is_logged_and_admitted(app, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(logging.getLogger(), "handlers", [])
    CrashReporter(app.navigator.context, tmp_path / "probe.log", app.window).install()
    app.button("Settings").clicked.connect(lambda: 1 / 0)
    app.click("Settings")
    app.until(lambda: "Something went wrong" in app.texts())
    assert "ZeroDivisionError" in (tmp_path / "probe.log").read_text()


def test_a_guest_who_leaves_is_not_waited_for_and_can_continue(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    lay_words(host, guest)
    guest.press(Key.Key_Escape)
    guest.click("Leave the game")
    host.until(lambda: "The computer plays for <b>Ben." in host.play.strip.message.text())
    assert not host.play.shown.paused
    guest.click("Continue")
    guest.until(lambda: guest.window.page.play and guest.play.shown and guest.play.shown.hands)
    assert guest.play.shown.hands[0].racks == ("BANANA",)


def test_a_game_that_ends_on_a_full_disk_is_saved_on_both_sides_once_there_is_room(
    launch, tmp_path, monkeypatch
):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    host, guest = start_table(launch, tmp_path)
    lay_words(host, guest)
    guest.until(lambda: guest.public.number >= 2)
    with monkeypatch.context() as disk:
        for writer in ("storage.saves.SaveFile.save", "lan.guest.client.write_atomically"):
            disk.setattr(f"probe_desktop.{writer}", full)
        end_now(guest)
        host.until(lambda: host.play.shown.proposal)
        host.play.controls._seat.send(Vote(True))
        guest.until(lambda: guest.window.page.guest.record)
    assert not list(tmp_path.rglob("history/*.probe"))
    for app in (guest, host):
        app.navigator.go_home()
        assert len(list(app.data_folder.glob("history/*.probe"))) == 1


def test_the_host_confirms_a_guest_who_lost_their_ticket(launch, tmp_path):
    host, guest = start_table(launch, tmp_path)
    lay_words(host, guest)
    guest.navigator.go_home()
    shutil.rmtree(guest.data_folder / "seats")
    host.until(lambda: host.play.shown.paused)
    sit_down(host, guest)
    guest.click("Yes, I am <b>Ben")
    host.click("Yes, give it back")
    guest.until(lambda: guest.play.shown and guest.play.shown.hands)
    assert guest.play.shown.hands[0].racks == ("BANANA",)
