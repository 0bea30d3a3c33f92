"""Fetches the public word lists from Debian's and PyPI's packages, without installing them."""

import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from probe_desktop.paths import RESOURCES


def debian_package(name: str, work: Path) -> Path:
    """Unpack the package, ship its licence, and return its root."""
    root = work / name
    if not root.exists():
        subprocess.run(["apt-get", "download", "--quiet", name], cwd=work, check=True)
        subprocess.run(["dpkg", "--extract", next(work.glob(f"{name}_*.deb")), root], check=True)
    _ship_licence(root / "usr/share/doc" / name / "copyright", name)
    return root


def pypi_package(name: str, version: str, work: Path) -> Path:
    """Unpack the wheel, ship its licence, and return its root."""
    root = work / name
    if not root.exists():
        download = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        subprocess.run([*download, "--dest", root, f"{name}=={version}"], check=True)
        with zipfile.ZipFile(next(root.glob("*.whl"))) as wheel:
            wheel.extractall(root)
    _ship_licence(next(root.glob("*.dist-info/**/LICENSE*")), name)
    return root


def own_list(language: str, name: str) -> set[str]:
    """One of this project's model-made lists: words between spaces, and comments after `#`."""
    lines = (Path(__file__).parent / language / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {word for line in lines for word in line.partition("#")[0].split()}


def _ship_licence(licence: Path, name: str) -> None:
    shutil.copyfile(licence, RESOURCES / "licences" / f"{name}.txt")
