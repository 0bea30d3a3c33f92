import io
from types import SimpleNamespace
from unittest.mock import Mock

import ifaddr
import pytest
import segno
from PySide6.QtNetwork import QHostAddress, QNetworkAddressEntry, QNetworkInterface

from probe_desktop.lan.addresses import Address, own_addresses
from probe_desktop.lan.host.host import Host
from tests.lan.peers import port_of
from tests.ui.tables import open_table
from tests.web.peers import page_of, scan


def fit_adapters(monkeypatch, connected, unplugged=()):
    """Each is a name, an address and a prefix."""
    adapters, interfaces, flag = [], [], QNetworkInterface.InterfaceFlag
    for adapter in [("lo", "127.0.0.1", 8), *connected, *unplugged]:
        name, address, prefix = adapter
        adapters.append(SimpleNamespace(nice_name=name, ips=[ifaddr.IP(address, prefix, name)]))
        (entry := QNetworkAddressEntry()).setIp(QHostAddress(address))
        flags = flag.IsUp if adapter in unplugged else flag.IsUp | flag.IsRunning
        interfaces.append(Mock(**{"flags.return_value": flags, "addressEntries.return_value": [entry]}))
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(QNetworkInterface, "allInterfaces", lambda: interfaces)


@pytest.mark.parametrize(
    "other",
    [
        ("docker0", "172.17.0.1", 16),
        ("virbr0", "192.168.122.1", 24),
        ("tun0", "192.168.3.6", 24),
        ("utun4", "10.0.0.2", 24),
        ("office", "10.0.0.2", 32),
        ("tailscale0", "100.64.0.9", 10),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1", 24),
        ("Hyper-V Virtual Ethernet Adapter", "172.20.16.1", 20),
        ("TAP-Windows Adapter V9", "10.0.0.6", 24),
        ("eth1", "169.254.7.7", 16),
    ],
    ids=lambda adapter: adapter[0],
)
@pytest.mark.parametrize("wifi", [("wlp2s0", "192.168.178.20", 24), ("Intel(R) Wi-Fi 6", "10.9.0.20", 24)])
def test_the_wifi_comes_before_a_vpn_or_a_container(monkeypatch, wifi, other):
    fit_adapters(monkeypatch, [other, wifi])
    assert own_addresses(None) == [wifi[1], other[1]]


def test_an_unplugged_adapters_address_is_never_offered(monkeypatch):
    cable = ("Realtek PCIe GbE Family Controller", "192.168.1.20", 24)
    fit_adapters(monkeypatch, [("Intel(R) Wi-Fi 6", "10.9.0.20", 24)], unplugged=[cable])
    assert own_addresses(None) == ["10.9.0.20"]
    fit_adapters(monkeypatch, [], unplugged=[cable])
    assert own_addresses(None) == ["127.0.0.1"]


def test_the_code_shows_the_chosen_address_in_the_lobby_and_in_play(app, monkeypatch):
    addresses = [Address("192.168.1.20", 19640), Address("10.0.0.7", 19640)]
    monkeypatch.setattr(Host, "addresses", addresses)
    open_table(app)
    app.window.page.evening.change_plan(name="Kitchen", code="Grün & 7")
    app.button("Nobody arrives?")
    assert scan(app.window) == "http://192.168.1.20:19640/#code=Gr%C3%BCn+%26+7"
    app.click("Nobody arrives?")
    assert any("VPN" in text for text in app.texts())
    app.click("10.0.0.7")
    app.click("Done")
    assert "or open 10.0.0.7:19640" in app.texts()
    app.click("+ Computer")
    app.click("Start")
    app.lay("zebra")
    app.wait_for_turn()
    app.click("Seats and QR code")
    app.button("Nobody arrives?")
    assert scan(app.window).startswith("http://10.0.0.7:19640/#code=")


def test_serve_prints_the_page_and_its_code(run):
    server = run("serve", "--players", 2, "--port", 0, encoding="utf-8")
    page = page_of(SimpleNamespace(port=port_of(server)))
    assert server.stdout.readline().endswith(f" {page}\n")
    segno.make_qr(page).terminal(expected := io.StringIO(), compact=True)
    assert server.stdout.read(len(expected.getvalue())) == expected.getvalue()
