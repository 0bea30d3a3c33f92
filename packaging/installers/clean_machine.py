"""A new Debian in a folder, with no Python, Enchant or Hunspell, and one ordinary user."""

import os
import re
import shutil
from pathlib import Path

from installers.smoke import Installed
from installers.toolchain import keep
from installers.tools import announce, require, run

_RELEASE = "bookworm"
_HOME = "/home/zoë"
_USER = "1000"
_ENV = {"PATH": "/usr/sbin:/usr/bin", "LC_ALL": "C.UTF-8", "TMPDIR": "/tmp"}


class CleanMachine:
    def __init__(self, work: Path) -> None:
        base = work / "debian"
        keep(base, [_RELEASE], lambda: run("debootstrap", "--variant=minbase", _RELEASE, base))
        self.root = work / "clean-machine"
        if self.root.exists():
            shutil.rmtree(self.root)
        run("cp", "--archive", base, self.root)
        # Its mounts and processes are in namespaces of their own, and end with each command.
        self._enter = ["unshare", "--pid", "--kill-child", "--mount-proc", f"--root={self.root}"]
        self._home = self.root / _HOME.lstrip("/")
        self._as_root("useradd", "--create-home", "--home-dir", _HOME, "--uid", _USER, "player")

    def install(self, deb: Path) -> None:
        announce("Installing on a clean machine")
        shutil.copy(deb, self.root / "tmp")
        self._as_root("apt-get", "update")
        self._as_root("apt-get", "install", "--yes", "--no-install-recommends", f"/tmp/{deb.name}")
        helpers = re.findall(r"\S*(?:python|enchant|hunspell)\S*", self._as_root("dpkg", "--get-selections"))
        require(not helpers, f"The machine is not clean: it has {', '.join(helpers)}.")

    def remove(self, package: str) -> None:
        self._as_root("dpkg", "--purge", package)
        left = [*self.root.glob(f"opt/{package}"), *self.root.glob(f"usr/**/{package}*")]
        require(not left, f"Removing the package left {left}.")
        require((self._home / ".local" / "share" / package).is_dir(), "The player's data folder is gone.")

    def unpack(self, archive: Path) -> str:
        run("tar", "-xf", archive, "-C", self._home)
        return _HOME

    def as_player(self, program: str, screen: str) -> Installed:
        user = [f"--setuid={_USER}", f"--setgid={_USER}", f"--wd={_HOME}"]
        bare = ["env", *(f"--unset={name}" for name in os.environ if name.startswith("XDG_"))]
        env = {**_ENV, "HOME": _HOME, "DISPLAY": screen}
        return Installed([*self._enter, *user, *bare, program], self._home, env)

    def _as_root(self, *command: str) -> str:
        return run(*self._enter, *command, env={**_ENV, "DEBIAN_FRONTEND": "noninteractive"})
