"""Real zeroconf, on loopback or in network namespaces."""

import json
import os
import secrets
import subprocess
import sys
import time
from dataclasses import replace
from itertools import pairwise
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject
from zeroconf import Zeroconf

from probe_desktop.lan import discovery
from probe_desktop.lan.discovery import SERVICE, Advertiser, Finder, Listing
from probe_desktop.lan.mdns import BackOff
from tests.lan.namespaces import ip, network  # noqa: F401

LOOPBACK = "127.0.0.1"
WATCH = """
import time
from PySide6.QtCore import QObject
from probe_desktop.lan.discovery import Finder
finder = Finder(None, parent := QObject())
time.sleep(2)
print(len(finder.tables), flush=True)
deadline = time.monotonic() + 60
while not finder.tables and time.monotonic() < deadline:
    time.sleep(0.1)
print(len(finder.tables), flush=True)
"""


@pytest.fixture
def finder(qapp):
    finder = Finder(LOOPBACK, parent := QObject())
    yield finder
    finder.close()
    del parent


@pytest.fixture
def table(monkeypatch):
    monkeypatch.setattr(discovery, "LIFETIME_SECONDS", 6)
    listing = Listing(secrets.token_hex(8), "Kitchen", open_seats=2, playing=False, needs_code=False)
    advertiser = Advertiser(listing, 19640, LOOPBACK)
    yield listing, advertiser
    advertiser.change(None)
    advertiser.wait_until_withdrawn()


def wait_for_seats(qtbot, finder, listing, seats):
    def listed():
        return [found.open_seats for found in finder.tables if found.table == listing.table] == seats

    qtbot.waitUntil(listed, timeout=40_000)


def test_pauses_double_from_a_second_up_to_an_hour():
    back_off = BackOff()
    sent = [second for second in range(12_000) if back_off.is_due(second * 1000)]
    assert [later - earlier for earlier, later in pairwise(sent)] == [2**n for n in range(12)] + [3600] * 2


@pytest.mark.slow
def test_a_search_asks_less_and_less_often(qtbot, monkeypatch, request):
    asked, send = [], Zeroconf.async_send

    def note_and_send(zeroconf, message, *arguments, **options):
        asked.extend(time.monotonic() for question in message.questions if question.name == SERVICE)
        send(zeroconf, message, *arguments, **options)

    monkeypatch.setattr(Zeroconf, "async_send", note_and_send)
    request.getfixturevalue("finder")
    qtbot.waitUntil(lambda: bool(asked), timeout=30_000)
    qtbot.wait(6000)
    assert 2 <= len([when for when in asked if when < asked[0] + 6]) <= 3  # at 0, 1 and 3 s, and next at 7


def test_a_listing_follows_its_table_until_it_is_withdrawn(qtbot, finder, table):
    listing, advertiser = table
    for seats in (2, 1, 2):
        advertiser.change(replace(listing, open_seats=seats))
        wait_for_seats(qtbot, finder, listing, [seats])
    advertiser.change(None)
    wait_for_seats(qtbot, finder, listing, [])


@pytest.mark.slow
def test_a_host_that_falls_silent_is_dropped_and_found_again(qtbot, monkeypatch, finder, table):
    listing, _ = table
    wait_for_seats(qtbot, finder, listing, [2])
    send = Zeroconf.async_send

    def send_only_queries(zeroconf, message, *arguments, **options):
        if message.is_query():
            send(zeroconf, message, *arguments, **options)

    with monkeypatch.context() as silence:
        silence.setattr(Zeroconf, "async_send", send_only_queries)
        wait_for_seats(qtbot, finder, listing, [])
    wait_for_seats(qtbot, finder, listing, [2])


def test_an_address_that_is_not_ours_is_named(network, run):  # noqa: F811
    tables = run("tables", "--bind", "10.2.0.9", inside=["ip", "netns", "exec", network["ann"]])
    assert "10.2.0.9 is not an address of this machine" in tables.stdout.read()
    assert tables.wait() == 1


def test_bind_confines_listening_as_well_as_sending(network, run, tmp_path):  # noqa: F811
    def on(role, *arguments):
        environment = {key: value for key, value in os.environ.items() if key != "PROBE_BIND"}
        return run(*arguments, inside=["ip", "netns", "exec", network[role]], env=environment)

    def hosts_seen(bind):
        lines = on("host", "tables", "--json", "--bind", bind).stdout.read().splitlines()
        return {json.loads(line)["addresses"][0].split(":")[0] for line in lines if line.startswith("{")}

    for role, address in (("host", "10.1.0.1"), ("ann", "10.2.0.2")):
        on(
            role, "serve", "--players", 2, "--bind", address, "--record", tmp_path / f"{role}.probe"
        ).stdout.readline()
    assert hosts_seen("10.1.0.1") == {"10.1.0.1"}
    sockets = subprocess.check_output(["ip", "netns", "exec", network["host"], "ss", "-Hlnu"], text=True)
    assert {line.split()[3] for line in sockets.splitlines()} == {"10.1.0.1:5353", "224.0.0.251:5353"}

    # Another program has joined the group on the other interface, where Ann's table keeps being asked for.
    on(
        "host", "serve", "--players", 2, "--bind", "10.2.0.1", "--record", tmp_path / "other.probe"
    ).stdout.readline()
    searches = [on("host", "tables", "--json", "--bind", "10.2.0.1") for _ in range(2)]
    assert hosts_seen("10.1.0.1") == {"10.1.0.1"}
    assert "10.2.0.2" in "".join(search.stdout.read() for search in searches)


def test_a_search_notices_a_new_interface(network, run, tmp_path):  # noqa: F811
    environment = {key: value for key, value in os.environ.items() if key != "PROBE_BIND"}
    inside = {role: ["ip", "netns", "exec", network[role]] for role in ("ann", "ben")}
    run(
        "serve", "--players", 2, "--record", tmp_path / "game.probe", inside=inside["ann"], env=environment
    ).stdout.readline()
    ip(f"-n {network['ben']} address flush dev lan")
    command = [*inside["ben"], sys.executable, "-c", WATCH]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as watcher:
        assert watcher.stdout.readline() == "0\n"
        ip(f"-n {network['ben']} address add 10.2.0.3/24 dev lan")
        assert watcher.stdout.readline() == "1\n"


def test_a_host_announces_itself_again_after_a_sleep(qtbot, monkeypatch, finder, table):
    listing, _ = table
    wait_for_seats(qtbot, finder, listing, [2])
    announced = []
    monkeypatch.setattr(Zeroconf, "update_service", lambda _, service: announced.append(service.name))
    monkeypatch.setattr(
        discovery, "time", SimpleNamespace(time=lambda: time.time() * 100)
    )  # every wait is a sleep
    qtbot.waitUntil(lambda: f"{listing.table}.{SERVICE}" in announced, timeout=30_000)
