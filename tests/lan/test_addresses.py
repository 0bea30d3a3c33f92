"""This machine's own addresses, on real interfaces."""

import subprocess
import sys
import time

from tests.lan.namespaces import ip, network  # noqa: F401
from tests.support import PATIENCE_MS, ROOT

LIST = "from probe_desktop.lan.addresses import own_addresses; print(*own_addresses(None))"


def test_an_address_goes_when_its_cable_is_pulled(network):  # noqa: F811
    def wait_for(*addresses):
        """The kernel may take a second to report a link's state."""
        command = ["ip", "netns", "exec", network["host"], sys.executable, "-c", LIST]
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while (found := subprocess.check_output(command, cwd=ROOT, text=True).split()) != list(addresses):
            assert time.monotonic() < deadline, found

    wait_for("10.1.0.1", "10.2.0.1")
    ip(f"-n {network['switch']} link set host-other down")
    wait_for("10.2.0.1")
