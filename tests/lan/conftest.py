from random import Random

import pytest

from probe_desktop.lan.host.host import Host
from probe_desktop.qt_runtime import QtRuntime
from probe_desktop.storage.saves import Saves
from probe_desktop.table.evening import Evening
from probe_desktop.table.pace import NO_PAUSES
from probe_desktop.table.plan import Plan
from tests.lan import peers
from tests.support import record_with


@pytest.fixture
def open_table(qtbot, data_folder, monkeypatch):
    hosts, chance = [], Random(1)
    # A word offered by chance, such as CAN, could be one that a test looks for.
    monkeypatch.setattr(
        "probe_desktop.lan.host.advice.answers.Random", lambda seed=None: Random(seed or chance.random())
    )

    def open_table(record=None, plan=None, port=0, **settings):
        if plan is None:
            plan = (
                Plan.like(record.header, "Kitchen", people_here=False)
                if record
                else Plan(name="Kitchen", **settings)
            )
        evening = Evening(plan, QtRuntime(), NO_PAUSES, Random(1), Saves(data_folder).create)
        hosts.append(host := Host(evening, "127.0.0.1", port))
        if record:
            evening.resume(record, Saves(data_folder).create())
        return host

    yield open_table
    for host in hosts:
        peers.close(host)


@pytest.fixture
def connect(qtbot):
    clients = []

    def connect(host, **options):
        clients.append(peers.Client(qtbot, host.port, **options))
        return clients[-1]

    yield connect
    for client in clients:
        client.socket.abort()


@pytest.fixture
def run():
    """Starts real `probe` commands, and ends any that are left."""
    processes = []

    def run(*arguments, **options):
        processes.append(peers.launch(*arguments, **options))
        return processes[-1]

    yield run
    for process in processes:
        process.kill()
        process.wait()
        process.stdout.close()


@pytest.fixture
def seated(open_table, connect):
    def seated(*racks, **options):
        host = open_table(record_with(*racks, activity_deck=False, **options))
        guests = []
        for name in ["Ann", "Ben", "Cleo"][: len(racks)]:
            guests.append(connect(host).hello(name))
            guests[-1].expect("began")
        for guest in guests:
            guest.until(lambda guest=guest: guest.all("update") and not guest.update["paused"])
        return host, *guests

    return seated
