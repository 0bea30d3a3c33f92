"""Discovery and play across real interfaces."""

import json
import os
import time

from probe_desktop.storage.records import read_record
from tests.lan.namespaces import ip, network  # noqa: F401

PARTITION_SECONDS = 20


def test_discovery_and_a_whole_game_through_a_partition(network, run, tmp_path):  # noqa: F811
    def on(role, *arguments):
        environment = {key: value for key, value in os.environ.items() if key != "PROBE_BIND"}
        environment["PROBE_DATA_DIR"] = str(tmp_path / role)
        return run(*arguments, inside=["ip", "netns", "exec", network[role]], env=environment)

    def moves():
        return path.read_text().count('"do"') if path.exists() else 0

    path = tmp_path / "game.probe"
    server = on("host", "serve", "--players", 2, "--record", path, "--pause", 0.1)
    assert "10.1.0.1:19640 and 10.2.0.1:19640" in server.stdout.readline()
    guests = []
    for role in ("ann", "ben"):
        [table] = map(json.loads, on(role, "tables", "--json").stdout.read().splitlines())
        [address] = [address for address in table["addresses"] if address.startswith("10.2.")]
        guests.append(on(role, "join", address, "--name", role, "--computer", "easy"))

    deadline = time.monotonic() + 60
    while moves() < 6:
        assert time.monotonic() < deadline
        time.sleep(0.02)
    ip(f"-n {network['switch']} link set ben-lan nomaster")
    time.sleep(PARTITION_SECONDS)
    assert read_record(path).game.public.phase != "over"
    # One guest comes back at another address, as after a new lease.
    ip(f"-n {network['ben']} address flush dev lan")
    ip(f"-n {network['ben']} address add 10.2.0.33/24 dev lan")
    ip(f"-n {network['switch']} link set ben-lan master lan")

    assert [process.wait(120) for process in (server, *guests)] == [0, 0, 0]
    assert "Reconnecting" in guests[1].stdout.read()
    assert read_record(path).game.public.phase == "over"
    assert on("ann", "tables", "--json").stdout.read().startswith("probe: No tables found")
