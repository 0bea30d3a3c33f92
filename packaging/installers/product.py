"""What every installer says about the program, and where the build keeps things."""

import hashlib
import runpy
import shutil
from dataclasses import dataclass
from pathlib import Path
from string import Template

from installers.tools import BuildError

PACKAGING = Path(__file__).resolve().parent.parent
ROOT = PACKAGING.parent
ICONS = PACKAGING / "icons"
TEMPLATES = PACKAGING / "templates"
BUILD = ROOT / "build"
DIST = ROOT / "dist"

NAME = "Probe Desktop"
SLUG = "probe-desktop"
BUNDLE_ID = "org.probe-desktop.Probe"
MIME_TYPE = "application/x-probe-game"
VERSION: str = runpy.run_path(str(ROOT / "probe_desktop" / "version.py"))["__version__"]
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


@dataclass(frozen=True)
class Package:
    path: Path
    most_megabytes: float | None = None

    def check_size(self) -> None:
        megabytes = self.path.stat().st_size / 1e6
        if self.most_megabytes and megabytes > self.most_megabytes:
            raise BuildError(f"{self.path} is {megabytes:.1f} MB, and the limit is {self.most_megabytes} MB.")


def publish(packages: list[Package], folder: Path) -> None:
    """Only what has passed its trial gets here."""
    for package in packages:
        package.check_size()
    folder.mkdir(exist_ok=True)
    for package in packages:
        path = Path(shutil.move(package.path, folder / package.path.name))
        checksum = hashlib.sha256(path.read_bytes()).hexdigest()
        path.with_name(f"{path.name}.sha256").write_bytes(f"{checksum}  {path.name}\n".encode())
        print(f"{path}  {path.stat().st_size / 1e6:.1f} MB")


def fill(template: str, destination: Path, **values: object) -> None:
    text = Template((TEMPLATES / template).read_text(encoding="utf-8"))
    destination.parent.mkdir(parents=True, exist_ok=True)
    destination.write_bytes(text.substitute(version=VERSION, mime_type=MIME_TYPE, **values).encode())
