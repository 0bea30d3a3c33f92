import logging
import threading
from unittest.mock import ANY

import pytest

from probe_desktop.game.rules import Rules
from probe_desktop.storage.header import TableOptions
from probe_desktop.table.commands import SetJunior
from probe_desktop.words.referee import Referee
from tests.support import record_with

NOTHING = {
    "type": "options",
    "lay": False,
    "ask": [],
    "expose": [],
    "buzz": False,
    "interrupt": [],
    "hint": False,
}


@pytest.fixture
def laying(open_table, poll, data_folder):
    def laying(**options):
        host = open_table(rules=Rules(activity_deck=False), options=TableOptions(**options))
        guests = [poll(host).hello(name, features=["advice"]) for name in ("Ann", "Ben")]
        host.evening.start()
        for guest in guests:
            guest.expect("options", lay=True)
        return guests

    return laying


@pytest.fixture
def playing(open_table, poll):
    def playing(**options):
        host = open_table(record_with("ZEBRA", "BANANA", activity_deck=False, table=TableOptions(**options)))
        ann, ben = (poll(host).hello(name, features=["advice"]) for name in ("Ann", "Ben"))
        for guest in (ann, ben):
            guest.until(lambda guest=guest: guest.all("update") and not guest.update["paused"])
        return ann, ben

    return playing


def check(guest, cards, **fields):
    guest.send("check", cards=cards, **fields)
    return guest.expect("checked", cards=cards)


def test_drafts_are_judged_by_the_tables_rules_and_dictionary(laying):
    ann, _ = laying(insist=True)
    good = check(ann, "..ZEBRA")
    assert (good["problem"], good["worth"], good["spare_blanks"], good["may_insist"]) == (None, 65, 3, False)
    short = check(ann, "ZE")
    assert short["problem"] == {
        "template": "A word needs at least {count} letters.",
        "values": {"count": "4"},
        "text": "A word needs at least 4 letters.",
    }
    assert (short["unfinished"], short["may_insist"]) == (True, False)
    misspelt = check(ann, "ZEBAR", thorough=True)
    assert (misspelt["may_insist"], "ZEBRA" in misspelt["spellings"]) == (True, True)
    assert "blanks" in check(ann, "......ZEBRA")["problem"]["template"]
    ann.send("suggest")
    assert check(ann, ann.expect("suggested")["word"])["problem"] is None
    ann.send("check", cards="A" * 25)
    assert ann.expect("refused")["code"] == "malformed"


@pytest.mark.parametrize("hints", [True, False])
def test_ratings_and_hints_come_only_where_the_table_allows(laying, playing, hints):
    assert (check(laying(hints=hints)[0], "ZEBRA", thorough=True)["stars"] is not None) == hints
    ann, ben = playing(hints=hints)
    for guest in (ann, ben):
        guest.send("coach")
    assert ben.expect("refused")["code"] == "no_advice"
    answer = ann.expect("hinted")["move"]["target"] if hints else ann.expect("refused")["code"]
    assert (answer, ben.all("hinted")) == (1 if hints else "no_advice", [])


def test_a_phones_hint_is_recorded(open_table, poll):
    record = record_with(
        "ZEBRA", "BANANA", computers=[1], activity_deck=False, table=TableOptions(hints=True)
    )
    ann = poll(open_table(record)).hello("Ann", features=["advice"])
    ann.expect("options", hint=True)
    ann.send("coach")
    ann.expect("hinted")
    assert record.to_bytes().endswith(b'{"note": "hint", "player": 0}\n')


def test_a_draft_is_never_shown_stored_or_logged(laying, data_folder, caplog, capfd):
    caplog.set_level(logging.DEBUG, "probe_desktop")
    ann, ben = laying()
    check(ann, "WALRUS", thorough=True)
    ann.play(do="lay", player=ann.expect("began")["players"][0], cards="ZEBRA")
    ben.reach(1)
    stored = "".join(path.read_text("utf-8") for path in data_folder.rglob("*.probe*"))
    assert "ZEBRA" in stored
    assert "WALRUS" not in f"{stored} {ben.heard} {caplog.text} {capfd.readouterr()}".upper()


def test_slow_advice_holds_up_no_move_and_builds_no_queue(laying, monkeypatch):
    asked, go_on = [], threading.Event()
    monkeypatch.setattr(Referee, "spellings", lambda _, text: (asked.append(text), go_on.wait(60), [])[-1])
    ann, ben = laying()
    for cards in ("AAAB", "AAAC", "AAAD", "AAAE"):
        ann.send("check", cards=cards, thorough=True)
    assert check(ben, "BANANA")["problem"] is None
    ben.play(do="lay", player=ben.expect("began")["players"][0], cards="BANANA")
    ann.reach(1)
    go_on.set()
    ann.expect("checked", cards="AAAE")
    assert asked == ["AAAB", "AAAE"]


def test_options_say_what_each_seat_may_do(playing):
    ann, ben = playing()

    def options():
        return [
            {k: v for k, v in guest.all("options")[-1].items() if v != NOTHING.get(k, v)}
            for guest in (ann, ben)
        ]

    assert options() == [{"ask": [1], "buzz": True}, {"buzz": True}]
    ben.send("buzz", player=1)
    ann.until(lambda: ann.update["floor"] and ben.update["floor"])
    assert options() == [{}, {"interrupt": [{"owner": 0, "rack": 0, "wins": 155, "costs": 50, "price": ANY}]}]
    ben.send("backout")
    ann.until(lambda: not ann.update["floor"])
    ann.play(do="ask", player=0, target=1, card="N")
    ann.reach(3), ben.reach(3)
    offers = [{"rack": 0, "slot": 3, "points": 15}, {"rack": 0, "slot": 5, "points": 10}]
    assert options() == [
        {"buzz": True},
        {"expose": [offer | {"place": ANY, "price": ANY} for offer in offers]},
    ]


def test_only_a_junior_is_allowed_and_offered_short_words(open_table, poll):
    host = open_table()
    ann, ben = (poll(host).hello(name, features=["advice", "juniors"]) for name in ("Ann", "Ben"))
    ben.expect("room", your_seat=1)
    host.evening.obey(SetJunior(0, True))
    host.evening.start()
    assert [check(guest, "CAT")["unfinished"] for guest in (ann, ben)] == [False, True]
    for _ in range(8):
        ann.send("suggest")
        assert len(ann.expect("suggested")["word"]) <= 6


def test_a_juniors_hints_are_counted_once_for_each_view(open_table, poll):
    host = open_table(record_with("CAT", "BANANA", activity_deck=False, juniors=(0,)))
    ann, ben = (poll(host).hello(name, features=["advice", "juniors"]) for name in ("Ann", "Ben"))
    assert [guest.expect("kit")["rules"]["blank_penalty"] for guest in (ann, ben)] == [0, 50]
    for left, miss in zip((2, 1, 0), "QXZ", strict=True):
        ann.until(lambda: ann.all("options") and ann.all("options")[-1]["ask"])
        for _ in range(2):
            ann.send("coach")
            ann.expect("hinted")
        assert ann.update["hints_left"] == [[0, left]]
        number = ann.update["public"]["number"]
        ann.play(do="ask", player=0, target=1, card=miss)
        ben.reach(number + 1)
        ben.send("coach")
        assert ben.expect("refused")["code"] == "no_advice"
        ben.play(do="ask", player=1, target=0, card=miss)
        ann.reach(number + 2)
    ann.send("coach")
    assert ann.expect("refused")["code"] == "no_advice"


def test_only_a_rack_that_may_be_named_is_doubted_and_no_secret_decides(playing):
    _, ben = playing()
    ben.send("doubt", target=0, rack=0, cards="ZEBRA")
    assert ben.expect("refused")["code"] == "no_advice"
    ben.send("buzz", player=1)
    ben.send("doubt", target=7, rack=0, cards="ZEBRA")
    assert ben.expect("refused")["code"] == "no_advice"
    doubted = []
    for cards in ("ZEBRA", "HORSE", "ZEBAR", "OX", ""):
        ben.send("doubt", target=0, rack=0, cards=cards)
        doubted.append(bool(ben.expect("doubted", cards=cards)["problem"]))
    assert doubted == [False, False, True, True, True]


def test_a_guest_that_does_not_state_the_feature_is_sent_none_of_it(open_table, connect):
    ann = connect(open_table(record_with("ZEBRA", "BANANA"))).hello("Ann")
    ann.reach(2)
    ann.send("suggest")
    assert ann.expect("refused")["code"] == "no_advice"
    assert {message["type"] for message in ann.heard} <= {"greeting", "room", "began", "update", "beat"}


def test_a_tables_own_meaning_takes_the_place_of_ours(laying):
    ann, _ = laying(words="ZEBRA", meanings={"ZEBRA": "a horse in pyjamas"})
    assert check(ann, ".ZEBRA", thorough=True)["meaning"] == "a horse in pyjamas"
