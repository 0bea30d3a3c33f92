import gzip
import http.client
import io
import json
import re
import select
import socket
from types import SimpleNamespace

import pytest

from probe_desktop.game.moves import Interrupt
from probe_desktop.lan.protocol import limits
from probe_desktop.paths import RESOURCES
from tests.lan.peers import close, port_of
from tests.support import record_with


class Line:
    """A bare TCP connection to a host in this thread."""

    def __init__(self, qtbot, port):
        self.qtbot, self.port, self.received, self.closed = qtbot, port, b"", False
        self.socket = socket.create_connection(("127.0.0.1", port))

    def pump(self):
        while not self.closed and select.select([self.socket], [], [], 0)[0]:
            try:
                data = self.socket.recv(1 << 20)
            except ConnectionError:
                data = b""
            self.received, self.closed = self.received + data, not data
        return self.closed

    def until_closed(self):
        self.qtbot.waitUntil(self.pump, timeout=20_000)
        return self.received

    def ask(self, method, path, body=b"", **headers):
        headers = {
            "Host": f"127.0.0.1:{self.port}",
            "Connection": "close",
            "Content_Length": len(body),
        } | headers
        lines = "".join(f"{name.replace('_', '-')}: {value}\r\n" for name, value in headers.items())
        return self.exchange(f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode() + body, method)

    def exchange(self, data, method="GET"):
        self.socket.sendall(data)
        stream = SimpleNamespace(makefile=lambda _mode: io.BytesIO(self.until_closed()))
        response = http.client.HTTPResponse(stream, method=method)
        response.begin()
        return SimpleNamespace(status=response.status, headers=response.headers, body=response.read())


@pytest.fixture
def host(open_table):
    return open_table()


@pytest.fixture
def call(qtbot, host):
    lines = []

    def call():
        lines.append(Line(qtbot, host.port))
        return lines[-1]

    yield call
    for line in lines:
        line.socket.close()


def test_the_page_and_all_that_it_names_are_served_under_a_strict_policy(call):
    page = call().ask("GET", "/?from=camera")
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    named = set(re.findall(r'(?:href|src)="(/[^"]+)"', page.body.decode()))
    assert {"/main.js", "/net/connection.js", "/style/theme.css"} <= named
    assert "/screens/table.js" not in named  # it would delay the first screen
    scripts = {f"/{path.relative_to(RESOURCES / 'web').as_posix()}" for path in RESOURCES.glob("web/**/*.js")}
    for path in named | scripts:
        file = call().ask("GET", path, Accept_Encoding="gzip")
        assert gzip.decompress(file.body) == (RESOURCES / "web" / path[1:]).read_bytes()


@pytest.mark.parametrize(
    "path",
    ["/../languages/en_US/language.toml", "/%2e%2e/help/rules.md", "/net/protocol.d.ts", "/net/", "/MAIN.JS"],
)
def test_nothing_else_is_served(call, path):
    assert call().ask("GET", path).status == 404


def test_other_methods(call):
    assert (call().ask("PUT", "/main.js").status, call().ask("GET", "/connect").status) == (405, 404)
    line = call()
    assert line.ask("HEAD", "/").status == 200 and line.received.endswith(b"\r\n\r\n")


@pytest.mark.parametrize(
    ("accepted", "code", "close"),
    [
        ("de-AT,de;q=0.9,en;q=0.8", "de", "Schließen"),
        ("ja, FR;q=0.5", "fr", "Fermer"),
        ("en-GB,es", "en", None),
    ],
)
def test_the_page_follows_the_browsers_language(call, accepted, code, close):
    assert f'<html lang="{code}">' in call().ask("GET", "/", Accept_Language=accepted).body.decode()
    assert (
        json.loads(call().ask("GET", "/sentences.json", Accept_Language=accepted).body).get("Close") == close
    )


@pytest.mark.parametrize(
    "header",
    [
        {"Host": "elsewhere.example:{port}"},
        {"Host": "127.0.0.1:1"},
        {"Host": "[:{port}"},
        {"Origin": "http://elsewhere.example:{port}"},
        {"Origin": "null"},
    ],
    ids=str,
)
def test_a_foreign_host_or_origin_is_refused(call, host, header):
    header = {name: value.format(port=host.port) for name, value in header.items()}
    assert [call().ask(*request, **header).status for request in [("GET", "/"), ("POST", "/connect")]] == [
        403
    ] * 2
    assert call().ask("POST", "/connect", Origin=f"http://127.0.0.1:{host.port}").status == 200


def test_a_websocket_from_a_program_may_use_any_name_and_come_in_pieces(call, qtbot):
    line = call()
    line.socket.sendall(b"GET / HTTP/1.1\r\nHost: kitchen.example\r\nUpgrade: websocket\r\n")
    qtbot.wait(50)
    line.socket.sendall(
        b"Connection: Upgrade\r\nSec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\n"
        b"Sec-WebSocket-Version: 13\r\n\r\n"
    )
    qtbot.waitUntil(lambda: line.pump() or b"greeting" in line.received, timeout=20_000)
    assert line.received.startswith(b"HTTP/1.1 101")


def test_what_is_past_a_limit_or_no_http_is_refused(call):
    endless_head = b"GET / HTTP/1.1\r\nCookie: " + b"x" * limits.HEAD_BYTES
    chunk = b"%x\r\n%b\r\n" % (limits.BYTES_TO_HOST + 1, b"x" * (limits.BYTES_TO_HOST + 1))
    statuses = [
        call().exchange(endless_head).status,
        call().ask("GET", "/", Cookie="x" * limits.HEAD_BYTES).status,
        call().ask("POST", "/connect", Content_Length=limits.BYTES_TO_HOST + 1).status,
        call().exchange(b"POST / HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n" + chunk).status,
        call().exchange(b"Good evening\r\n\r\n").status,
    ]
    assert statuses == [431, 431, 413, 413, 400]
    assert call().ask("GET", "/").status == 200


def test_tls_is_hung_up_on_at_once(call, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_TIME", 600)
    line = call()
    line.socket.sendall(b"\x16\x03\x01\x02\x00\x01")
    assert line.until_closed() == b""


@pytest.mark.parametrize(
    "sent", [b"", b"GET / HT", b"POST / HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{"]
)
def test_an_idle_or_slow_connection_is_hung_up_on(call, monkeypatch, sent):
    monkeypatch.setattr(limits, "REQUEST_TIME", 0.2)
    line = call()
    line.socket.sendall(sent)
    assert line.until_closed() == b""


def test_requests_sent_together_are_answered_in_order(call, host):
    line, head = call(), f"HTTP/1.1\r\nHost: localhost:{host.port}\r\n"
    line.socket.sendall(f"GET /none {head}\r\nGET /icon.svg {head}Connection: close\r\n\r\n".encode())
    assert re.findall(rb"HTTP/1.1 (\d+)", line.until_closed()) == [b"404", b"200"]


def test_idle_connections_make_way_and_disturb_no_guest(call, host, poll, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_TIME", 600)
    monkeypatch.setattr(limits, "HTTP_CONNECTIONS", 8)
    ann = poll(host).hello("Ann")
    ann.expect("room")
    idle = [call() for _ in range(12)]
    assert call().ask("GET", "/").status == 200
    assert idle[0].until_closed() == b""
    ann.send("say", text="Still here")
    assert ann.expect("chat")["text"] == "Still here"


def test_a_closed_table_ends_its_idle_sockets(call, host, monkeypatch):
    monkeypatch.setattr(limits, "REQUEST_TIME", 600)
    idle = call()
    assert call().ask("GET", "/").status == 200
    close(host)
    assert idle.until_closed() == b""


def test_a_poll_can_be_repeated_until_a_later_one_says_that_it_came(call):
    key = call().ask("POST", "/connect").body.decode()

    def types(heard):
        return [message["type"] for message in json.loads(call().ask("POST", f"/poll/{key}/{heard}").body)]

    assert types(0) == types(0) == ["greeting"]
    call().ask("POST", f"/send/{key}", b'{"type": "say", "text": "\xff"}')
    assert types(1) == ["refused"]
    wrong = [f"/poll/{key}/0", f"/poll/{key}/9", "/poll/unknown/0", f"/poll/{key}/x"]
    assert [call().ask("POST", path).status for path in wrong] == [410, 410, 410, 404]
    call().ask("POST", f"/close/{key}")
    assert call().ask("POST", f"/poll/{key}/2").status == 410


def test_a_page_that_stops_polling_is_dropped(host, poll, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT", 0.05)
    ann = poll(host).hello("Ann")
    ann.expect("room")
    ann.closed = True
    monkeypatch.setattr(limits, "SILENCE", 0.2)
    ann.until(lambda: not host.evening.who.visitors)
    assert host.evening.plan.occupants == {}


def test_serve_stays_until_a_stalled_page_has_the_results(run, poll, connect, tmp_path, qtbot):
    path = tmp_path / "game.probe"
    record = record_with("ZEBRA", "BANANA", activity_deck=False)
    record.game.apply(Interrupt(0, 1, "BANANA"))
    path.write_bytes(record.to_bytes())
    server = run("serve", "--players", 2, "--port", 0, "--record", path, "--pause", 0)
    table = SimpleNamespace(port=port_of(server))
    ann, ben = poll(table).hello("Ann"), connect(table).hello("Ben")
    ben.until(lambda: ben.all("update") and not ben.update["paused"])
    ann.doze()
    ben.send("buzz", player=1)
    ben.play(do="interrupt", player=1, target=0, cards="ZEBRA")
    ben.expect("finished")
    qtbot.wait(1000)  # longer than it lingers for a WebSocket
    ann.wake()
    ann.expect("finished")
    assert server.wait(60) == 0


def test_a_numbered_send_is_taken_once_even_on_another_connection(call, host):
    said = []
    host.chatted.connect(lambda chat: said.append(chat.text))
    hello = {"type": "hello", "protocol": 1, "name": "Ann", "token": "a" * 32}
    for numbers in ([1, 1, 2], [2, 1, 3]):
        key = call().ask("POST", "/connect").body.decode()
        call().ask("POST", f"/send/{key}", json.dumps(hello).encode())
        for number in numbers:
            line = json.dumps({"type": "say", "text": str(number)}).encode()
            assert call().ask("POST", f"/send/{key}/page/{number}", line).status == 200
    assert said == ["1", "2", "3"]
    wrong = [f"/send/{key}/page/x", f"/send/{key}/{'x' * 33}/1", "/send/unknown/page/4"]
    assert [call().ask("POST", path).status for path in wrong] == [404, 404, 410]


@pytest.mark.parametrize("language", ["en", "fr", "es", "de"])
def test_the_rules_name_no_keys_and_a_juniors_no_penalty(call, language):
    rules, junior = (
        call().ask("GET", path, Accept_Language=language).body.decode()
        for path in ("/rules.md", "/junior.md")
    )
    assert (rules.count("\n## "), re.findall(r"\bF\d", rules)) == (9, [])
    assert re.findall(r"\d+", junior) == ["3"]
