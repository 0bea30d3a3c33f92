import json
import re
from dataclasses import asdict
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from probe_desktop import ProbeError, replay
from probe_desktop.game.activity import DECKS, FIRST_DECK, ActivityCard, Effect
from probe_desktop.game.moves import Draw
from probe_desktop.storage.header import Header, Player
from probe_desktop.storage.records import Record, parse_record, read_record
from tests.support import EXAMPLES, random_move, record_with, tables

EXPECTED = json.loads((EXAMPLES / "expected.json").read_text())
WORKED = (EXAMPLES / "worked.probe").read_bytes()


@pytest.mark.parametrize("name", EXPECTED)
def test_the_examples_give_their_expected_results(name):
    assert asdict(replay(EXAMPLES / name)) == EXPECTED[name]


@pytest.mark.parametrize(
    "data",
    [
        b"\xef\xbb\xbf" + WORKED,
        WORKED.replace(b"\n", b"\r\n"),
        b"\n" + WORKED.replace(b"\n", b"\n \n"),
        WORKED.rstrip(),
        WORKED.decode().encode("utf-16"),
        WORKED.replace(b"BANANA", b"banana").replace(b'"A"', b'"a"'),
        WORKED.replace(b'"do"', b'"at": 3, "do"') + b'{"chat": "well played"}\n',
    ],
    ids=["mark", "crlf", "empty lines", "no last newline", "utf-16", "lower case", "unknown fields"],
)
def test_an_untidy_file_reads_as_the_clean_one(data):
    record = parse_record(data, "f")
    assert (record.game.public, record.warning) == (parse_record(WORKED, "f").game.public, None)


def test_a_record_cut_at_any_byte_keeps_every_whole_move():
    for end in range(WORKED.index(b"\n"), len(WORKED)):
        record, cut_line = parse_record(WORKED[:end], "f"), WORKED[:end].rpartition(b"\n")[2]
        assert len(record.game.moves) == WORKED[: end + 1].count(b"\n") - 1
        assert bool(record.warning) == (bool(cut_line) and WORKED[end] != ord("\n"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (b'"version": 1', b'"version": 2', "line 1: .*newer release"),
        (b'"version": 1', b'"version": true', "line 1: .*version"),
        (b'"rules": {}', b'"rules": {"jokers": 2}', "line 1: .*jokers.*newer release"),
        (b'"rules": {}', b'"rules": {"max_blanks": 7}', "line 1: .*max_blanks"),
        (b'"rules": {}', b'"rules": {"blank_penalty": true}', "line 1: .*blank_penalty"),
        (b'"rules": {}', b'"rules": {"blank_penalty": 1000001}', "line 1: .*blank_penalty.*at most 1000000"),
        (b'"rules": {}', b'"rules": {"blank_penalty": %d}' % 10**400, "line 1: .*at most 1000000"),
        (b'"rules": {}', b'"rules": {"min_letters": 1}', "line 1: “rules.min_letters” must be at least 2.$"),
        (b'"player": 0', b'"player": null', "line 2: “player” must be a whole number.$"),
        (b'"player": 0, ', b"", "line 2: “player” is missing.$"),
        (b'"card": "A"', b'"card": 1', "line 5: “card” must be text.$"),
        (b'"rules": {}', b'"rules": {"blank_penalty": 1e400}', "line 1: A number on this line is too large"),
        (
            b'"rules": {}',
            b'"match": {"round": 2, "rounds": 3, "totals": [{"name": "A", "wins": 0, "points": -%d}]}'
            % 10**16,
            "line 1: .*points",
        ),
        (b'"rules": {}', b'"rules": {"interrupts": 1}', "line 1: .*interrupts” must be true or false.$"),
        (b"probe-game", b"chess", "line 1: .*not a Probe game record"),
        (b"en_US", b"../x", "line 1: .*no language"),
        (b'"ask"', b'"bribe"', "line 5: .*bribe.*newer release"),
        (b'"ask"', b'"ASK"', "line 5: Unknown move “ASK”. It should be written “ask”.$"),
        (b'"ask"', b"3", "line 5: Unknown move “3”. It should be one of: lay, "),
        (b'"rules": {}', b'"rules": {"Max blanks": 2}', "line 1: .*should be written “max_blanks”.$"),
        (b'"ask"', b"[]", "line 5: Unknown move"),
        (b'"slot": 2', b'"slot": 1', "line 6: Slot 1"),
        (b'"slot": 2}', b'"slot": 2', "line 6: .*not a JSON object"),
        (b'"card": "A"', '"card": "ı"'.encode(), "line 5: .*not a card"),
        (b'"card": "O"}', b'"card": "O"}\n\n{"do": "pass", "player": 1}', "line 20: The game is over"),
        (b'"card": "O"}', b'"card": "O",}', "line 18: .*not a JSON object"),
    ],
)
def test_a_bad_line_is_named_with_its_reason(old, new, message):
    with pytest.raises(ProbeError, match=f"^f, {message}"):
        parse_record(WORKED.replace(old, new, 1), "f")


def spoilt(value):
    """The same JSON in each way that one part of it can be replaced or left out."""
    yield from (None, True, -1, 2.5, 10**20, "x", [], {})
    if isinstance(value, dict):
        for key, part in value.items():
            yield {other: kept for other, kept in value.items() if other != key}
            yield from (value | {key: changed} for changed in spoilt(part))
    elif isinstance(value, list) and value:
        yield from ([changed, *value[1:]] for changed in spoilt(value[0]))


def test_no_refusal_speaks_in_code():
    lines, refusals = parse_record(WORKED, "f").to_bytes().splitlines(), set()
    for number, line in enumerate(lines):
        for changed in spoilt(json.loads(line)):
            try:
                parse_record(b"\n".join([*lines[:number], json.dumps(changed).encode()]), "f")
            except ProbeError as error:
                refusals.add(str(error))
    assert len(refusals) > 100
    assert {
        text for text in refusals if re.search(r"[`$<>]|Expected|\b(int|str|null)\b|[^.]$", text)
    } == set()


def test_a_huge_missing_or_empty_file_is_refused(tmp_path):
    (tmp_path / "huge").write_bytes(WORKED + b"\n" * 5 * 2**20)
    (tmp_path / "empty").touch()
    for name, reason in {"huge": "5 MiB", "empty": "empty", "missing": "No such file"}.items():
        with pytest.raises(ProbeError, match=reason):
            read_record(tmp_path / name)


@given(tables(), st.integers(0, 2**32).map(Random), st.text())
def test_a_written_record_reads_back_the_same(table, random, name):
    record = Record.new(Header(players=(Player(name),) * table[0], rules=table[1]))
    while len(record.game.moves) < 40 and not record.game.public.winners:
        record.game.apply(random_move(record.game, random))
    again = parse_record(record.to_bytes(), "f")
    assert (again.header, again.game.moves) == (record.header, record.game.moves)


def test_a_deck_with_a_new_card_leaves_old_records_alone(monkeypatch):
    before = read_record(EXAMPLES / "reshuffle.probe").game.public
    monkeypatch.setitem(DECKS, "party", DECKS[FIRST_DECK] | {"plus_99": ActivityCard(3, Effect.ADD, 99)})
    assert read_record(EXAMPLES / "reshuffle.probe").game.public == before

    party = record_with("ZEBRA", "BANANA", deck="party")
    party.game.apply(Draw(0, "plus_99"))
    replayed = parse_record(party.to_bytes(), "party").game.public
    assert (replayed.scores, replayed.cards_left) == ((99, 0), 50)
    with pytest.raises(ProbeError, match="no activity card"):
        record_with("ZEBRA", "BANANA").game.apply(Draw(0, "plus_99"))

    monkeypatch.undo()
    with pytest.raises(ProbeError, match="deck “party” needs a newer release"):
        parse_record(party.to_bytes(), "party")
