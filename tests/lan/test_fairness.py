"""Nobody can take another's place, or keep a player out."""

import json

import pytest

from probe_desktop.lan.host.host_file import HostFile, host_file_beside
from probe_desktop.lan.protocol import limits
from probe_desktop.storage.records import read_record
from probe_desktop.table.commands import GiveSeat, Remove
from probe_desktop.table.plan import Open, Plan
from tests.lan.peers import Client, port_of
from tests.support import record_with


def serve(run, path, *options):
    return run(
        "serve", "--players", 2, "--bind", "127.0.0.1", "--port", 0, "--record", path, "--pause", 0, *options
    )


def test_with_no_tokens_serve_gives_each_their_own_seat_and_a_stranger_none(run, qtbot, tmp_path):
    (path := tmp_path / "game.probe").write_bytes(record_with("ZEBRA", "BANANA").to_bytes())
    port, hands = port_of(serve(run, path)), {}
    clients = {name: Client(qtbot, port) for name in ("Eve", "ben", "Ann")}
    for name, client in clients.items():
        client.hello(name).reach(2)
        hands[name] = [hand["racks"] for hand in client.update["hands"]]
    assert hands == {"Eve": [], "ben": [["BANANA"]], "Ann": [["ZEBRA"]]}
    for client in clients.values():
        client.socket.abort()


def test_a_junior_at_the_hosts_screen_is_still_one_when_serve_takes_over(run, tmp_path):
    record = record_with("ZEBRA", "BANANA", juniors=(0,))
    (path := tmp_path / "game.probe").write_bytes(record.to_bytes())
    HostFile(Plan.like(record.header), 0).save_beside(path)
    port_of(serve(run, path))
    assert host_file_beside(path).plan.seats[0] == Open(kept_for="Ann", junior=True)


def test_a_removed_guests_word_goes_to_nobody_until_the_host_says(seated, connect):
    host, _, ben = seated("ZEBRA", "BANANA")
    waiting = connect(host).hello("Ann")
    waiting.expect("room")
    host.evening.obey(Remove(host.evening.plan.seats[0].name))
    ben.until(lambda: ben.update["away"] == [0])
    waiting.until(lambda: waiting.update["away"] == [0])
    assert "ZEBRA" not in json.dumps(waiting.heard)
    host.evening.obey(GiveSeat(0, "Ann"))
    waiting.until(lambda: waiting.update["hands"])


@pytest.mark.slow
def test_a_guest_with_a_damaged_ticket_is_told_why_and_the_computer_finishes_for_them(
    run, qtbot, tmp_path, data_folder
):
    (path := tmp_path / "game.probe").write_bytes(record_with("ZEBRA", "BANANA").to_bytes())
    server = serve(run, path, "--wait", 1)
    address = f"127.0.0.1:{port_of(server)}"
    first = run("join", address, "--name", "Ann", "--computer", "easy")
    qtbot.waitUntil(lambda: '"guest"' in (tmp_path / "game.probe.host").read_text(), timeout=60_000)
    first.kill()
    first.wait()
    [ticket] = (data_folder / "seats").glob("*.json")
    ticket.write_bytes(bytes(100))
    again = run("join", address, "--name", "Ann", "--computer", "easy")
    assert (again.wait(60), "no ticket for the seat of Ann" in again.stdout.read()) == (1, True)
    other = run("join", address, "--name", "Ben", "--computer", "easy")
    assert (other.wait(120), server.wait(60), read_record(path).game.public.phase) == (0, 0, "over")


def test_spectators_cannot_keep_a_returning_player_out(seated, connect):
    host, ann, ben = seated("ZEBRA", "BANANA")
    ann.socket.abort()
    ben.until(lambda: ben.update["away"] == [0])
    for _ in range(limits.SPECTATORS):
        connect(host).hello("Dev", watch=True).expect("room")
    assert connect(host).hello("Dev").expect("bye")["code"] == "full"
    assert connect(host).hello("Ann", token=ann.token).expect("began")["players"] == [0]


@pytest.mark.parametrize(
    "name",
    ["Ann", "A\u200dnn", "\uff21\uff2e\uff2e", "A n n", "Ann\u3164", "\u0410nn", "B\u0435n", "\u0392en"],
)
def test_a_spectator_cannot_speak_under_a_players_name(seated, connect, name):
    host, _, ben = seated("ZEBRA", "BANANA")
    modern = connect(host).hello("Cleo", watch=True, features=["more_seats"])
    modern.expect("room")
    connect(host).hello(name, watch=True).send("say", text="I give up")
    assert ben.expect("chat")["name"].endswith(" 2")
    assert modern.expect("chat")["watching"]


@pytest.mark.parametrize("name", ["\u200d", "\u3164", "\u2800 \u2800", "\ufe0f", "\u0301"])
def test_an_invisible_name_is_no_name(open_table, connect, name):
    assert connect(open_table()).hello(name).expect("bye")["code"] == "name"


def test_a_phone_keeps_its_seat_in_the_lobby_until_it_leaves(open_table, connect, qtbot):
    host = open_table()
    phone = connect(host).hello("Ann", features=["sleeps"])
    phone.expect("room")
    phone.socket.abort()
    qtbot.waitUntil(lambda: host.evening.who.absent == [0])
    assert connect(host).hello("Ben").expect("room")["your_seat"] == 1
    awake = connect(host).hello("Ann", token=phone.token, features=["sleeps"])
    assert awake.expect("room")["your_seat"] == 0
    awake.send("leave")
    awake.expect("bye", code="left")
    assert list(host.evening.plan.occupants) == [1]
