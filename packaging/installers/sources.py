"""The sources of the LGPL libraries, which a release must offer beside its installers."""

import json
import re
import shutil
import tarfile
import urllib.request
from dataclasses import dataclass
from http.client import HTTPException
from pathlib import Path

from installers.product import BUILD, ROOT, SLUG, VERSION, Package
from installers.tools import BuildError, announce, emptied, require

NOTICES = ROOT / "resources" / "licences"
_LINE = re.compile(r"^Source of (\S+) (\d[\d.]*)\b.*: (\S+)$", re.MULTILINE)
_FROM_CONDA = {"enchant", "hunspell", "libglib", "libiconv", "libintl"}


@dataclass(frozen=True)
class Source:
    name: str
    version: str
    url: str

    @property
    def file_name(self) -> str:
        return f"{self.name}-{self.version}.tar.{self.url.rpartition('.')[2]}"


def listed(notices: Path = NOTICES) -> list[Source]:
    """Read from the notices that players see, so that the two cannot differ."""
    texts = [path.read_text(encoding="utf-8") for path in sorted(notices.glob("*.txt"))]
    return [Source(*found) for text in texts for found in _LINE.findall(text)]


def build(notices: Path = NOTICES, work: Path = BUILD / "sources") -> list[Package]:
    bundle = emptied(work) / f"{SLUG}-{VERSION}-library-sources.tar"
    with tarfile.open(bundle, "w") as archive:
        for source in listed(notices):
            archive.add(_fetch(source, work / source.file_name), source.file_name)
    return [Package(bundle)]


def _fetch(source: Source, path: Path) -> Path:
    announce(f"Fetching {source.url}")
    try:
        with urllib.request.urlopen(source.url, timeout=120) as response, path.open("wb") as file:
            shutil.copyfileobj(response, file)
        with tarfile.open(path) as archive:  # to its end: a server may send a page, or stop halfway
            archive.getmembers()
    except (OSError, EOFError, HTTPException, tarfile.TarError) as error:
        raise BuildError(f"{source.url} gave no source archive: {error}") from None
    return path


def recipes(toolchain: Path, out: Path, system: str) -> Package:
    """conda-forge patches some of these libraries. Each package carries its recipe, with the patches."""
    path = out / f"{SLUG}-{VERSION}-library-recipes-{system}.tar.gz"
    with tarfile.open(path, "w:gz") as archive:
        for record in sorted((toolchain / "conda-meta").glob("*.json")):
            package = json.loads(record.read_bytes())
            if package["name"] in _FROM_CONDA:
                recipe = Path(package["extracted_package_dir"], "info", "recipe")
                require(recipe.is_dir(), f"{recipe} is gone. Remove {toolchain}, and build again.")
                archive.add(recipe, record.stem)
    return Package(path)
