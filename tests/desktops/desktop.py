"""A real X server of the test's own, with the real program on it."""

import contextlib
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from tests.support import ROOT


def require(*needs):
    """Each is a program or a file. Where `PROBE_REQUIRE_DESKTOP` is set, a missing one fails the test."""
    if missing := [need for need in needs if not (shutil.which(need) or Path(need).exists())]:
        give_up = pytest.fail if os.environ.get("PROBE_REQUIRE_DESKTOP") else pytest.skip
        give_up(f"needs {', '.join(missing)}")


def until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.05)
    return value


class Desktop(contextlib.ExitStack):
    def __init__(self, screen="1280x800"):
        require("Xvfb", "xdotool", "setxkbmap")
        super().__init__()
        elsewhere = ("WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS", "AT_SPI_BUS_ADDRESS", "QT_IM_MODULE")
        self.environment = {name: value for name, value in os.environ.items() if name not in elsewhere}
        server = self.start(
            "Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{screen}x24",
            stdout=subprocess.PIPE,
        )  # fmt: skip
        self.environment |= {"DISPLAY": f":{server.stdout.readline().strip()}", "QT_QPA_PLATFORM": "xcb"}
        self.window = None

    def start(self, *command, **options):
        process = subprocess.Popen(command, env=self.environment, cwd=ROOT, text=True, **options)
        self.enter_context(process)
        self.callback(self._stop, process)
        return process

    def run(self, *command):
        command = list(map(str, command))
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def play(self, *arguments):
        """Starts the program, and gives its window the keyboard."""
        program = self.start(sys.executable, "-m", "probe_desktop", *arguments)
        self.window = until(
            lambda: self.run("xdotool", "search", "--onlyvisible", "--name", "^Probe$")
        ).strip()
        self.run("xdotool", "windowfocus", "--sync", self.window)
        return program

    def press(self, *keys):
        """A number is the code of a physical key, whatever the layout puts there."""
        self.run("xdotool", "key", "--delay", "40", *keys)

    @staticmethod
    def _stop(process):
        process.terminate()
        try:
            process.wait(3)
        except subprocess.TimeoutExpired:
            process.kill()
