import contextlib
import json

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from probe_desktop.errors import ProbeError
from probe_desktop.lan.addresses import Address, parse_address
from probe_desktop.lan.host.host_file import hash_of, host_file_beside
from probe_desktop.lan.protocol.codec import Malformed, decode_for_guest, decode_for_host, encode
from probe_desktop.lan.protocol.messages import Hello, Say
from probe_desktop.lan.protocol.validation import UpdateChecker
from probe_desktop.storage.tickets import Tickets
from probe_desktop.ui.board.models import TableModels
from tests.lan.peers import update_after
from tests.support import EXAMPLES, ROOT

values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.integers(-2, 14) | st.floats() | st.text(max_size=14),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=5), inner, max_size=3),
    max_leaves=5,
)
EXAMPLE_LINES = [
    line
    for line in (ROOT / "docs" / "development" / "protocol.md").read_text("utf-8").splitlines()
    if line[:3] in ("→ {", "← {")
]


UPDATES = [update_after(moves) for moves in (0, 3, 9, 14, 40, 1000)]


def damaged(data, tree):
    """The same JSON with one part replaced."""
    if not isinstance(tree, dict | list) or not tree or data.draw(st.integers(0, 9)) == 9:
        return data.draw(values)
    key = data.draw(st.sampled_from(list(tree) if isinstance(tree, dict) else range(len(tree))))
    tree[key] = damaged(data, tree[key])
    return tree


@pytest.mark.parametrize("line", EXAMPLE_LINES, ids=lambda line: line[11:20])
def test_the_documented_messages_decode(line):
    message = (decode_for_host if line[0] == "→" else decode_for_guest)(line[2:])
    assert json.loads(encode(message))["type"] == json.loads(line[2:])["type"]


@settings(max_examples=400)
@given(st.data(), st.sampled_from(EXAMPLE_LINES), st.text())
def test_the_decoders_give_a_message_or_say_malformed(data, line, noise):
    for text in (noise, json.dumps(damaged(data, json.loads(line[2:]))), "[" * 20_000):
        for decode in (decode_for_host, decode_for_guest):
            with contextlib.suppress(Malformed):
                message = decode(text)
                assert decode(encode(message)) == message


@given(st.text(max_size=24), st.text(max_size=500))
def test_any_name_and_line_survive_the_wire(name, text):
    for message in (Hello(protocol=1, name=name, token="t" * 16), Say(text)):
        assert decode_for_host(encode(message)) == message


@settings(max_examples=400)
@given(st.data(), st.sampled_from(UPDATES))
def test_an_update_that_passes_the_guests_check_can_be_shown(data, sample):
    began, update = sample
    UpdateChecker(began).check(update)
    tree = json.loads(encode(update))
    part = data.draw(st.sampled_from(["public", "events", "hands", "may_interrupt", "away"]))
    tree[part] = damaged(data, tree[part])
    try:
        update = decode_for_guest(json.dumps(tree))
        UpdateChecker(began).check(update)
    except Malformed:
        return
    models = TableModels(began.header)
    for event in update.events:
        models.advance(event)
    models.settle(update.public, update.hands, update.hands[0].choices)
    assert tuple(row.score for row in models.scores.rows) == update.public.scores


def test_an_impossible_update_is_caught():
    began, update = UPDATES[2]
    with pytest.raises(Malformed):
        UpdateChecker(began).check(msgspec.structs.replace(update, away=(7,)))


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        (" 192.168.1. 20 ", ("192.168.1.20", 19640)),
        ("WS://Kitchen.local:8000/", ("kitchen.local", 8000)),
        ("http://kitchen : 81", ("kitchen", 81)),
        ("[::1]:9", ("::1", 9)),
        ("fe80::1", ("fe80::1", 19640)),
    ],
)
def test_addresses_are_read_as_people_type_them(typed, address):
    assert parse_address(typed) == Address(*address)


@pytest.mark.parametrize("typed", ["", ":80", "host:port", "host:99999", "<b>"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ProbeError, match="not an address"):
        parse_address(typed)


def test_a_host_file_and_a_ticket_of_format_1_open_whole():
    plan, port = host_file_beside(EXAMPLES / "lan-1" / "game.probe")
    [held] = Tickets(EXAMPLES / "lan-1").all()
    assert (plan.code, port, plan.options.turn_seconds) == ("moon", 19640, 30)
    assert (held.ticket.table, plan.seat_of(hash_of(held.ticket.token))) == (plan.table, 1)
