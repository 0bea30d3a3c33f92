import json
import signal
import socket
import sys
import time
from pathlib import Path
from random import Random

import pytest

from probe_desktop.game.moves import Draw, Interrupt, Pass
from probe_desktop.lan.addresses import Address
from probe_desktop.lan.guest.client import GuestClient, Visit
from probe_desktop.lan.protocol import limits
from probe_desktop.storage.records import Record, read_record
from probe_desktop.table.seat import CaughtUp, Play
from tests.lan.peers import close, port_of
from tests.support import EXAMPLES, probe, random_move, record_with


class Visitor:
    def __init__(self, host, name, data_folder):
        self.update = None
        self.guest = GuestClient(Visit([Address("127.0.0.1", host.port)], name), data_folder)
        self.guest.began.connect(lambda seat: seat.listen(self._hear))

    def _hear(self, notice):
        if not isinstance(notice, CaughtUp):
            self.update = notice


def test_a_guest_that_restarts_at_every_step_of_a_game_sees_the_same_after(open_table, qtbot, data_folder):
    record = Record.new(read_record(EXAMPLES / "worked.probe").header)
    host, game, random = open_table(record), record.game, Random(3)
    visitors = {}

    def seat(player):
        visitor = visitors[player] = Visitor(host, f"GuestClient {player}", data_folder)
        qtbot.waitUntil(lambda: visitor.guest.connected and visitor.update is not None)

    def settled():
        up_to_date = all(v.update.public == game.public and not v.update.paused for v in visitors.values())
        return up_to_date and game.public.phase != "draw"

    seat(0), seat(1)
    while not game.public.winners:
        leaver = len(game.moves) % 2
        qtbot.waitUntil(settled)
        before = visitors[leaver].update
        visitors[leaver].guest.close()
        seat(leaver)
        qtbot.waitUntil(settled)
        after = visitors[leaver].update
        assert (after.public, after.hands, after.may_interrupt) == (
            before.public,
            before.hands,
            before.may_interrupt,
        )
        assert after.hands == (game.hand(leaver),)

        while isinstance(move := random_move(game, random), Draw | Pass | Interrupt):
            pass
        number = game.public.number
        visitors[move.player].guest.seat.send(Play(move, number))
        qtbot.waitUntil(lambda number=number: game.public.number > number and settled())
    assert len(game.moves) > 20
    for visitor in visitors.values():
        qtbot.waitUntil(lambda visitor=visitor: visitor.guest.record is not None)
        visitor.guest.close()


def test_a_guest_finds_a_host_that_comes_back_on_another_port(open_table, qtbot, data_folder):
    record = record_with("ZEBRA", "BANANA", computers=[1], activity_deck=False)
    host = open_table(record)
    visitor = Visitor(host, "Ann", data_folder)
    qtbot.waitUntil(lambda: visitor.guest.connected)
    close(host)
    qtbot.waitUntil(lambda: not visitor.guest.connected)
    open_table(port=host.port)  # another table has taken its port
    again = open_table(record, plan=host.evening.plan, port=host.port)
    qtbot.waitUntil(lambda: visitor.guest.connected, timeout=20_000)
    assert (again.evening.who.absent, visitor.guest.seat.players) == ([], (0,))
    visitor.guest.close()


@pytest.mark.slow
def test_a_host_killed_at_random_points_resumes_and_loses_no_move(run, tmp_path):
    path, random = tmp_path / "game.probe", Random(7)
    serve = ["serve", "--players", 3, "--bind", "127.0.0.1", "--record", path, "--pause", 0.05]
    server = run(*serve, "--port", 0)
    address = f"127.0.0.1:{port_of(server)}"
    guests = [run("join", address, "--computer", "easy") for _ in range(3)]
    kept = []
    for _ in range(4):
        wanted, deadline = len(kept) + random.randint(1, 6), time.monotonic() + 60
        while not (path.exists() and path.read_text().count('"do"') >= wanted):
            assert time.monotonic() < deadline
            time.sleep(0.01)
        time.sleep(random.random() * 0.05)
        server.kill()
        server.wait()
        moves = read_record(path).game.moves
        assert moves[: len(kept)] == kept
        kept, server = moves, run(*serve)
    assert [process.wait(120) for process in (server, *guests)] == [0] * 4
    record = read_record(path)
    assert (record.game.moves[: len(kept)], record.game.public.phase) == (kept, "over")
    assert len({guest.stdout.read().splitlines()[-1] for guest in guests}) == 1


@pytest.mark.slow
def test_a_table_is_listed_once_and_goes_when_it_closes(run):
    server = run("serve", "--players", 2, "--bind", "127.0.0.1", "--port", 0)
    address = f"127.0.0.1:{port_of(server)}"

    def listed():
        tables = map(json.loads, probe("tables", "--json", "--bind", "127.0.0.1").stdout.splitlines())
        return [table["open_seats"] for table in tables if table["addresses"] == [address]]

    assert listed() == [2]
    server.terminate()
    server.wait()
    assert listed() == []


def test_serve_leaves_a_finished_or_damaged_record_alone(tmp_path):
    for content in ((EXAMPLES / "worked.probe").read_text(), "my diary\n"):
        (tmp_path / "f").write_text(content)
        result = probe("serve", "--players", 2, "--bind", "127.0.0.1", "--record", tmp_path / "f")
        assert (result.returncode, (tmp_path / "f").read_text()) == (1, content)


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
@pytest.mark.slow
def test_computers_that_come_together_wait_for_a_host_too_busy_for_their_first_try(run):
    server = run("serve", "--players", 3, "--bind", "127.0.0.1", "--port", 0, "--pause", 0)
    port = port_of(server)
    server.send_signal(signal.SIGSTOP)
    guests = [run("join", f"127.0.0.1:{port}", "--computer", "easy") for _ in range(3)]
    # Those that the host has yet to pick up show in the system's table of sockets.
    while f":{port:04X} 01 " not in Path("/proc/net/tcp").read_text():
        time.sleep(0.05)
    time.sleep(limits.CONNECT_TIME + 0.3)
    server.send_signal(signal.SIGCONT)
    assert [guest.wait(120) for guest in guests] == [0, 0, 0]


@pytest.mark.slow
def test_joining_nothing_says_what_to_try():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        result = probe("join", f"127.0.0.1:{unused.getsockname()[1]}", "--computer", "easy")
    assert (result.returncode, "firewall" in result.stderr) == (1, True)
