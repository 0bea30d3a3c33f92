"""An installer for one user, built on Windows or under Wine."""

import os
import shutil
import struct
import sys
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from start import install_system_packages

from installers import toolchain
from installers.product import BUILD, ICONS, NAME, ROOT, SLUG, TEMPLATES, VERSION, Package
from installers.smoke import Installed, play_game, try_out
from installers.tools import Argument, announce, display, emptied, require, run
from installers.wine import Wine

WORK = BUILD / "windows"
_MOST_MEGABYTES = 45
_KEYS = [
    r"HKCU\Software\Classes\.probe",
    r"HKCU\Software\Classes\ProbeDesktop.Game\shell\open\command",
    r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\ProbeDesktop",
]


@dataclass(frozen=True)
class Account:
    """A user of Windows or of Wine."""

    runner: Sequence[str]
    env: Mapping[str, str]
    local: Path
    roaming: Path

    @property
    def program_folder(self) -> Path:
        return self.local / "Programs" / NAME

    def program(self, path: Argument) -> Installed:
        return Installed([*self.runner, path], WORK / "trial", self.env)


def build() -> list[Package]:
    toolchain.micromamba()
    installer = emptied(WORK / "out") / f"{SLUG}-{VERSION}-windows-setup.exe"
    (_build_on_windows if sys.platform == "win32" else _build_under_wine)(installer)
    return [Package(installer, _MOST_MEGABYTES)]


def _build_on_windows(installer: Path) -> None:
    account = Account([], {}, Path(os.environ["LOCALAPPDATA"]), Path(os.environ["APPDATA"]))
    require(not account.program_folder.exists(), f"Uninstall {NAME} first: the trial would replace it.")
    makensis = shutil.which("makensis") or Path(os.environ["PROGRAMFILES(X86)"], "NSIS", "makensis.exe")
    require(Path(makensis).exists(), "It needs NSIS: `winget install NSIS.NSIS`.")
    tools = toolchain.for_windows(WORK / "toolchain")
    # Only these, or PyInstaller would bundle other programs' copies of a library.
    path = [tools, tools / "Library" / "bin", Path(os.environ["SYSTEMROOT"], "System32")]
    program = toolchain.freeze([tools / "python.exe"], WORK, {"PATH": ";".join(map(str, path))})
    _pack(makensis, "x86-unicode", program, installer)
    _try_installer(installer, account)


def _build_under_wine(installer: Path) -> None:
    install_system_packages(["nsis", "xvfb"])
    tools = toolchain.for_windows(WORK / "toolchain")
    with display() as screen:
        wine = Wine(WORK, tools, screen)
        path = {"WINEPATH": f"Z:{tools};Z:{tools}/Library/bin".replace("/", "\\")}
        program = toolchain.freeze(["wine", tools / "python.exe"], WORK, wine.env | path)
        _pack("makensis", "amd64-unicode", program, installer)  # 64-bit Wine runs no 32-bit installer
        data = wine.profile / "AppData"
        _try_installer(installer, Account(["wine"], wine.env, data / "Local", data / "Roaming"))


def _pack(makensis: Argument, target: str, program: Path, installer: Path) -> None:
    announce("Compressing")
    values = {"TARGET": target, "VERSION": VERSION, "PROGRAM": program, "ICONS": ICONS, "OUT": installer}
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    run(makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, TEMPLATES / "installer.nsi")


def _try_installer(installer: Path, account: Account) -> None:
    emptied(WORK / "trial")
    folder = account.program_folder
    shortcut = account.roaming / "Microsoft" / "Windows" / "Start Menu" / "Programs" / f"{NAME}.lnk"
    account.program(installer).ask("/S")
    (outdated := folder / "_internal" / "from-an-older-release.dll").touch()
    saved = account.local / SLUG / "games" / "kept.probe"
    saved.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(ROOT / "tests" / "examples" / "unfinished.probe", saved)
    account.program(installer).ask("/S")
    require(not outdated.exists(), "An upgrade left an old file behind.")
    require(saved.exists(), "An upgrade removed a saved game.")
    require(shortcut.exists(), "There is no Start-menu entry.")
    for key in _KEYS:
        account.program("reg").ask("query", key)

    probe, game = account.program(folder / "probe.exe"), folder / f"{SLUG}.exe"
    try_out(probe)
    data_folder = f"/{account.local.name}/{SLUG}"
    require(
        data_folder in probe.ask("doctor").replace("\\", "/"), "Games are not saved where we look for them."
    )
    require(not opens_console(game), "The game would open a console window.")
    account.program(game).ask("doctor", "--window")
    _play_against_linux(probe)

    account.program(folder / "uninstall.exe").ask("/S")
    deadline = time.monotonic() + 60  # the uninstaller carries on in a copy of itself
    while folder.exists() and time.monotonic() < deadline:
        time.sleep(0.2)
    require(not folder.exists() and not shortcut.exists(), "Uninstalling left files behind.")
    for key in _KEYS:
        account.program("reg").ask("query", key, expected=1)
    require(saved.exists(), "Uninstalling removed a saved game.")
    saved.unlink()


def _play_against_linux(probe: Installed) -> None:
    if (built := BUILD / "linux" / "frozen" / SLUG / "probe").exists():
        announce("Playing against the Linux build, with each as the host")
        linux = Installed([built], probe.folder, {"PROBE_DATA_DIR": "data"})
        play_game(linux, probe)
        play_game(probe, linux)


def opens_console(program: Path) -> bool:
    """Reads the subsystem from the program's header."""
    image = program.read_bytes()
    (header,) = struct.unpack_from("<I", image, 0x3C)
    return struct.unpack_from("<H", image, header + 0x5C) == (3,)
