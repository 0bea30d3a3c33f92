"""Addresses: those that people type, and this machine's own."""

import ipaddress
import os
import re
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr

from probe_desktop.errors import ProbeError
from probe_desktop.lan.protocol.limits import DEFAULT_PORT
from probe_desktop.phrases import Phrase

LOOPBACK = "127.0.0.1"


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def is_loopback(self) -> bool:
        return self.host in ("localhost", "::1") or self.host.startswith("127.")


def parse_address(text: str) -> Address:
    """`host`, `host:port` or a pasted `ws://host:port/`, with spaces anywhere."""
    bare = re.sub(r"^\w+://", "", "".join(text.split()))
    if bare.count(":") > 1 and "[" not in bare:
        bare = f"[{bare}]"
    try:
        parts = urlsplit(f"//{bare}")
        if parts.hostname and re.fullmatch(r"[\w.:%-]+", parts.hostname) and parts.port != 0:
            return Address(parts.hostname, parts.port or DEFAULT_PORT)
    except ValueError:
        pass
    raise ProbeError(
        Phrase(
            "“{text}” is not an address. One looks like 192.168.1.20:{port}.",
            text=text.strip(),
            port=DEFAULT_PORT,
        )
    )


def bound_address(chosen: str | None = None) -> str | None:
    """The one address of this machine that hosting and discovery are confined to, if any."""
    bind = chosen or os.environ.get("PROBE_BIND") or None
    try:
        return None if bind is None or ipaddress.IPv4Address(bind).is_unspecified else bind
    except ValueError:
        raise ProbeError(
            Phrase("Cannot bind to “{address}”: that is not an IPv4 address.", address=bind)
        ) from None


def own_addresses(bind: str | None) -> list[str]:
    """Loopback only if there is nothing else."""
    if bind:
        return [bind]
    found = {ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)}
    return sorted((ip for ip in found if not ip.startswith("127.")), key=_likeliest_first) or [LOOPBACK]


def _likeliest_first(address: str) -> tuple[bool, bool, str]:
    return not address.startswith("192.168."), address.startswith("169.254."), address
