"""Keeps the machine from dozing off under its guests. The screen still dims, and a shut lid still sleeps."""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from wakepy import DBusAdapter

_log = logging.getLogger(__name__)


class KeepAwake:
    """From its creation until `release`. The system may be slow to answer, so a thread does the asking."""

    def __init__(self) -> None:
        self._released = threading.Event()
        threading.Thread(target=self._hold, daemon=True).start()

    def release(self) -> None:
        self._released.set()

    def _hold(self) -> None:
        try:
            with _no_idle_sleep():
                self._released.wait()
        except Exception as error:  # as with no desktop, where hosting must work all the same
            _log.info("The machine cannot be kept awake: %s", error)


@contextmanager
def _no_idle_sleep() -> Iterator[None]:
    if sys.platform == "darwin":  # wakepy would leave App Nap on, which holds back a hidden window's timers
        import appnope

        with appnope.nope_scope(appnope.NSActivityUserInitiated, "Hosting a game of Probe"):
            yield
    else:
        from wakepy import keep

        with ExitStack() as connections:
            adapter = _closing_adapter(connections) if sys.platform == "linux" else None
            with keep.running(on_fail="error", dbus_adapter=adapter):
                yield


def _closing_adapter(connections: ExitStack) -> "type[DBusAdapter]":
    """wakepy's own leaves its D-Bus connections open."""
    from wakepy.dbus_adapters.jeepney import JeepneyDBusAdapter

    class Adapter(JeepneyDBusAdapter):
        def _create_new_connection(self, *bus: Any) -> Any:
            return connections.enter_context(super()._create_new_connection(*bus))

    return Adapter
