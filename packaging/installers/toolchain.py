"""A Python from conda-forge with the pinned packages. It is kept under build/ until a pin changes."""

import contextlib
import os
import shutil
import sys
import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from installers.contents import REPLACEABLE
from installers.product import PACKAGING, ROOT, SLUG
from installers.tools import Argument, BuildError, announce, require, run

CONSTRAINTS = PACKAGING / "constraints.txt"
CONDA_CONSTRAINTS = PACKAGING / "conda-constraints.txt"
MAC_PINS = ["libintl==0.25.1"]  # on Linux it is part of the C library


def pins(path: Path) -> list[str]:
    return [line for line in path.read_text().splitlines() if line and not line.startswith("#")]


def requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return [*project["dependencies"], "pyinstaller"]


def keep(folder: Path, recipe: Sequence[str], make: Callable[[], object]) -> Path:
    """Makes the folder afresh, unless it was finished in this place from this recipe."""
    stamp, wanted = folder / "made-from.txt", "\n".join([str(folder), *recipe])
    if not stamp.exists() or stamp.read_text(encoding="utf-8") != wanted:
        announce(f"Setting up {folder}")
        shutil.rmtree(folder, ignore_errors=True)
        folder.parent.mkdir(parents=True, exist_ok=True)
        make()
        stamp.write_text(wanted, encoding="utf-8")
    return folder


@contextlib.contextmanager
def hidden(folder: Path) -> Iterator[None]:
    """Enchant remembers where it was installed, so a trial could pass on the toolchain's provider."""
    aside = folder.with_name(f"{folder.name}-hidden")
    shutil.rmtree(aside, ignore_errors=True)  # left by a build that was killed
    folder.rename(aside)
    try:
        yield
    finally:
        aside.rename(folder)


def micromamba() -> str:
    if found := shutil.which("micromamba") or os.environ.get("MAMBA_EXE"):
        return found
    raise BuildError(
        "It needs micromamba, which fetches Python and Enchant from conda-forge. Put it on PATH: it is one "
        "file, and Mamba's manual says where to get it, under Micromamba Installation."
    )


def create(folder: Path, packages: Sequence[str], platform: str = "") -> None:
    options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge", "--prefix", str(folder)]
    run(micromamba(), "create", *options, *(["--platform", platform] if platform else []), *packages)


def for_unix(folder: Path) -> Path:
    packages = [*pins(CONDA_CONSTRAINTS), *(MAC_PINS if sys.platform == "darwin" else []), "pip"]

    def make() -> None:
        create(folder, packages)
        _install(folder / "bin" / "python", "-I", "-m", "pip", "install")

    return keep(folder, [*packages, *requirements(), *pins(CONSTRAINTS)], make)


def for_windows(folder: Path) -> Path:
    packages = [*(pin for pin in pins(CONDA_CONSTRAINTS) if pin.startswith("python==")), "pip"]

    def make() -> None:
        create(folder, packages, "win-64")
        if sys.platform == "win32":
            _install(folder / "python.exe", "-I", "-m", "pip", "install")
            return
        # Our own Python runs the toolchain's pip, which cannot tell that Windows needs the last two.
        pip = next(folder.glob("**/site-packages/pip"))
        wheels = ["--platform", "win_amd64", "--python-version", packages[0].removeprefix("python==")]
        target = ["--target", str(folder / "Lib" / "site-packages"), "--upgrade", "--only-binary=:all:"]
        _install(sys.executable, pip, "install", *wheels, *target, "pefile", "pywin32-ctypes")

    return keep(folder, [*packages, *requirements(), *pins(CONSTRAINTS)], make)


def _install(*pip_install: Argument) -> None:
    run(*pip_install, "--quiet", "--constraint", CONSTRAINTS, *requirements())


def freeze(python: Sequence[Argument], work: Path, env: Mapping[str, str]) -> Path:
    """Runs PyInstaller, and returns the folder that holds the program. Relative paths suit Wine too."""
    announce("Freezing the program")
    spec = os.path.relpath(PACKAGING / "probe.spec", work)
    options = ["--noconfirm", "--clean", "--log-level=WARN", "--distpath=frozen", "--workpath=pyinstaller"]
    own_cache = {"PYINSTALLER_CONFIG_DIR": "pyinstaller-cache", "PYTHONPATH": "", "PYTHONNOUSERSITE": "1"}
    run(*python, "-m", "PyInstaller", *options, spec, env={**env, **own_cache}, cwd=work)
    program = work / "frozen" / SLUG
    require_resources(program / "_internal" / "probe_desktop" / "resources")
    require_replaceable(program / "_internal")
    return program


def require_replaceable(bundle: Path) -> None:
    packed = [package for package in REPLACEABLE if not (bundle / package / "__init__.py").is_file()]
    require(
        not packed, f"These are not separate files, so a user could not replace them: {', '.join(packed)}"
    )


def require_resources(bundled: Path) -> None:
    """The trial cannot notice every missing file: with no audio device, no sound is ever opened."""
    source = ROOT / "resources"
    wanted = (path.relative_to(source) for path in source.rglob("*") if path.is_file())
    if missing := sorted(str(path) for path in wanted if not (bundled / path).exists()):
        raise BuildError(f"The bundle lacks: {', '.join(missing)}")
