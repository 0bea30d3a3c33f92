"""The system's real Orca, on a session bus of the test's own. It makes no sound: its log has what it says."""

import re
import subprocess

from tests.desktops.desktop import require, until

_BUS_LAUNCHER = "/usr/libexec/at-spi-bus-launcher"
# The `orca` command buffers its log, and will not run beside the user's own Orca.
_START = """
import sys
from orca import debug
debug.debugLevel, debug.debugFile = debug.LEVEL_INFO, open(sys.argv[1], "w", buffering=1)
from orca import orca
orca.getSettingsManager().activate(None, {})
sys.exit(orca.main())
"""


class Orca:
    def __init__(self, desktop, folder):
        require("orca", "dbus-daemon", _BUS_LAUNCHER)
        self._log = folder / "orca.log"
        self._log.touch()
        self._heard = 0
        homes = ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME")
        desktop.environment |= dict.fromkeys(homes, str(folder)) | {
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1",
            "GSETTINGS_BACKEND": "memory",
            "SPEECHD_CMD": "/bin/false",
        }
        bus = desktop.start("dbus-daemon", "--session", "--print-address", stdout=subprocess.PIPE)
        desktop.environment["DBUS_SESSION_BUS_ADDRESS"] = bus.stdout.readline().strip()
        desktop.start(_BUS_LAUNCHER, "--launch-immediately")
        until(lambda: list(folder.glob("at-spi/bus*")))
        desktop.start("/usr/bin/python3", "-c", _START, self._log)
        self.hear("Screen reader on")

    @property
    def speech(self):
        """All that it has said, on one line."""
        said = re.findall(r"SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+)?\{", self._log.read_text(errors="replace"))
        return " ".join(" ".join(said).split())

    def hear(self, pattern):
        """Waits until it says this, after whatever was heard last."""
        try:
            match = until(lambda: re.compile(pattern).search(self.speech, self._heard))
        except AssertionError:
            raise AssertionError(f"Never said {pattern!r}, only {self.speech[self._heard :]!r}") from None
        self._heard = match.end()
        return match
