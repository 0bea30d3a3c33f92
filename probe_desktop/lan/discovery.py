"""Announcing and finding tables with zeroconf. It blocks, so each has a thread of its own."""

import contextlib
import logging
import re
import threading
import time
from collections.abc import Generator
from dataclasses import dataclass
from itertools import islice
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from probe_desktop.lan.addresses import Address, own_addresses
from probe_desktop.lan.protocol.limits import PROTOCOL
from probe_desktop.phrases import one_line
from probe_desktop.storage.header import MAX_NAME_LENGTH

if TYPE_CHECKING:
    from zeroconf import ServiceInfo, Zeroconf

SERVICE = "_probe._tcp.local."
_ROUND_SECONDS = 2.5  # long enough to ask twice and hear the answers
LIFETIME_SECONDS = 20  # how long a table stays listed when its host vanishes without a goodbye
_POLLS_IN_A_ROUND = 25
_MOST_ADDRESSES = 8
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Listing:
    table: str
    name: str
    open_seats: int
    playing: bool
    needs_code: bool
    addresses: tuple[Address, ...] = ()


class Advertiser:
    """Keeps one table announced on every interface, also as interfaces come and go."""

    def __init__(self, listing: Listing, port: int, bind: str | None) -> None:
        self._listing: Listing | None = listing
        self._port, self._bind = port, bind
        self._wake = threading.Event()
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def change(self, listing: Listing | None) -> None:
        """None withdraws the table for good."""
        if self._listing and listing != self._listing:
            self._listing = listing
            self._wake.set()

    def wait_until_withdrawn(self) -> bool:
        self._thread.join(5)
        return not self._thread.is_alive()

    def _run(self) -> None:
        while self._listing:
            try:
                self._announce_on(own_addresses(self._bind))
            except Exception:  # the table can still be joined by its address
                _log.warning("The table cannot be announced", exc_info=True)
                self._wake.clear()
                self._wake.wait(10 * _ROUND_SECONDS if self._listing else 0)

    def _announce_on(self, addresses: list[str]) -> None:
        with _open_zeroconf(self._bind, addresses) as zeroconf:
            announced, awake_at = None, time.time()
            while (listing := self._listing) and addresses == own_addresses(self._bind):
                slept = time.time() - awake_at > LIFETIME_SECONDS / 2  # searchers may ask seldom by now
                if announced is None:
                    zeroconf.register_service(self._service(listing, addresses), cooperating_responders=True)
                elif listing != announced or slept:
                    zeroconf.update_service(self._service(listing, addresses))
                announced, awake_at = listing, time.time()
                self._wake.wait(_ROUND_SECONDS)
                self._wake.clear()

    def _service(self, listing: Listing, addresses: list[str]) -> "ServiceInfo":
        from zeroconf import ServiceInfo

        numbers = {
            "protocol": PROTOCOL,
            "open": listing.open_seats,
            "playing": listing.playing,
            "code": listing.needs_code,
        }
        return ServiceInfo(
            SERVICE,
            f"{listing.table}.{SERVICE}",
            self._port,
            properties={"name": listing.name} | {key: str(int(value)) for key, value in numbers.items()},
            server=f"probe-{listing.table}.local.",
            parsed_addresses=addresses,
            host_ttl=LIFETIME_SECONDS,
        )


def look_once(bind: str | None) -> list[Listing]:
    with contextlib.closing(_scan(bind, threading.Event())) as sightings:
        return next(islice(sightings, _POLLS_IN_A_ROUND - 1, None), [])


def _scan(bind: str | None, stop: threading.Event) -> Generator[list[Listing], None, None]:
    """The tables that are there, several times a second, until `stop` or until our own addresses change."""
    from probe_desktop.lan.mdns import Browser

    addresses = own_addresses(bind)
    with _open_zeroconf(bind, addresses) as zeroconf:
        browser = Browser(zeroconf, SERVICE)
        while addresses == own_addresses(bind):
            for _ in range(_POLLS_IN_A_ROUND):
                if stop.wait(_ROUND_SECONDS / _POLLS_IN_A_ROUND):
                    return
                tables = filter(None, map(_listing, browser.poll()))
                yield sorted(tables, key=lambda listing: (listing.name, listing.table))


def _open_zeroconf(bind: str | None, addresses: list[str]) -> "Zeroconf":
    from zeroconf import Zeroconf

    from probe_desktop.lan.mdns import ConfinedZeroconf

    return ConfinedZeroconf(bind) if bind else Zeroconf(addresses)


def _listing(info: "ServiceInfo") -> Listing | None:
    table = info.name.partition(".")[0]
    if not re.fullmatch("[0-9a-f]{16}", table) or not info.port:
        return None
    fields = {key: value or "" for key, value in info.decoded_properties.items()}
    hosts = sorted(info.parsed_addresses())[:_MOST_ADDRESSES]
    return Listing(
        table,
        one_line(fields.get("name", ""))[:MAX_NAME_LENGTH],
        open_seats=int(fields["open"]) if re.fullmatch("[0-9]{1,2}", fields.get("open", "")) else 0,
        playing=fields.get("playing") == "1",
        needs_code=fields.get("code") == "1",
        addresses=tuple(Address(host, info.port) for host in hosts),
    )


class Finder(QObject):
    """Keeps `tables` up to date, and searches afresh whenever an interface comes or goes."""

    changed = Signal()

    def __init__(self, bind: str | None, parent: QObject) -> None:
        super().__init__(parent)
        self.tables: list[Listing] = []
        self._stop = threading.Event()
        threading.Thread(target=self._run, args=[bind], daemon=True).start()

    def close(self) -> None:
        self._stop.set()

    def _run(self, bind: str | None) -> None:
        while not self._stop.is_set():
            try:
                for tables in _scan(bind, self._stop):
                    self._publish(tables)
            except Exception:  # a table can still be joined by its address
                _log.warning("Tables cannot be looked for", exc_info=True)
                self._publish([])
                self._stop.wait(_ROUND_SECONDS)

    def _publish(self, tables: list[Listing]) -> None:
        if tables != self.tables and not self._stop.is_set():
            self.tables = tables
            with contextlib.suppress(RuntimeError):  # Qt deleted the finder meanwhile
                self.changed.emit()
