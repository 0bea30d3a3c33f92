"""The protocol can grow: a guest passes over what is new to it, and a host sends only what a guest knows."""

import json

import pytest
from PySide6.QtNetwork import QHostAddress
from PySide6.QtWebSockets import QWebSocketServer

from probe_desktop.lan.addresses import Address
from probe_desktop.lan.guest.guest import Guest, Visit
from probe_desktop.lan.protocol import features
from probe_desktop.lan.protocol.codec import Malformed, UnknownType, decode_for_guest, encode
from probe_desktop.table.plan import Computer, Here, Open
from probe_desktop.table.seat import Vote
from tests.lan.test_messages import UPDATES
from tests.support import record_with

RELEASED_SEAT = {"kind", "name", "away", "stand_in"}


def test_a_guest_stays_through_a_later_releases_seats_messages_and_events(qtbot, data_folder):
    began, update = (json.loads(encode(message)) for message in UPDATES[2])
    known_events = len(update["events"])
    update["events"].insert(1, {"event": "juggled", "balls": 3})
    seats = [{"kind": "hologram", "name": f"Seat {seat}", "mood": "sunny"} for seat in range(9)]
    room = {"name": "K", "playing": True, "seats": seats, "your_seat": 8, "watching": [], "turn_seconds": 0}
    script = [
        {
            "type": "greeting",
            "protocol": 1,
            "table": "0" * 16,
            "name": "K",
            "needs_code": False,
            "features": ["x"],
        },
        {"type": "fireworks", "colour": "red"},
        {"type": "room", "language": "en_US", "rules": {}} | room,
        began,
        update,
    ]
    server, sockets, heard = QWebSocketServer("", QWebSocketServer.SslMode.NonSecureMode), [], []

    def admit():
        sockets.append(socket := server.nextPendingConnection())
        socket.textMessageReceived.connect(heard.append)
        for message in script:
            socket.sendTextMessage(json.dumps(message))

    server.newConnection.connect(admit)
    server.listen(QHostAddress("127.0.0.1"))
    guest = Guest(Visit([Address("127.0.0.1", server.serverPort())], "Ann"), data_folder)
    qtbot.waitUntil(lambda: bool(heard and guest.seat and guest.seat.latest))
    assert (guest.connected, len(guest.room.seats), len(guest.seat.latest.events)) == (True, 9, known_events)
    assert json.loads(heard[0])["features"] == list(features.OURS)
    guest.close()
    server.close()


@pytest.mark.parametrize("text", ['{"type": 7}', "{}", '{"type": "chat", "name": {"type": 1}}', "[]"])
def test_a_damaged_message_is_not_taken_for_one_of_an_unknown_type(text):
    with pytest.raises(Malformed) as refusal:
        decode_for_guest(text)
    assert not isinstance(refusal.value, UnknownType)


@pytest.fixture
def wide_table(open_table):
    return open_table(seats=(Open(), Open(), Computer("C", "easy"), Here("D"), Open()))


def test_a_guest_that_states_no_features_is_sent_only_what_the_release_knows(wide_table, connect):
    old, new = (
        connect(wide_table).hello("Old"),
        connect(wide_table).hello("New", features=["more_seats", "x"]),
    )
    assert [set(seat) for seat in old.expect("room")["seats"]] == [RELEASED_SEAT] * 4
    assert len(new.expect("room")["seats"]) == 5
    assert "more_seats" in new.expect("greeting")["features"]


def test_a_guest_that_lacks_a_needed_feature_is_named_before_the_start_and_then_told_why(wide_table, connect):
    old = connect(wide_table).hello("Old")
    old.expect("room")
    connect(wide_table).hello("New", features=["more_seats"]).expect("room")
    assert wide_table.outdated == []
    wide_table.lobby.seat(Here("E"))
    assert wide_table.outdated == ["Old"]
    wide_table.turn_away_outdated()
    assert "more than four seats" in old.expect("bye", code="version")["reason"]
    assert [seat.name for seat in wide_table.lobby.plan.occupants.values()] == ["E", "New", "C", "D"]


def test_an_old_guest_cannot_come_to_a_game_with_a_junior(open_table, connect):
    host = open_table(record_with("ZEBRA", "CAT", juniors=(1,)))
    assert "junior" in connect(host).hello("Ann").expect("bye", code="version")["reason"]
    assert connect(host).hello("Ann", features=["juniors"]).expect("began")["header"]["rules"]["juniors"] == [
        1
    ]


def test_an_old_guest_sees_an_early_end_and_is_told_why_it_gets_no_record(seated):
    host, ann, _ = seated("ZEBRA", "BANANA")
    screen = host.lobby.table.seat(())
    screen.listen(lambda _: None)
    screen.send(Vote(True))
    assert "ended early" in ann.expect("bye", code="version")["reason"]
    assert (ann.update["events"], ann.all("finished")) == ([{"event": "ended", "winners": [0, 1]}], [])
    assert not any("proposal" in update for update in ann.all("update"))
