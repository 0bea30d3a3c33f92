"""The protocol can grow: a guest passes over what is new to it, and a host sends all guests the same."""

import json

import pytest
from PySide6.QtNetwork import QHostAddress
from PySide6.QtWebSockets import QWebSocketServer

from probe_desktop.game.moves import Lay
from probe_desktop.game.rules import Rules
from probe_desktop.lan.addresses import Address
from probe_desktop.lan.guest.client import GuestClient, Visit
from probe_desktop.lan.protocol.codec import Malformed, UnknownType, decode_for_guest, encode
from probe_desktop.storage.records import parse_record
from probe_desktop.table.commands import Ready
from probe_desktop.table.plan import Computer, Here, Open
from probe_desktop.table.seat import Vote
from tests.lan.peers import update_after
from tests.table.sitting import Sitter


def test_a_guest_stays_through_a_later_releases_seats_messages_and_events(qtbot, data_folder):
    began, update = (json.loads(encode(message)) for message in update_after(9))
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
    guest = GuestClient(Visit([Address("127.0.0.1", server.serverPort())], "Ann"), data_folder)
    qtbot.waitUntil(lambda: bool(heard and guest.seat and guest.seat.latest))
    assert (guest.connected, len(guest.room.seats), len(guest.seat.latest.events)) == (True, 9, known_events)
    guest.close()
    server.close()


@pytest.mark.parametrize("text", ['{"type": 7}', "{}", '{"type": "chat", "name": {"type": 1}}', "[]"])
def test_a_damaged_message_is_not_taken_for_one_of_an_unknown_type(text):
    with pytest.raises(Malformed) as refusal:
        decode_for_guest(text)
    assert not isinstance(refusal.value, UnknownType)


def test_a_guest_that_states_no_features_plays_a_match_of_six_with_a_junior_and_holds_nobody_up(
    open_table, connect
):
    others = (Here("Mia", junior=True), *(Computer(name, "easy") for name in "ABCD"))
    host = open_table(seats=(*others, Open()), rounds=2, rules=Rules(activity_deck=False))
    evening, plain = host.evening, connect(host).hello("Plain")
    assert plain.expect("room")["your_seat"] == 5
    evening.start()
    for number in (1, 2):
        [player] = plain.expect("began", game=number)["players"]
        mia = Sitter(evening.table, *evening.who.players_here)
        mia.play(Lay(*mia.seat.players, "CAT"))
        plain.send("play", move={"do": "lay", "player": player, "cards": "ZEBRA"}, number=0)
        plain.until(lambda mia=mia: mia.update.public.phase != "lay")
        mia.send(Vote(True))
        record = parse_record(plain.expect("finished")["record"].encode(), "the record")
        assert (record.game.hand(player).racks, record.header.match.round) == (("ZEBRA",), number)
        if number == 1:
            evening.obey(Ready(True))
    assert plain.all("bye") == []
