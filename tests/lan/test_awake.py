"""On Linux, against a private D-Bus with a stand-in for GNOME's session manager."""

import contextlib
import gc
import shutil
import subprocess
import sys
import threading
from types import SimpleNamespace

import pytest

from probe_desktop.lan.host import awake
from tests.lan import peers

SUSPEND = 4


class SessionManager:
    def __init__(self, connection):
        self.connection, self.held = connection, []
        self.asked, self.may_answer, self.done = threading.Event(), threading.Event(), threading.Event()

    def serve(self):
        from jeepney import HeaderFields, new_method_return

        while not self.done.is_set():
            with contextlib.suppress(TimeoutError):
                call = self.connection.receive(timeout=0.05)
                method = call.header.fields.get(HeaderFields.member)
                if method == "Inhibit":
                    self.asked.set()
                    self.may_answer.wait(30)
                    self.held.append(call.body[-1])
                    self.connection.send(new_method_return(call, "u", (7,)))
                elif method == "Uninhibit":
                    self.held.pop()
                    self.connection.send(new_method_return(call))


@pytest.fixture
def desktop(monkeypatch):
    if sys.platform != "linux" or not shutil.which("dbus-daemon"):
        pytest.skip("needs Linux and dbus-daemon")
    from jeepney.bus_messages import message_bus
    from jeepney.io.blocking import open_dbus_connection

    command = ["dbus-daemon", "--session", "--print-address", "--nofork"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bus:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", bus.stdout.readline().strip())
        with open_dbus_connection() as connection:
            connection.send_and_get_reply(message_bus.RequestName("org.gnome.SessionManager"))
            manager = SessionManager(connection)
            (thread := threading.Thread(target=manager.serve)).start()
            yield manager
            manager.done.set()
            thread.join()
        bus.terminate()


def test_a_host_holds_off_sleep_until_it_closes_and_never_waits_for_the_desktop(qtbot, desktop, open_table):
    host = open_table()
    assert desktop.asked.wait(30)
    assert desktop.held == []  # the table is open, and the desktop has yet to answer
    desktop.may_answer.set()
    qtbot.waitUntil(lambda: desktop.held == [SUSPEND], timeout=30_000)
    qtbot.wait(200)
    assert desktop.held == [SUSPEND]
    peers.close(host)
    qtbot.waitUntil(lambda: desktop.held == [], timeout=30_000)
    qtbot.wait(200)
    gc.collect()  # a connection left open would warn now


def test_a_mac_is_asked_for_neither_app_nap_nor_idle_sleep(qtbot, monkeypatch):
    held = []

    @contextlib.contextmanager
    def activity(options, reason):
        held.append(options)
        yield
        held.clear()

    appnope = SimpleNamespace(nope_scope=activity, NSActivityUserInitiated="user-initiated")
    monkeypatch.setitem(sys.modules, "appnope", appnope)
    monkeypatch.setattr(awake, "sys", SimpleNamespace(platform="darwin"))
    hold = awake.KeepAwake()
    qtbot.waitUntil(lambda: held == ["user-initiated"], timeout=30_000)
    hold.release()
    qtbot.waitUntil(lambda: not held, timeout=30_000)
