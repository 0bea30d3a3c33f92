from random import Random

import pytest

from probe_desktop.lan.host import Host
from probe_desktop.lan.plan import Plan
from probe_desktop.storage.saves import Saves
from probe_desktop.table.pace import NO_PAUSES
from tests.lan import peers


@pytest.fixture
def open_table(qtbot, data_folder):
    hosts = []

    def open_table(record=None, plan=None, **settings):
        if plan is None:
            plan = Plan.for_record("Kitchen", record.header) if record else Plan(name="Kitchen", **settings)
            plan.port = settings.get("port", 0)
        hosts.append(host := Host(plan, "127.0.0.1", NO_PAUSES, Random(1)))
        if record:
            host.resume(record, Saves(data_folder).create())
        return host

    yield open_table
    for host in hosts:
        host.close()


@pytest.fixture
def connect(qtbot):
    clients = []

    def connect(host, **options):
        clients.append(peers.Client(qtbot, host.plan.port, **options))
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
