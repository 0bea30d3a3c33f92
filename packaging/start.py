"""Runs Probe Desktop from a checkout, first installing whatever it needs.

    python3 packaging/start.py              play
    python3 packaging/start.py doctor       any other `probe` command, with its arguments
    python3 packaging/start.py test         the quick tests, with any of pytest's arguments
    python3 packaging/start.py test-slow    the rest: browsers, a real desktop, Orca and whole networks
    python3 packaging/start.py lint         ruff, mypy and import-linter, and tsc and Biome for the page

Python packages go into `.venv`. On Debian and its relatives, missing system libraries are installed with apt.
"""

import hashlib
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
OLDEST_PYTHON = (3, 11)

_QT = "libgl1 libegl1 libglib2.0-0 libdbus-1-3 libfontconfig1 libxkbcommon0 libgssapi-krb5-2"
_X11 = "libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0 libxcb-xkb1 libxkbcommon-x11-0"
_SOUND = "libpulse0 libva2 libva-drm2"
SYSTEM_PACKAGES = f"{_QT} {_X11} {_SOUND} libenchant-2-2".split()
# The slow tests play on a real X server, with other keyboards, another locale, a screen reader and a voice.
TEST_PACKAGES = ["xvfb", "xdotool", "x11-xkb-utils", "locales", "orca", "at-spi2-core", "dbus"]
TEST_PACKAGES += ["speech-dispatcher", "speech-dispatcher-espeak-ng"]
# The page is played in two browsers, and checked with tools from npm. Each package is given by its program.
BROWSERS = {"chromium": "chromium", "WebKitWebDriver": "webkit2gtk-driver"}
NODE = {"npm": "npm"}

LINTERS = [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"]]


def install_system_packages(wanted: list[str]) -> None:
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return
    listing = ["dpkg-query", "--show", "--showformat=${db:Status-Status} ${Package} ${Provides}\n"]
    lines = subprocess.run(listing, capture_output=True, text=True, check=False).stdout.splitlines()
    present = {
        name for line in lines if line.startswith("installed") for name in line.replace(",", " ").split()
    }
    if not (missing := [name for name in wanted if name not in present]):
        return
    print(f"Installing system packages: {' '.join(missing)}", file=sys.stderr)
    apt = [
        *([] if os.geteuid() == 0 else ["sudo"]),
        "env",
        "DEBIAN_FRONTEND=noninteractive",
        "apt-get",
        "-qq",
    ]
    try:
        subprocess.run([*apt, "update"], stdout=sys.stderr, check=False)  # one bad source need not stop us
        subprocess.run([*apt, "install", "--no-install-recommends", *missing], stdout=sys.stderr, check=True)
    except (OSError, subprocess.CalledProcessError):
        print(f"That failed. As root, run: apt-get install {' '.join(missing)}", file=sys.stderr)


def install_python_packages(extras: str) -> None:
    stamp = VENV / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Installing Python packages into .venv. This takes a minute, once.", file=sys.stderr)
    subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    pip = [str(SCRIPTS / "python"), "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "install", "--editable", f".{extras}"], cwd=ROOT, stdout=sys.stderr, check=True)
    stamp.write_text(wanted)


def install_programs(packages: dict[str, str]) -> None:
    install_system_packages([package for program, package in packages.items() if not shutil.which(program)])


def npm(*arguments: str) -> int:
    install_programs(NODE)
    if not (program := shutil.which("npm")):
        print("The page's checks need Node.js, with npm.", file=sys.stderr)
        return 1
    return subprocess.call([program, *arguments], cwd=ROOT, stdout=sys.stderr)


def install_page_tools() -> int:
    return npm("install", "--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error")


def set_up(extras: str = "") -> None:
    """`extras` is as pip takes them, such as `[test]`."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Probe Desktop needs Python 3.11 or later.")
    has_venv = importlib.util.find_spec("ensurepip") is not None
    install_system_packages(SYSTEM_PACKAGES + ([] if has_venv else ["python3-venv"]))
    try:
        install_python_packages(extras)
    except subprocess.CalledProcessError:
        sys.exit("The Python packages could not be installed: see the message above.")


def run_tests(tier: str, arguments: list[str]) -> int:
    return subprocess.call(
        [SCRIPTS / "python", "-m", "pytest", "-n", "auto", "-m", tier, *arguments], cwd=ROOT
    )


def main(arguments: list[str]) -> int:
    if arguments[:1] == ["test"]:
        set_up("[test]")
        return run_tests("not slow", arguments[1:])
    if arguments[:1] == ["test-slow"]:
        set_up("[test]")
        install_system_packages(TEST_PACKAGES)
        install_programs(BROWSERS)
        install_page_tools()
        return run_tests("slow", arguments[1:])
    if arguments[:1] == ["lint"]:
        set_up("[dev]")
        statuses = [subprocess.call([SCRIPTS / tool, *options], cwd=ROOT) for tool, *options in LINTERS]
        statuses.append(install_page_tools() or npm("run", "--silent", "lint"))
        return int(any(statuses))
    set_up()
    return subprocess.call([SCRIPTS / "python", "-m", "probe_desktop", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
