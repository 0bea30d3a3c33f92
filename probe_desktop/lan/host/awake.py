"""Keeps the machine from dozing off under its guests. The screen still dims, and a shut lid still sleeps."""

import logging
import sys
import threading
from contextlib import AbstractContextManager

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


def _no_idle_sleep() -> AbstractContextManager[object]:
    request: AbstractContextManager[object]
    if sys.platform == "darwin":  # wakepy would leave App Nap on, which holds back a hidden window's timers
        import appnope

        request = appnope.nope_scope(appnope.NSActivityUserInitiated, "Hosting a game of Probe")
    else:
        from wakepy import keep

        request = keep.running(on_fail="error")
    return request
