"""Three machines on a bridge, each a network namespace. Nothing here touches the real network."""

import json
import os
import shutil
import subprocess
import time

import pytest

from probe_desktop.storage.records import read_record

PARTITION_SECONDS = 20


def ip(command):
    subprocess.run(["ip", *command.split()], check=True, capture_output=True)


@pytest.fixture
def network():
    names = {role: f"probe-{os.getpid()}-{role}" for role in ("switch", "host", "ann", "ben")}
    if (
        not shutil.which("ip")
        or subprocess.run(["ip", "netns", "add", names["switch"]], capture_output=True).returncode
    ):
        if os.environ.get("PROBE_REQUIRE_NAMESPACES"):
            pytest.fail("Network namespaces are required here, and cannot be made")
        pytest.skip("Making network namespaces needs Linux, iproute2 and root")
    switch = names["switch"]
    try:
        for bridge in ("lan", "other"):
            ip(f"-n {switch} link add {bridge} type bridge mcast_snooping 0")
            ip(f"-n {switch} link set {bridge} up")
        for role in ("host", "ann", "ben"):
            ip(f"netns add {names[role]}")
            ip(f"-n {names[role]} link set lo up")
        # The host's first interface leads nowhere, as a VPN's or a container bridge's would.
        ports = [
            ("host", "other", "10.1.0.1"),
            ("host", "lan", "10.2.0.1"),
            ("ann", "lan", "10.2.0.2"),
            ("ben", "lan", "10.2.0.3"),
        ]
        for role, bridge, address in ports:
            ip(f"-n {switch} link add {role}-{bridge} type veth peer name {bridge} netns {names[role]}")
            ip(f"-n {switch} link set {role}-{bridge} master {bridge} up")
            ip(f"-n {names[role]} address add {address}/24 dev {bridge}")
            ip(f"-n {names[role]} link set {bridge} up")
        yield names
    finally:
        for name in names.values():
            subprocess.run(["ip", "netns", "delete", name], capture_output=True)


def test_discovery_and_a_whole_game_through_a_partition(network, run, tmp_path):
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
