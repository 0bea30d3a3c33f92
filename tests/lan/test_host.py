import json
import select
import socket
import sys

import pytest

from probe_desktop.lan.protocol import limits
from probe_desktop.storage.records import parse_record
from probe_desktop.table.commands import GiveSeat, StandIn


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("not json", "malformed"),
        ('{"type": "cheat"}', "malformed"),
        (
            '{"type": "play", "move": {"do": "draw", "player": 1, "card": "plus_25"}, "number": 2}',
            "malformed",
        ),
        ('{"type": "say", "text": "' + "x" * 501 + '"}', "malformed"),
        (
            '{"type": "play", "move": {"do": "ask", "player": 1, "target": 0, "card": "E"}, "number": 2}',
            "illegal",
        ),
        (
            '{"type": "play", "move": {"do": "ask", "player": 0, "target": 1, "card": "E"}, "number": 2}',
            "other_seat",
        ),
        (
            '{"type": "play", "move": {"do": "ask", "player": 1, "target": 0, "card": "E"}, "number": 1}',
            "stale",
        ),
        ('{"type": "pause", "paused": true}', "host_only"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_message_is_refused_and_disturbs_nobody(seated, text, code):
    _, ann, ben = seated("ZEBRA", "BANANA")
    ben.socket.sendTextMessage(text)
    assert ben.expect("refused")["code"] == code
    ann.play(do="ask", player=0, target=1, card="Q")
    ben.reach(3)
    assert (ann.all("refused"), ben.update["public"]["misses"]) == ([], ["", "Q"])


def test_another_version_is_told_so(open_table, connect):
    client = connect(open_table())
    client.expect("greeting", protocol=1)
    client.send("hello", protocol=2, identity={"new": "shape"})
    assert client.expect("bye")["code"] == "version"


def test_a_name_is_limited_cleaned_and_made_unique(open_table, connect):
    host = open_table()
    assert connect(host).hello("n" * 25).expect("refused")["code"] == "malformed"
    for _ in range(2):
        connect(host).hello(" <b>\u202eAnn\n").expect("room")
    assert [seat.name for seat in host.evening.plan.occupants.values()] == ["<b>Ann", "<b>Ann 2"]


def test_a_message_over_the_limit_ends_that_connection(seated):
    _, ann, ben = seated("ZEBRA", "BANANA")
    ben.socket.sendTextMessage(" " * (limits.BYTES_TO_HOST + 1))
    ann.until(lambda: ben.closed and ann.update["away"] == [1])
    assert not ann.closed


def test_chatter_is_limited_but_an_awaited_move_still_counts(seated):
    _, ann, ben = seated("ZEBRA", "BANANA")
    for line in range(40):
        ann.send("say", text=str(line))
    ann.play(do="ask", player=0, target=1, card="Q")
    ben.reach(3)
    assert ann.expect("refused")["code"] == "too_fast"
    assert len(ben.all("chat")) <= limits.MESSAGES_A_SECOND


def test_connections_that_say_no_hello_make_way_for_a_returning_player(seated, connect, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_TIME", 600)
    host, ann, ben = seated("ZEBRA", "BANANA")
    ann.socket.abort()
    ben.until(lambda: ben.update["away"] == [0])
    strangers = [connect(host) for _ in range(limits.CONNECTIONS - 1)]
    ben.until(lambda: all(stranger.all("greeting") for stranger in strangers))
    assert connect(host).hello("Ann", token=ann.token).expect("began")["players"] == [0]
    ben.until(lambda: any(stranger.closed for stranger in strangers))
    assert [bye["code"] for stranger in strangers for bye in stranger.all("bye")] == ["full"]
    assert not ben.closed


def test_a_peer_that_never_says_hello_is_dropped(open_table, connect, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT", 0.05)
    monkeypatch.setattr(limits, "HELLO_TIME", 0.2)
    assert connect(open_table()).expect("bye")["code"] == "no_hello"


def test_a_peer_that_never_reads_is_dropped(open_table, qtbot, monkeypatch):
    monkeypatch.setattr(limits, "HEARTBEAT", 0.05)
    monkeypatch.setattr(limits, "SILENCE", 1.0)
    host = open_table()
    hello = json.dumps({"type": "hello", "protocol": 1, "name": "Deaf", "token": "t" * 16}).encode()
    with socket.create_connection(("127.0.0.1", host.port)) as peer:
        peer.sendall(
            b"GET / HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Key: MDEyMzQ1Njc4OWFiY2RlZg==\r\nSec-WebSocket-Version: 13\r\n\r\n"
        )
        qtbot.waitUntil(lambda: bool(select.select([peer], [], [], 0)[0]))
        peer.sendall(bytes([0x81, 0x80 | len(hello), 0, 0, 0, 0]) + hello)
        qtbot.waitUntil(lambda: [seat.name for seat in host.evening.plan.occupants.values()] == ["Deaf"])
        qtbot.waitUntil(lambda: host.evening.plan.seats[0].kind == "open", timeout=20_000)


def test_wrong_codes_are_slowed_down(open_table, connect):
    host = open_table(code="Blue Moon")
    assert connect(host).hello("Ann", code="bluemoon").expect("room")["your_seat"] == 0
    guessers = [connect(host) for _ in range(3)]
    for guesser in guessers:
        guesser.until(lambda guesser=guesser: guesser.all("greeting"))
    for guesser in guessers:
        guesser.hello("Eve", code="red")
    assert sorted(guesser.expect("bye")["code"] for guesser in guessers) == ["code", "slow_down", "slow_down"]


@pytest.mark.parametrize("origin", ["https://example.org", "http://127.0.0.1:1", "null"])
def test_another_sites_page_is_refused(open_table, connect, origin):
    host = open_table()
    page = connect(host, origin=origin)
    page.until(lambda: page.closed)
    assert page.heard == []
    assert connect(host, origin=f"http://127.0.0.1:{host.port}").expect("greeting")


def test_a_busy_port_gives_way_to_another(open_table, connect):
    first = open_table()
    second = open_table(port=first.port)
    assert (
        connect(second).expect("greeting")["table"] == second.evening.plan.table != first.evening.plan.table
    )


def test_the_hosts_dictionary_decides(open_table, connect, data_folder):
    host = open_table()
    ann, ben = connect(host).hello("Ann"), connect(host).hello("Ben")
    ann.expect("room"), ben.expect("room")
    host.evening.start()
    [player] = ann.expect("began")["players"]
    ann.reach(0)
    ann.play(do="lay", player=player, cards="ZEBAR", insisted=True)
    assert ann.expect("refused")["code"] == "not_a_word"
    ann.play(do="lay", player=player, cards=".ZEBRA")
    ben.reach(1)
    assert ben.update["public"]["racks"][player] == ["??????"]


def test_of_two_interrupts_at_once_one_gets_the_floor(seated):
    _, ann, ben, cleo = seated("ZEBRA", "BANANA", "LEVEL")
    ben.send("buzz", player=1)
    cleo.send("buzz", player=2)
    ann.until(lambda: ann.update["floor"] and ben.all("refused") + cleo.all("refused"))
    loser = cleo if ann.update["floor"]["player"] == 1 else ben
    assert (loser.expect("refused")["code"], ann.update["public"]["scores"]) == ("floor_taken", [0, 0, 0])


def test_a_spectator_sees_no_secret_until_the_end(seated, connect):
    host, ann, ben = seated("ZEBRA", "BANANA")
    watcher = connect(host).hello("Dev", watch=True)
    watcher.reach(2)
    assert (watcher.update["hands"], "BANANA" in json.dumps(watcher.heard)) == ([], False)
    for player, guest, cards in ((0, ann, "BANANA"), (1, ben, "ZEBRA")):
        guest.reach(2 + player)
        guest.send("buzz", player=player)
        guest.play(do="interrupt", player=player, target=1 - player, cards=cards)
    assert parse_record(watcher.expect("finished")["record"].encode(), "").game.public.winners == (0,)


def test_a_computer_stands_in_until_the_guest_returns(seated, connect):
    host, ann, ben = seated("ZEBRA", "BANANA")
    ann.socket.abort()
    ben.until(lambda: ben.update["away"] == [0])
    host.evening.obey(StandIn(0))
    ben.reach(3)
    back = connect(host).hello("Ann", token=ann.token)
    assert (back.expect("began")["players"], host.evening.plan.seats[0].stand_in) == ([0], False)


def test_a_seat_given_away_goes_to_a_newcomer(seated, connect):
    host, ann, ben = seated("ZEBRA", "BANANA")
    ann.socket.abort()
    ben.until(lambda: ben.update["away"] == [0])
    newcomer = connect(host).hello("Dev")
    newcomer.expect("began", players=[])
    host.evening.obey(GiveSeat(0, "Dev"))
    newcomer.expect("began", players=[0])
    assert connect(host).hello("Ann", token=ann.token).expect("began")["players"] == []


def test_the_private_file_holds_hashes_and_the_record_no_token(seated, data_folder):
    host, ann, _ = seated("ZEBRA", "BANANA")
    [private] = (data_folder / "games").glob("*.host")
    assert host.evening.plan.seats[0].token_hash in private.read_text()
    assert not any(ann.token in path.read_text() for path in (data_folder / "games").iterdir())
    assert sys.platform == "win32" or private.stat().st_mode & 0o077 == 0


def test_what_a_seat_is_sent_does_not_depend_on_hidden_cards(seated):
    transcripts = []
    for secret in ("BANANA", ".COBRA"):
        host, ann, ben = seated("ZEBRA", secret)
        ann.play(do="ask", player=0, target=1, card="A")
        ben.reach(3)
        ben.play(do="expose", player=1, slot=6)
        ann.reach(4)
        ann.send("buzz", player=0)
        ann.play(do="interrupt", player=0, target=1, cards="PAJAMA")
        ann.reach(5)
        ann.play(do="ask", player=0, target=1, card="T")
        ann.reach(6)
        heard = json.dumps([message for message in ann.heard if message["type"] != "beat"])
        assert not any(text in heard for text in (ben.token, host.evening.plan.seats[1].token_hash))
        transcripts.append(heard.replace(host.evening.plan.table, "TABLE"))
    assert transcripts[0] == transcripts[1]
