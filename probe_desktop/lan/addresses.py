"""Addresses: those that people type, and this machine's own."""

import ipaddress
import os
import re
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import ifaddr

from probe_desktop.errors import ProbeError
from probe_desktop.lan.protocol.limits import DEFAULT_PORT
from probe_desktop.phrases import Phrase

LOOPBACK = "127.0.0.1"

_SMALLEST_LAN = 29  # as a prefix; a longer one is the end of a tunnel
_VIRTUAL_ADAPTER = re.compile(  # those of VPNs, containers and virtual machines
    r"^(docker|podman|br-|veth|virbr|lx[cd]br|cni|vmnet|vboxnet|bridge\d|u?tun|tap|wg|ppp|ipsec|zt)"
    r"|vpn|tunnel|virtual|vmware|tailscale|zerotier|wireguard|wintun|nordlynx|anyconnect",
    re.IGNORECASE,
)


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
    """First the one that a phone is likeliest to reach. Loopback only if there is nothing else."""
    if bind:
        return [bind]
    connected = _connected_addresses()
    ranked = sorted(
        (_doubts_about(ip.ip, ip.network_prefix, adapter.nice_name), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and ip.ip in connected and not ip.ip.startswith("127.")
    )
    return list(dict.fromkeys(address for _, address in ranked)) or [LOOPBACK]


def page_address(address: Address, code: str = "") -> str:
    """The table's code follows a `#`, so that a browser keeps it out of its requests."""
    return f"http://{address}/" + (f"#{urlencode({'code': code})}" if code else "")


def _connected_addresses() -> set[str]:
    """ifaddr lists unplugged adapters too, but only it has Windows' descriptions, which give a VPN away."""
    from PySide6.QtNetwork import QNetworkInterface  # a game at one screen does without it

    return {
        entry.ip().toString()
        for interface in QNetworkInterface.allInterfaces()
        if interface.flags() & QNetworkInterface.InterfaceFlag.IsRunning
        for entry in interface.addressEntries()
    }


def _doubts_about(address: str, prefix: int, adapter: str) -> tuple[bool, ...]:
    """The gravest first."""
    parsed = ipaddress.IPv4Address(address)
    return (
        bool(_VIRTUAL_ADAPTER.search(adapter)),
        prefix > _SMALLEST_LAN,
        parsed.is_link_local,
        not parsed.is_private,
        not address.startswith("192.168."),
        address.endswith(".1"),  # this machine is that network's gateway, as it is for its virtual machines
    )
