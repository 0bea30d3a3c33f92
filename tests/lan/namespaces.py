"""Three machines on a bridge, each a network namespace. Nothing here touches the real network."""

import os
import shutil
import subprocess
import time

import pytest


def ip(command):
    subprocess.run(["ip", *command.split()], check=True, capture_output=True)


def wait_for_link(namespace, device):
    """The kernel may take a second to report it, and until then its address is not offered."""
    deadline = time.monotonic() + 10
    while b"state UP" not in subprocess.check_output(["ip", "-n", namespace, "link", "show", device]):
        assert time.monotonic() < deadline
        time.sleep(0.05)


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
        for role, bridge, _ in ports:
            wait_for_link(names[role], bridge)
        yield names
    finally:
        for name in names.values():
            subprocess.run(["ip", "netns", "delete", name], capture_output=True)
