"""Does what a phone does: fetches the page, and takes a seat through it."""

import json
import re
import time
import urllib.request
from typing import Any

from installers.tools import BuildError, require

_PATIENCE_SECONDS = 60
_DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def take_a_seat(site: str) -> None:
    """At a table in its lobby, such as `http://127.0.0.1:19640`. The seat is given up again."""
    try:
        _fetch_page(site)
        key = _fetch(f"{site}/connect", b"").decode()
        hello = {"type": "hello", "protocol": 1, "name": "Phone", "token": key, "features": ["sleeps"]}
        _fetch(f"{site}/send/{key}", json.dumps(hello).encode())
        require(_await("room", site, key)["your_seat"] == 0, "A phone got no seat.")
        _fetch(f"{site}/send/{key}", b'{"type": "leave"}')
    except OSError as error:
        raise BuildError(f"The page at {site} failed: {error}") from None


def _fetch_page(site: str) -> None:
    named = re.findall(r'(?:href|src)="(/[^"]+)"', _fetch(f"{site}/").decode())
    require("/main.js" in named, "The page has no script.")
    for path in [*named, "/seated.js", "/fonts/Inter-Regular.woff2", "/rules.md"]:
        require(_fetch(site + path), f"The page's {path} is empty.")
    require(json.loads(_fetch(f"{site}/sentences.json")).get("Sit down"), "The page is not translated.")


def _await(kind: str, site: str, key: str) -> dict[str, Any]:
    heard: list[dict[str, Any]] = []
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while not (found := [message for message in heard if message["type"] == kind]):
        require(time.monotonic() < deadline, f"No `{kind}` came, only: {heard}")
        heard += json.loads(_fetch(f"{site}/poll/{key}/{len(heard)}", b""))
    return found[0]


def _fetch(url: str, posted: bytes | None = None) -> bytes:
    request = urllib.request.Request(url, posted, {"Accept-Language": "de"})
    with _DIRECT.open(request, timeout=_PATIENCE_SECONDS) as response:
        return bytes(response.read())
