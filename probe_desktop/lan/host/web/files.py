"""All that the page is made of, as a fixed table. No request ever names a path on disk."""

import gzip
import json
import re
from dataclasses import dataclass
from functools import cache, cached_property, partial
from pathlib import Path
from urllib.parse import urljoin

import msgspec

from probe_desktop import pictures
from probe_desktop.catalogue import in_language, known_language, sentences
from probe_desktop.lan.host.web.http_connection import Request, Response
from probe_desktop.paths import RESOURCES
from probe_desktop.phrases import SOURCE_LANGUAGE
from probe_desktop.story.teaching import how_to_play

_PAGE = RESOURCES / "web"
_KINDS = {  # not from `mimetypes`, which reads the registry on Windows
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_KEPT = {"Cache-Control": "max-age=86400"}  # or a face is fetched again as screens come and go


@dataclass(frozen=True)
class _File:
    content: bytes
    kind: str

    @cached_property
    def compressed(self) -> bytes:
        return gzip.compress(self.content, compresslevel=6)


def file_for(request: Request) -> Response | None:
    language = _language_for(request.headers.get("accept-language", ""))
    if request.path == "/":
        file = _front_page(language)
    elif request.path == "/sentences.json":
        file = _sentences(language)
    elif request.path in ("/rules.md", "/junior.md"):
        file = _help(Path(request.path).stem, language)
    elif request.path == "/extras.json":
        file = _extras(language)
    elif request.path in _paths():
        file = _stored(_paths()[request.path])
    else:
        return None
    headers = _KEPT if request.path.startswith("/pictures/") else {}
    if "gzip" in request.headers.get("accept-encoding", ""):
        return Response(file.compressed, file.kind, headers=headers | {"Content-Encoding": "gzip"})
    return Response(file.content, file.kind, headers=headers)


def _language_for(accepted: str) -> str:
    """Browsers list their languages best first, as in `de-AT,de;q=0.9,en;q=0.8`."""
    return known_language(*re.findall(r"(?:^|,)\s*([a-z]+)", accepted.lower()))


@cache
def _paths() -> dict[str, Path]:
    found = (path for path in sorted(_PAGE.rglob("*")) if path.suffix in _KINDS)
    drawn = {f"/pictures/{path.name}": path for path in pictures.FOLDER.iterdir()}
    return drawn | {f"/{path.relative_to(_PAGE).as_posix()}": path for path in found}


@cache
def _stored(path: Path) -> _File:
    return _File(path.read_bytes(), _KINDS[path.suffix])


@cache
def _front_page(language: str) -> _File:
    """It names the first screen's modules, so that a browser need not find them one import after another."""
    modules = "".join(
        f'<link rel="modulepreload" href="{path}">' for path in sorted(_imported_by("/main.js"))
    )
    text = (_PAGE / "index.html").read_text(encoding="utf-8")
    text = text.replace('lang="en"', f'lang="{language}"').replace("<!-- modules -->", modules)
    return _File(text.encode(), "text/html; charset=utf-8")


def _imported_by(module: str) -> set[str]:
    source = _stored(_paths()[module]).content.decode()
    direct = {urljoin(module, name) for name in re.findall(r'^import .*"(.+)";$', source, re.MULTILINE)}
    return direct.union(*map(_imported_by, direct))


@cache
def _extras(language: str) -> _File:
    extras = {"faces": pictures.FACES, "reactions": pictures.REACTIONS, "how_to_play": how_to_play(language)}
    return _File(msgspec.json.encode(extras, enc_hook=partial(in_language, language)), "application/json")


@cache
def _sentences(language: str) -> _File:
    """Only the page's own labels: the host words all else."""
    scripts = "".join(_stored(path).content.decode() for path in _paths().values() if path.suffix == ".js")
    labels = set(map(json.loads, re.findall(r'\btr\(\s*("(?:[^"\\]|\\.)*")', scripts)))
    wanted = {label: text for label, text in sentences(language).items() if label in labels}
    return _File(json.dumps(wanted, ensure_ascii=False).encode(), "application/json")


@cache
def _help(topic: str, language: str) -> _File:
    name = f"{topic}.md" if language == SOURCE_LANGUAGE else f"{topic}.{language}.md"
    sections = (RESOURCES / "help" / name).read_text(encoding="utf-8").split("\n## ")
    without_keys = (section for section in sections if "**F1**" not in section)  # they are the window's
    return _File("\n## ".join(without_keys).encode(), "text/plain; charset=utf-8")
