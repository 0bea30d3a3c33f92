"""Orca 43, as in Debian 12, ignores announcements. It does say a changed name or description."""

from threading import Thread
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, new_method_call
from jeepney.io.blocking import open_dbus_connection
from jeepney.wrappers import unwrap_msg
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QDialog, QWidget
from shiboken6 import isValid

_NO_NAME = "  "  # with an empty one, Qt would have Orca say the window's title
_PATIENCE_SECONDS = 2
_LAUNCHER = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
_REGISTRY = DBusAddress("/org/a11y/atspi/registry", "org.a11y.atspi.Registry", "org.a11y.atspi.Registry")


class OldOrca(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self.is_the_reader: bool | None = None  # until some reader is there
        self._inquiry: Thread | None = None
        self._borrowed: dict[QWidget, str] = {}  # each control's own description
        for moved in (window.windowHandle().activeChanged, window.windowHandle().focusObjectChanged):
            moved.connect(self._focus_moved)

    @property
    def inquiring(self) -> bool:
        return self._inquiry is not None and self._inquiry.is_alive()

    def inquire(self) -> None:
        """It is the reader if someone listens to descriptions, and nobody to announcements."""

        def find_out() -> None:
            if "description" in (events := _events_listened_to()):
                self.is_the_reader = "announcement" not in events

        if self.is_the_reader is None and not self.inquiring:
            self._inquiry = Thread(target=find_out, daemon=True)
            self._inquiry.start()

    def tell(self, text: str) -> None:
        """The text is taken back at once. A busy Orca that found it there would skip it, or say it twice."""
        window, focus = self._window, self._window.focusWidget()
        if focus and any(d is focus or d.isAncestorOf(focus) for d in window.findChildren(QDialog)):
            self._borrowed.setdefault(focus, focus.accessibleDescription())
            focus.setAccessibleDescription(text)
            focus.setAccessibleDescription("")
        elif window.isActiveWindow():
            window.setAccessibleName(text)
            window.setAccessibleName(_NO_NAME)

    def _focus_moved(self) -> None:
        QTimer.singleShot(0, self, self._give_back)  # once Orca has left them, or it would say this too

    def _give_back(self) -> None:
        if not self._window.isActiveWindow():
            self._window.setAccessibleName("")
        for control in list(self._borrowed):
            if not isValid(control):
                del self._borrowed[control]
            elif not control.hasFocus():
                control.setAccessibleDescription(self._borrowed.pop(control))


def _events_listened_to() -> str:
    """Their names in one lower-case text, from the desktop's accessibility registry."""
    try:
        [address] = _ask("SESSION", _LAUNCHER, "GetAddress")
        [listeners] = _ask(address, _REGISTRY, "GetRegisteredEvents")
    except (OSError, KeyError, RuntimeError, ValueError, DBusErrorResponse):
        return ""
    return " ".join(event for _listener, event in listeners).lower()


def _ask(bus: str, service: DBusAddress, method: str) -> Any:
    with open_dbus_connection(bus) as connection:
        request = new_method_call(service, method)
        return unwrap_msg(connection.send_and_get_reply(request, timeout=_PATIENCE_SECONDS))
