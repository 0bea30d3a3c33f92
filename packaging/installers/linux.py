"""A .deb, and an archive that runs from any folder."""

import datetime
import os
import platform
import re
import shutil
import sys
from pathlib import Path

from start import SYSTEM_PACKAGES, install_system_packages

from installers import sources, toolchain
from installers.clean_machine import CleanMachine
from installers.product import BUILD, ICON_SIZES, ICONS, SLUG, VERSION, Package, fill
from installers.smoke import Installed, try_out
from installers.tools import announce, display, emptied, require, run

WORK = BUILD / "linux"
OLDEST_GLIBC = 34  # 2.34, as the docs promise
_TOOLCHAIN = WORK / "toolchain"
_MOST_MEGABYTES = 70
_TOOLS = ["binutils", "xz-utils", "xvfb", "libwayland-client0", "libwayland-cursor0"]

# Debian's package for each library that the bundle leaves to the system.
_PACKAGE_OF = {
    r"lib(c|m|dl|rt|util|pthread|resolv)\.|ld-linux": "libc6",
    r"libstdc\+\+": "libstdc++6",
    r"libgcc_s": "libgcc-s1",
    r"libGL\.": "libgl1",
    r"libEGL\.": "libegl1",
    r"libX11\.": "libx11-6",
    r"libX11-xcb\.": "libx11-xcb1",
    r"libxcb\.": "libxcb1",
    r"libxcb-(randr|render|shm|xfixes)\.": r"libxcb-\g<1>0",
    r"libxcb-sync\.": "libxcb-sync1",
    r"libdrm\.": "libdrm2",
    r"libwayland-(client|cursor)\.": r"libwayland-\g<1>0",
    r"libfontconfig\.": "libfontconfig1",
    r"libfreetype\.": "libfreetype6",
    r"libdbus-1\.": "libdbus-1-3",
    r"libpulse\.": "libpulse0",
    r"libspeechd\.": "libspeechd2",
    r"libgssapi_krb5\.": "libgssapi-krb5-2",
    r"libbrotli(common|dec)\.": "libbrotli1",
}


def build(clean_machine: bool) -> list[Package]:
    require(sys.platform == "linux" and platform.machine() == "x86_64", "It needs Linux on x86-64.")
    require(not clean_machine or os.geteuid() == 0, "--clean-machine needs root.")
    toolchain.micromamba()
    install_system_packages([*SYSTEM_PACKAGES, *_TOOLS, *(["debootstrap"] if clean_machine else [])])
    require(shutil.which("dpkg-deb"), "It needs dpkg-deb, as on Debian or Ubuntu.")
    os.umask(0o022)
    program = freeze()
    announce("Compressing")
    out = emptied(WORK / "out")
    deb, archive = out / f"{SLUG}_{VERSION}_amd64.deb", out / f"{SLUG}-{VERSION}-linux-x86_64.tar.xz"
    tree = emptied(WORK / "deb")
    lay_out_deb(program, tree, dependencies(program))
    run("dpkg-deb", "--root-owner-group", "-Zxz", "--build", tree, deb)
    run("tar", "--owner=0", "--group=0", "-I", "xz -T0", "-cf", archive, "-C", program.parent, program.name)
    with display() as screen, toolchain.hidden(_TOOLCHAIN):
        (_try_on_clean_machine if clean_machine else _try_here)(deb, archive, screen)
    recipes = sources.recipes(_TOOLCHAIN, out, "linux")
    return [Package(deb, _MOST_MEGABYTES), Package(archive, _MOST_MEGABYTES), recipes]


def freeze() -> Path:
    tools = toolchain.for_unix(_TOOLCHAIN)
    # Qt and Enchant must share one GLib, and only the toolchain's is new enough for both.
    program = toolchain.freeze([tools / "bin" / "python"], WORK, {"LD_LIBRARY_PATH": str(tools / "lib")})
    # conda-forge leaves symbols in. The wheels' libraries have none, and some would not survive `strip`.
    inner = program / "_internal"
    libraries = [*inner.glob("*.so*"), *inner.glob("python3*/lib-dynload/*.so")]
    run("strip", "--strip-unneeded", *(path for path in libraries if not path.is_symlink()))
    return program


def dependencies(program: Path) -> list[str]:
    """Read from the libraries themselves, so that the package cannot forget one."""
    files = [program / "probe", *program.rglob("*.so"), *program.rglob("*.so.*")]
    headers = run("objdump", "--private-headers", *files)
    needed = set(re.findall(r"NEEDED +(\S+)", headers)) - {file.name for file in files}
    glibc = max(int(minor) for minor in re.findall(r" GLIBC_2\.(\d+)", headers))
    if glibc > OLDEST_GLIBC:
        announce(f"Do not release this build: it needs glibc 2.{glibc}. Debian 12 gives 2.{OLDEST_GLIBC}.")
    packages = {_package_of(library) for library in needed} - {"libc6"}
    return [f"libc6 (>= 2.{glibc})", *sorted(packages), "xkb-data"]


def _package_of(library: str) -> str:
    matches = [found.expand(name) for key, name in _PACKAGE_OF.items() if (found := re.match(key, library))]
    require(matches, f"{library} is needed, but is neither bundled nor listed in linux.py.")
    return matches[0]


def lay_out_deb(program: Path, tree: Path, depends: list[str]) -> None:
    shutil.copytree(program, tree / "opt" / SLUG, symlinks=True)
    commands, share = tree / "usr" / "bin", tree / "usr" / "share"
    commands.mkdir(parents=True)
    (commands / "probe").symlink_to(f"../../opt/{SLUG}/probe")
    for size in ICON_SIZES:
        folder = share / "icons" / "hicolor" / f"{size}x{size}" / "apps"
        folder.mkdir(parents=True)
        shutil.copyfile(ICONS / f"probe-{size}.png", folder / f"{SLUG}.png")
    fill("menu-entry.desktop", share / "applications" / f"{SLUG}.desktop")
    fill("file-type.xml", share / "mime" / "packages" / f"{SLUG}.xml")
    today = datetime.date.today()
    fill("appstream.xml", share / "metainfo" / "org.probe_desktop.Probe.metainfo.xml", date=today)
    fill("copyright", share / "doc" / SLUG / "copyright")
    kilobytes = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    fill("control", tree / "DEBIAN" / "control", kilobytes=kilobytes, depends=", ".join(depends))


def _try_here(deb: Path, archive: Path, screen: str) -> None:
    """Both are unpacked and not installed, so that the builder's system is left as it was."""
    trial = emptied(WORK / "trial")
    run("dpkg-deb", "--extract", deb, trial)
    run("tar", "-xf", archive, "-C", trial)
    for command in (trial / "usr" / "bin" / "probe", trial / SLUG / "probe"):
        try_out(Installed([command], trial, {"DISPLAY": screen, "PROBE_DATA_DIR": "data"}))


def _try_on_clean_machine(deb: Path, archive: Path, screen: str) -> None:
    machine = CleanMachine(WORK)
    machine.install(deb)
    try_out(machine.as_player("/usr/bin/probe", screen))
    machine.remove(SLUG)
    try_out(machine.as_player(f"{machine.unpack(archive)}/{SLUG}/probe", screen))
