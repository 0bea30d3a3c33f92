"""What zeroconf leaves to us: listening at one address only, and asking less and less often."""

import math
import socket
import sys
from collections.abc import Iterable
from typing import TypeVar

from zeroconf import (
    BadTypeInNameException,
    DNSAddress,
    DNSOutgoing,
    DNSPointer,
    DNSQuestion,
    DNSRecord,
    DNSService,
    DNSText,
    ServiceInfo,
    Zeroconf,
    add_multicast_member,
    current_time_millis,
)

# Nothing public gives zeroconf a listening socket of our own. pyproject.toml caps its version for these.
from zeroconf._engine import AsyncEngine
from zeroconf._utils.net import new_respond_socket, new_socket

# Fixed by RFC 6762, 1035 and 2782.
_MDNS_GROUP = "224.0.0.251"
_QUERY_FLAGS = 0
_CLASS_IN = 1
_TYPE_PTR, _TYPE_TXT, _TYPE_SRV = 12, 16, 33

_IP_MULTICAST_ALL = 49  # Linux's
_FIRST_PAUSE_MS, _LONGEST_PAUSE_MS = 1000, 3_600_000
_RENEW_AT_PERCENT = 80

Record = TypeVar("Record", bound=DNSRecord)


class ConfinedZeroconf(Zeroconf):
    """Given one address, zeroconf itself sends from it, but still listens on every other."""

    def __init__(self, address: str) -> None:
        self._address = address
        super().__init__([], unicast=True)  # which opens no socket

    def start(self) -> None:
        responder = new_respond_socket(self._address)
        # Windows cannot bind to a group, and instead gives multicast to a socket at the interface's address.
        listener = responder and (new_socket((_MDNS_GROUP,)) or new_socket((self._address,)))
        if not (responder and listener and add_multicast_member(listener, self._address)):
            for opened in filter(None, (responder, listener)):
                opened.close()
            raise OSError(f"{self._address} is not an address of this machine that can use multicast.")
        if sys.platform == "linux":  # or it hears every interface on which any program has joined the group
            listener.setsockopt(socket.IPPROTO_IP, _IP_MULTICAST_ALL, 0)
        self.unicast, self.engine = False, AsyncEngine(self, listener, [responder])
        super().start()


class BackOff:
    """RFC 6762, 5.2: a second between the first two queries, and then each pause twice the last."""

    def __init__(self, first_ms: float = -math.inf) -> None:
        self._next = first_ms
        self._last: float | None = None

    def is_due(self, now_ms: float) -> bool:
        """If so, the query counts as sent."""
        if now_ms < self._next:
            return False
        pause = _FIRST_PAUSE_MS if self._last is None else 2 * (now_ms - self._last)
        self._last, self._next = now_ms, now_ms + min(pause, _LONGEST_PAUSE_MS)
        return True


class Browser:
    """zeroconf's own stops asking after 14 s, and lists a service that has vanished for 19 minutes or more.

    This one lists a service for as long as its SRV record lives, and asks for that again as it runs out.
    """

    def __init__(self, zeroconf: Zeroconf, service_type: str) -> None:
        self._zeroconf, self._type = zeroconf, service_type
        self._search = BackOff()
        self._renewals: dict[str, BackOff] = {}

    def poll(self) -> list[ServiceInfo]:
        """Sends the queries that are due, and returns the services that are alive."""
        now = current_time_millis()
        names = [name for name in self._zeroconf.cache.names() if name.endswith(f".{self._type}")]
        self._renewals = {name: self._renewal(name, now) for name in names}
        alive = {name: service for name in names if (service := self._service(name, now))}
        if self._search.is_due(now):
            pointers = self._records(self._type, DNSPointer, now)
            known = [record for record in pointers if record.alias in alive and not record.is_stale(now)]
            self._ask(self._type, [_TYPE_PTR], known)
        for name, renewal in self._renewals.items():
            if renewal.is_due(now):
                self._ask(name, [_TYPE_SRV, _TYPE_TXT])
        return list(alive.values())

    def _renewal(self, name: str, now: float) -> BackOff:
        for record in self._records(name, DNSService, now)[:1]:
            if (due := record.get_expiration_time(_RENEW_AT_PERCENT)) > now:
                return BackOff(due)
        return self._renewals.get(name) or BackOff()

    def _service(self, name: str, now: float) -> ServiceInfo | None:
        places, texts = self._records(name, DNSService, now), self._records(name, DNSText, now)
        if not (places and texts):
            return None
        hosts = [record.address for record in self._records(places[0].server, DNSAddress, now)]
        try:
            service = ServiceInfo(self._type, name, places[0].port, properties=texts[0].text, addresses=hosts)
        except (BadTypeInNameException, TypeError):  # one garbled service must not hide the rest
            return None
        return service if hosts else None

    def _records(self, name: str, kind: type[Record], now: float) -> list[Record]:
        """The newest first."""
        cached = self._zeroconf.cache.entries_with_name(name)
        live = [record for record in cached if isinstance(record, kind) and not record.is_expired(now)]
        return sorted(live, key=lambda record: -record.created)

    def _ask(self, name: str, types: Iterable[int], known: Iterable[DNSRecord] = ()) -> None:
        """For answers by multicast, which reach every program on this machine. Unicast reaches only one."""
        query = DNSOutgoing(_QUERY_FLAGS)
        for record_type in types:
            query.add_question(DNSQuestion(name, record_type, _CLASS_IN))
        for record in known:
            query.add_answer_at_time(record, current_time_millis())
        self._zeroconf.send(query)
