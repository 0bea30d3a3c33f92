"""Announcing and finding tables with zeroconf. It blocks, so each has a thread of its own."""

import contextlib
import logging
import re
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from probe_desktop.lan.addresses import Address, own_addresses
from probe_desktop.lan.protocol.limits import PROTOCOL
from probe_desktop.phrases import one_line
from probe_desktop.storage.header import MAX_NAME_LENGTH

if TYPE_CHECKING:
    from zeroconf import ServiceInfo, Zeroconf

SERVICE = "_probe._tcp.local."
_ROUND_SECONDS = 2.5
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
        from zeroconf import Zeroconf

        with Zeroconf(addresses) as zeroconf:
            announced = None
            while (listing := self._listing) and addresses == own_addresses(self._bind):
                if announced is None:
                    zeroconf.register_service(self._service(listing, addresses), cooperating_responders=True)
                elif listing != announced:
                    zeroconf.update_service(self._service(listing, addresses))
                announced = listing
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
        )


def scan(bind: str | None, stop: threading.Event, seen: Callable[[str, Listing | None], None]) -> None:
    """Listen for one round. `seen` gets each table's id with its listing, or with None when it closes."""
    from zeroconf import DNSQuestionType, ServiceBrowser, ServiceStateChange, Zeroconf

    # Answers by multicast reach every program on this machine; by unicast, only one of them.
    multicast = DNSQuestionType.QM

    def changed(zeroconf: "Zeroconf", service_type: str, name: str, state_change: ServiceStateChange) -> None:
        table = name.partition(".")[0]
        if not re.fullmatch("[0-9a-f]{16}", table):
            return
        if state_change is ServiceStateChange.Removed:
            seen(table, None)
        elif (info := zeroconf.get_service_info(service_type, name, 500, multicast)) and info.port:
            seen(table, _listing(table, info.port, info))

    with Zeroconf(own_addresses(bind)) as zeroconf:
        browser = ServiceBrowser(zeroconf, SERVICE, handlers=[changed], question_type=multicast)
        stop.wait(_ROUND_SECONDS)
        browser.cancel()


def _listing(table: str, port: int, info: "ServiceInfo") -> Listing:
    fields = {key: value or "" for key, value in info.decoded_properties.items()}
    return Listing(
        table,
        one_line(fields.get("name", ""))[:MAX_NAME_LENGTH],
        open_seats=int(fields["open"]) if re.fullmatch("[0-4]", fields.get("open", "")) else 0,
        playing=fields.get("playing") == "1",
        needs_code=fields.get("code") == "1",
        addresses=tuple(Address(host, port) for host in sorted(info.parsed_addresses())[:_MOST_ADDRESSES]),
    )


class Finder(QObject):
    """Each round starts afresh, which notices new interfaces, and hosts that vanished without a goodbye."""

    changed = Signal()

    def __init__(self, bind: str | None, parent: QObject) -> None:
        super().__init__(parent)
        self.tables: list[Listing] = []
        self._stop = threading.Event()
        threading.Thread(target=self._run, args=[bind], daemon=True).start()

    def close(self) -> None:
        self._stop.set()

    def _run(self, bind: str | None) -> None:
        previous: dict[str, Listing | None] = {}
        current: dict[str, Listing | None] = {}

        def publish() -> None:
            tables = sorted(filter(None, (previous | current).values()), key=lambda t: (t.name, t.table))
            if tables != self.tables and not self._stop.is_set():
                self.tables = tables
                with contextlib.suppress(RuntimeError):  # Qt deleted the finder meanwhile
                    self.changed.emit()

        def seen(table: str, listing: Listing | None) -> None:
            current[table] = listing
            publish()

        while not self._stop.is_set():
            try:
                scan(bind, self._stop, seen)
            except Exception:  # a table can still be joined by its address
                _log.warning("Tables cannot be looked for", exc_info=True)
                self._stop.wait(_ROUND_SECONDS)
            previous, current = current, {}
            publish()
